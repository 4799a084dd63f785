#include "match/pattern.h"

PatternCompiler *pattern_compiler_new(const char *const *renames)
{
    PatternCompiler *compiler = g_new(PatternCompiler, 1);
    *compiler = (PatternCompiler){renames, g_string_new(nullptr), syntax_new()};
    return compiler;
}

void pattern_compiler_free(PatternCompiler *compiler)
{
    g_string_free(compiler->renamed, true);
    syntax_free(compiler->syntax);
    g_free(compiler);
}

bool pattern_rename(PatternCompiler *compiler, Span line, Span *renamed, GError **error)
{
    *renamed = line;
    if (!compiler->renames || line.length > SYNTAX_MAX_LENGTH)
        return true;
    span_append(g_string_truncate(compiler->renamed, 0), line);
    for (const char *const *pair = compiler->renames; pair[0]; pair += 2) {
        g_autoptr(Regex) regex = regex_new(span_of_string(pair[0]), error);
        if (!regex || !regex_substitute(regex, compiler->renamed, pair[1], error))
            return false;
    }
    *renamed = span_of_buffer(compiler->renamed);
    return true;
}

static void copy_fixed(guchar *fixed, guchar *mask, const Token *tokens, guint count)
{
    for (guint i = 0; i < count; i++) {
        fixed[i] = (guchar)tokens[i].value;
        mask[i] = tokens[i].kind == TOKEN_ANY ? 0 : 0xff;
    }
}

// The middle may be matched alone only if nothing in it looks beyond itself.
static bool is_self_contained(const Syntax *syntax, guint first, guint end)
{
    for (const Token *token = syntax->tokens + first; token < syntax->tokens + end; token++) {
        if (token_looks_outside(token))
            return false;
    }
    return true;
}

static Pattern *split(const Syntax *syntax, GError **error)
{
    const Token *tokens = syntax->tokens;
    guint last = syntax->count - 1;
    guint first = 1;
    guint end = last;
    while (first < end && token_is_fixed(&tokens[first]))
        first++;
    while (first < end && token_is_fixed(&tokens[end - 1]))
        end--;

    g_autoptr(Pattern) pattern = g_malloc(sizeof(Pattern) + 2 * (gsize)last);
    *pattern = (Pattern){};
    // A backslash at the end of the line turns the "$" into a literal.
    if (!token_is_anchor(&tokens[last], '$') || !is_self_contained(syntax, first, end)) {
        pattern->middle = regex_from_tokens(syntax, 0, syntax->count, REACH_ANY_PART, error);
        return pattern->middle ? g_steal_pointer(&pattern) : nullptr;
    }
    pattern->head = first - 1;
    pattern->tail = last - end;
    guchar *mask = pattern->fixed + pattern->head + pattern->tail;
    copy_fixed(pattern->fixed, mask, tokens + 1, pattern->head);
    copy_fixed(pattern->fixed + pattern->head, mask + pattern->head, tokens + end, pattern->tail);
    pattern->open_middle = end == first + 1 && token_is_any_text(&tokens[first]);
    if (first < end && !pattern->open_middle) {
        pattern->middle = regex_from_tokens(syntax, first, end, REACH_WHOLE, error);
        if (!pattern->middle)
            return nullptr;
    }
    return g_steal_pointer(&pattern);
}

bool pattern_parse(PatternCompiler *compiler, Span line, GError **error)
{
    return pattern_rename(compiler, line, &line, error) &&
           syntax_parse_line(compiler->syntax, line, error);
}

Pattern *pattern_compile(PatternCompiler *compiler, Span line, GError **error)
{
    Pattern *pattern =
        pattern_parse(compiler, line, error) ? split(compiler->syntax, error) : nullptr;
    if (!pattern)
        g_prefix_error(error, "bad regex: ");
    return pattern;
}

void pattern_free(Pattern *pattern)
{
    if (pattern && pattern->middle)
        regex_unref(pattern->middle);
    g_free(pattern);
}

static bool fits(const guchar *fixed, const guchar *mask, const char *bytes, guint count)
{
    // Eight bytes at a time.
    guint i = 0;
    for (guint64 wanted = 0, cared = 0, seen = 0; i + sizeof seen <= count; i += sizeof seen) {
        memcpy(&wanted, fixed + i, sizeof wanted);
        memcpy(&cared, mask + i, sizeof cared);
        memcpy(&seen, bytes + i, sizeof seen);
        if ((wanted ^ seen) & cared)
            return false;
    }
    for (; i < count; i++) {
        if ((fixed[i] ^ (guchar)bytes[i]) & mask[i])
            return false;
    }
    return true;
}

MatchVerdict pattern_match(const Pattern *pattern, Span line, GError **error)
{
    guint head = pattern->head;
    guint tail = pattern->tail;
    const guchar *mask = pattern->fixed + head + tail;
    if (line.length < head + tail || !fits(pattern->fixed, mask, line.bytes, head) ||
        !fits(pattern->fixed + head, mask + head, line.bytes + line.length - tail, tail))
        return MATCH_NO;
    if (pattern->middle)
        return regex_match(pattern->middle, span_slice(line, head, line.length - tail), error);
    return pattern->open_middle || line.length == head + tail ? MATCH_YES : MATCH_NO;
}
