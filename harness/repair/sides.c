#include "repair/sides.h"

#include "repair/unit.h"

enum {
    PRINT_WORDS = 8,
    PRINT_BITS_LOG = 9,
    LONG_LINE = 4096,
    LONG_LINE_BUDGET = 64 << 20, // bytes of such lines that PCRE2 is given in all
    KIN_STEPS = 20000,           // in a larger file, compiling each step twice is too slow
    KIN_BUDGET = 1 << 19,        // lines that are tried on steps with any numbers
};

// The pairs of neighbouring bytes in a text, hashed into bits.
struct Fingerprint {
    guint64 bits[PRINT_WORDS];
    guint16 count;
    guint16 ready;
};

// A step with any numbers in place of its own.
struct Kin {
    Pattern *pattern; // nullptr if it has none
    Fingerprint print;
};

static bool read_steps(Sides *sides, Span text)
{
    GArray *steps = g_array_new(false, false, sizeof(Step));
    LineReader reader = expectation_reader(text);
    for (Step step;
         !sides->open_ended && steps->len <= SIDES_MAX_LINES && expectation_next(&reader, &step);) {
        sides->open_ended = step.kind == STEP_REST;
        sides->has_skips |= step.kind == STEP_SKIP;
        if (step_has_pattern(&step))
            g_array_append_val(steps, step);
    }
    sides->step_count = steps->len;
    sides->steps = (Step *)g_array_free(steps, false);
    return sides->step_count <= SIDES_MAX_LINES;
}

static bool read_lines(Sides *sides, Span output)
{
    GArray *lines = g_array_new(false, false, sizeof(OutputLine));
    LineReader reader = line_reader(output);
    OutputLine line = {};
    while (lines->len <= SIDES_MAX_LINES && line_next(&reader, &line.text)) {
        line.number = reader.number;
        if (line.text.length)
            g_array_append_val(lines, line);
        line.follows_gap = line.text.length == 0;
    }
    sides->line_count = lines->len;
    line.text = span_of_string("");
    line.number = reader.number + 1;
    g_array_append_val(lines, line);
    sides->lines = (OutputLine *)g_array_free(lines, false);
    return sides->line_count <= SIDES_MAX_LINES;
}

Sides *sides_new(const Comparison *comparison, GError **error)
{
    g_autoptr(Sides) sides = g_new0(Sides, 1);
    sides->compiler = pattern_compiler_new(comparison->renames);
    sides->long_line_budget = LONG_LINE_BUDGET;
    if (!read_steps(sides, span_of_bytes(comparison->text)) ||
        !read_lines(sides, span_of_bytes(comparison->output))) {
        match_fail(error, "there are more lines than the limit of %d for a diff", SIDES_MAX_LINES);
        return nullptr;
    }
    sides->patterns = g_new(Pattern *, sides->step_count);
    for (guint i = 0; i < sides->step_count; i++)
        sides->patterns[i] = pattern_compile(sides->compiler, sides->steps[i].regex, nullptr);
    sides->step_prints = g_new0(Fingerprint, sides->step_count);
    sides->line_prints = g_new0(Fingerprint, sides->line_count);
    sides->kin = g_new0(Kin, sides->step_count);
    sides->kin_budget = KIN_BUDGET;
    return g_steal_pointer(&sides);
}

void sides_free(Sides *sides)
{
    for (guint i = 0; sides->patterns && i < sides->step_count; i++) {
        pattern_free(sides->patterns[i]);
        pattern_free(sides->kin[i].pattern);
    }
    g_free(sides->kin);
    g_free(sides->patterns);
    g_free(sides->steps);
    g_free(sides->lines);
    g_free(sides->step_prints);
    g_free(sides->line_prints);
    pattern_compiler_free(sides->compiler);
    g_free(sides);
}

bool sides_accepts(Sides *sides, guint step, Span text)
{
    const Pattern *pattern = sides->patterns[step];
    if (pattern && pattern->middle && text.length > LONG_LINE) {
        if (text.length > sides->long_line_budget)
            return false;
        sides->long_line_budget -= text.length;
    }
    return pattern && step_accepts(&sides->steps[step], pattern, text, nullptr) == MATCH_YES;
}

static void list_literals(const Syntax *syntax, GString *literals)
{
    for (const Token *token = syntax->tokens; token < syntax->tokens + syntax->count; token++) {
        if (token->depth > 0)
            continue;
        if (token->kind == TOKEN_BAR) {
            g_string_truncate(literals, 0);
            return;
        }
        g_string_append_c(literals, token_is_literal(token) ? (char)token->value : '\n');
    }
}

void sides_literals(Sides *sides, guint step, GString *literals)
{
    g_string_truncate(literals, 0);
    if (pattern_parse(sides->compiler, sides->steps[step].regex, nullptr))
        list_literals(sides->compiler->syntax, literals);
}

