#include "repair/mend.h"

#include "repair/fit.h"

// Which wildcards to replace by the text they take, because they would hide the change.
typedef enum {
    PIN_NONE,
    PIN_AFTER, // broad ones that follow a change
    PIN_BESIDE,
    PIN_ALL,
} Pinning;

// A Splice, in tokens.
typedef struct {
    guint first;
    guint end;
    gsize from;
    gsize to;
} Change;

typedef struct {
    const Syntax *syntax;
    Span line;
    Pinning pinning;
    GArray *changes;
} Planner;

static bool plan_alternatives(Planner *planner, Change whole);

static void unkeep_wildcards(const Planner *planner, GArray *placed, gsize length)
{
    Placement *all = (Placement *)placed->data;
    bool change_before = false;
    for (guint i = 0; i < placed->len; i++) {
        Placement *here = &all[i];
        const Placement *next = i + 1 < placed->len ? here + 1 : nullptr;
        change_before |= here->from > (i ? here[-1].to : 0);
        bool change_after = next ? !next->kept || next->from > here->to : here->to < length;
        bool was_kept = here->kept;
        const Token *token = &planner->syntax->tokens[here->unit.first];
        // An unescaped dot between two words that both went was part of the old text.
        if (token->kind == TOKEN_ANY && token_is_once(token) && change_before && change_after)
            here->kept = false;
        if (unit_is_broad(planner->syntax, &here->unit) &&
            (planner->pinning == PIN_ALL || (planner->pinning >= PIN_AFTER && change_before) ||
             (planner->pinning == PIN_BESIDE && change_after)))
            here->kept = false;
        change_before = !was_kept;
    }
}

static void add_change(Planner *planner, Change change, const Placement *only)
{
    if (change.first == change.end && change.from == change.to)
        return;
    // The other branches of a group are for other targets, so change just the nearest.
    const Token *tokens = planner->syntax->tokens;
    if (only && tokens[change.first].kind == TOKEN_OPEN && tokens[change.end - 1].max == 1 &&
        change.from < change.to && planner->pinning == PIN_NONE &&
        plan_alternatives(planner,
                          (Change){change.first + 1, change.end - 1, change.from, change.to}))
        return;
    g_array_append_val(planner->changes, change);
}

static bool plan_alternatives(Planner *planner, Change whole)
{
    Span text = span_slice(planner->line, whole.from, whole.to);
    g_autoptr(GArray) best = nullptr;
    guint best_cost = G_MAXUINT;
    Change change = whole;
    for (guint first = whole.first, end = 0; first <= whole.end; first = end + 1) {
        end = branch_end(planner->syntax, first, whole.end);
        guint cost = 0;
        g_autoptr(GArray) placed = fit_branch(planner->syntax, first, end, text, &cost);
        if (placed && cost < best_cost) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&placed);
            best_cost = cost;
            change.first = change.end = first;
        }
    }
    if (!best)
        return false;
    unkeep_wildcards(planner, best, text.length);
    const Placement *only = nullptr; // the unit that the change replaces, if it is just one
    for (guint i = 0; i < best->len; i++) {
        const Placement *here = &g_array_index(best, Placement, i);
        if (here->kept) {
            change.to = whole.from + here->from;
            add_change(planner, change, only);
            change = (Change){here->unit.end, here->unit.end, whole.from + here->to, whole.to};
            only = nullptr;
        } else {
            only = change.first == change.end ? here : nullptr;
            change.end = here->unit.end;
        }
    }
    add_change(planner, change, only);
    return true;
}

// Returns an array of Change, and leaves the regex's tokens in COMPILER.
static GArray *plan(PatternCompiler *compiler, Span regex, Span line, Pinning pinning)
{
    const Syntax *syntax = compiler->syntax;
    if (!pattern_parse(compiler, regex, nullptr) ||
        !token_is_anchor(&syntax->tokens[syntax->count - 1], '$'))
        return nullptr;
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(Change));
    Planner planner = {syntax, line, pinning, changes};
    if (!plan_alternatives(&planner, (Change){1, syntax->count - 1, 0, line.length}))
        return nullptr;
    return g_steal_pointer(&changes);
}

