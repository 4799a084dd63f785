// The input is a regex, a form feed and a line. Whatever parses must translate into something
// that PCRE2 takes, and the shortcuts for fixed text must agree with the whole translation.
#include "match/pattern.h"
#include "match/pieces.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *split = memchr(data, '\f', size);
    if (!split)
        return 0;
    Span input = {(const char *)data, size};
    Span source = span_slice(input, 0, (gsize)(split - data));
    Span line = span_slice(input, source.length + 1, size);
    g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
    if (!pattern_parse(compiler, source, nullptr))
        return 0;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Regex) whole =
        regex_from_tokens(compiler->syntax, 0, compiler->syntax->count, REACH_ANY_PART, &error);
    if (!whole) {
        g_assert_nonnull(strstr(error->message, "too large"));
        return 0;
    }
    g_autoptr(Pattern) pattern = pattern_compile(compiler, source, nullptr);
    MatchVerdict plain = regex_match(whole, line, nullptr);
    MatchVerdict quick = pattern ? pattern_match(pattern, line, nullptr) : MATCH_ERROR;
    g_assert_true(plain == quick || plain == MATCH_ERROR || quick == MATCH_ERROR);
    g_assert_false(plain == MATCH_NO && pieces_match(compiler->syntax, line));
    return 0;
}