bool sides_has_word(Sides *sides, guint step)
{
    const Syntax *syntax = sides->compiler->syntax;
    bool parsed = pattern_parse(sides->compiler, sides->steps[step].regex, nullptr);
    for (guint i = 0; parsed && i < syntax->count; i++) {
        if (syntax->tokens[i].kind == TOKEN_LITERAL &&
            piece_kind((char)syntax->tokens[i].value) == UNIT_WORD)
            return true;
    }
    return false;
}

static guint count_bits(guint64 word)
{
    // Without -mpopcnt the compiler's builtin is a call, and this is the inner loop.
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return (guint)(((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

static void take_print(Fingerprint *print, Span text)
{
    for (gsize i = 1; i < text.length; i++) {
        guint32 first = (guchar)text.bytes[i - 1];
        guint32 second = (guchar)text.bytes[i];
        if (first == '\n' || second == '\n' || (first <= ' ' && second <= ' '))
            continue;
        guint32 bit = (first << 8 | second) * 0x9e3779b1U >> (32 - PRINT_BITS_LOG);
        print->bits[bit / 64] |= G_GUINT64_CONSTANT(1) << (bit % 64);
    }
    for (guint i = 0; i < PRINT_WORDS; i++)
        print->count += (guint16)count_bits(print->bits[i]);
    print->ready = true;
}

static bool is_digit_token(const Token *token)
{
    return token->kind == TOKEN_LITERAL && (g_ascii_isxdigit(token->value) || token->value == 'x');
}

// Appends the step's regex with a class for each number. Returns false if it has none.
static bool loosen(const Syntax *syntax, GString *regex)
{
    bool has_number = false;
    g_autoptr(GString) word = g_string_new(nullptr);
    for (guint at = 1, end = 0; at + 1 < syntax->count; at = end) {
        g_string_truncate(word, 0);
        for (end = at;
             syntax->tokens[end].kind == TOKEN_LITERAL &&
             piece_kind((char)syntax->tokens[end].value) == UNIT_WORD && end + 1 < syntax->count;
             end++)
            g_string_append_c(word, (char)syntax->tokens[end].value);
        end = MAX(end, at + 1);
        bool is_number = word->len > 0 && is_digit_token(&syntax->tokens[end - 1]) &&
                         word_is_hex(span_of_buffer(word)) &&
                         (word->len == 1 || word_is_number(span_of_buffer(word)));
        if (is_number)
            g_string_append(regex, span_has_prefix(span_of_buffer(word), "0x") ? "0x[[:xdigit:]]*"
                                                                               : "[[:xdigit:]]+");
        else
            span_append(regex, syntax_text(syntax, at, end));
        has_number |= is_number;
    }
    return has_number;
}

static bool is_kin(Sides *sides, guint step, guint line)
{
    Kin *kin = &sides->kin[step];
    if (!kin->print.ready) {
        g_autoptr(GString) regex = g_string_new(nullptr), literals = g_string_new(nullptr);
        if (pattern_parse(sides->compiler, sides->steps[step].regex, nullptr) &&
            loosen(sides->compiler->syntax, regex) &&
            (kin->pattern = pattern_compile(sides->compiler, span_of_buffer(regex), nullptr)))
            list_literals(sides->compiler->syntax, literals);
        take_print(&kin->print, span_of_buffer(literals));
    }
    bool may_match = kin->pattern && sides->lines[line].text.length <= LONG_LINE;
    for (guint i = 0; may_match && i < PRINT_WORDS; i++)
        may_match = (kin->print.bits[i] & ~sides->line_prints[line].bits[i]) == 0;
    sides->kin_budget -= may_match;
    return may_match && pattern_match(kin->pattern, sides->lines[line].text, nullptr) == MATCH_YES;
}

bool sides_compare(Sides *sides, guint step, guint line, guint *likeness)
{
    Fingerprint *wanted = &sides->step_prints[step];
    Fingerprint *seen = &sides->line_prints[line];
    if (!wanted->ready) {
        g_autoptr(GString) literals = g_string_new(nullptr);
        sides_literals(sides, step, literals);
        take_print(wanted, span_of_buffer(literals));
    }
    if (!seen->ready)
        take_print(seen, sides->lines[line].text);
    guint common = 0;
    for (guint i = 0; i < PRINT_WORDS; i++)
        common += count_bits(wanted->bits[i] & seen->bits[i]);
    // What only the line has counts for little, since wildcards may stand for it.
    *likeness = wanted->count == 0
                    ? LIKENESS_ALIKE
                    : LIKENESS_FULL * 16 * common / (16U * wanted->count + seen->count - common);
    if ((common == wanted->count || sides->steps[step].negated) &&
        sides_accepts(sides, step, sides->lines[line].text))
        return true;
    if (sides->kin_budget > 0 && sides->step_count <= KIN_STEPS && is_kin(sides, step, line))
        *likeness = LIKENESS_FULL - (LIKENESS_FULL - *likeness) * 2 / 5;
    return false;
}