// Returns a line that the regex was written for: LINE with the changes undone.
static GString *guess_old_line(const Syntax *syntax, Span line, const GArray *changes)
{
    GString *old = g_string_sized_new(line.length);
    gsize done = 0;
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        span_append(old, span_slice(line, done, change->from));
        units_sample(syntax, change->first, change->end, old);
        done = change->to;
    }
    span_append(old, span_slice(line, done, line.length));
    return old;
}

static GArray *splices_of(const Syntax *syntax, const GArray *changes)
{
    GArray *splices = g_array_sized_new(false, false, sizeof(Splice), changes->len);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        // The syntax's source has a "^" in front.
        Splice splice = {syntax->tokens[change->first].start - 1U,
                         syntax->tokens[change->end].start - 1U, change->from, change->to};
        g_array_append_val(splices, splice);
    }
    return splices;
}

GArray *mend_plan(PatternCompiler *compiler, Span regex, const Quotable *line)
{
    g_autoptr(GString) old = nullptr;
    for (Pinning pinning = PIN_NONE; pinning <= PIN_ALL; pinning++) {
        g_autoptr(GArray) changes = plan(compiler, regex, line->text, pinning);
        if (!changes)
            return nullptr;
        if (!old)
            old = guess_old_line(compiler->syntax, line->text, changes);
        g_autoptr(GArray) splices = splices_of(compiler->syntax, changes);
        g_autoptr(GString) mended = g_string_sized_new(regex.length);
        mend_apply(mended, regex, 0, regex.length, splices, line);
        g_autoptr(Pattern) pattern = pattern_compile(compiler, span_of_buffer(mended), nullptr);
        if (!pattern || pattern_match(pattern, line->text, nullptr) != MATCH_YES)
            return nullptr;
        if (pattern_match(pattern, span_of_buffer(old), nullptr) == MATCH_NO)
            return g_steal_pointer(&splices);
    }
    return nullptr;
}

void mend_apply(GString *result, Span regex, gsize start, gsize end, const GArray *splices,
                const Quotable *line)
{
    gsize done = start;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        if (splice->start > end || (splice->start == end && end < regex.length))
            break;
        if (splice->start >= start) {
            span_append(result, span_slice(regex, done, splice->start));
            literal_append(result, line, splice->from, splice->to);
        }
        done = CLAMP(splice->end, done, end);
    }
    span_append(result, span_slice(regex, done, end));
}

static bool is_one_word(Span text)
{
    text = span_trim(text);
    return text.length && piece_kind(text.bytes[0]) == UNIT_WORD &&
           piece_end(text, 0) == text.length;
}

bool mend_keeps_shape(Span regex, Span line, const GArray *splices)
{
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        Span old = span_slice(regex, splice->start, splice->end);
        Span new = span_slice(line, splice->from, splice->to);
        // Between two ".*" any word of the line would do, so the new one must begin like the old.
        bool adrift = splice->start > 0 && regex.bytes[splice->start - 1] == '*' &&
                      span_has_prefix(span_slice(regex, splice->end, regex.length), ".*");
        gsize stem = MIN(MIN(old.length, new.length), 3);
        if (!is_one_word(old) || !is_one_word(new) ||
            (adrift && !span_equal(span_slice(old, 0, stem), span_slice(new, 0, stem))))
            return false;
    }
    return true;
}

static GString *without_blanks(Span text)
{
    GString *rest = g_string_sized_new(text.length);
    for (gsize i = 0; i < text.length; i++) {
        if (!g_ascii_isspace(text.bytes[i]))
            g_string_append_c(rest, text.bytes[i]);
    }
    return rest;
}

bool mend_locate(PatternCompiler *compiler, Span regex, Span line, Divergence *divergence)
{
    g_autoptr(GArray) changes = plan(compiler, regex, line, PIN_NONE);
    if (!changes || changes->len == 0)
        return false;
    g_autoptr(GString) old = guess_old_line(compiler->syntax, line, changes);
    gsize column = 0;
    while (column < MIN(old->len, line.length) && old->str[column] == line.bytes[column])
        column++;
    g_autoptr(GString) old_rest = without_blanks(span_of_buffer(old));
    g_autoptr(GString) new_rest = without_blanks(line);
    *divergence = (Divergence){MIN(column, g_array_index(changes, Change, 0).to),
                               g_string_equal(old_rest, new_rest)};
    return true;
}
