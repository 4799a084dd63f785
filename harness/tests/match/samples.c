#include "tests/match/samples.h"

#include "repair/unit.h"

#include <stdio.h>

GString *sample_regex(GRand *random)
{
    // clang-format off
    static const char *const common[] = {
        "a", "a", "b", "b", "0", " ", ".", ".*", ".*", "[ab]", "[^a]", "a+", "b*", "0?", "(a|b)",
        "(ab)*", "\\.", "[0-9a-f]+", " +",
    };
    static const char *const rare[] = {
        "|", "(", ")", "()", "(?:a|)", "(?=a)", "(?!b)", "^", "$", "*", "+", "?", "*?", "{", "}",
        "{2}", "{1,}", "{0,2}", "{,2}", "{2,1}", "{256}", "{1", "]", "[", "[]a]", "[^]a]", "[a-]",
        "[-a]", "[b-a]", "[a-b-c]", "[+--]", "[\\d_]", "[\\w-a]", "[\\D]", "[\\]]", "[\\b]", "[[a]",
        "[[:alpha:]]", "[^[:space:]]", "[[:punct:]]", "[[:upper:][:digit:]]", "[[:print:]]",
        "[[:nope:]]", "[:a:]", "[[:<:]]", "[[:>:]]", "\\", "\\\\", "\\A", "\\Z", "\\z", "\\b",
        "\\B", "\\d", "\\D", "\\s", "\\S", "\\w", "\\W", "\\m", "\\M", "\\y", "\\Y", "\\v", "\\t",
        "\\e", "\\cH", "\\x61", "\\x6", "\\xg", "\\u0061", "\\u100", "\\U00000062", "\\0", "\\141",
        "\\Q", "\\h", "\\_", "\\{", "\\ ", "\xe9", "\\\xe9", "\\\xd7", "#", "!", "-", "(a|(b))\\1", "(a*)b\\1", "(a|(b))\\2", "(a|(b))(\\2)?",
    };
    // clang-format on
    GString *regex = g_string_new(nullptr);
    for (int count = g_rand_int_range(random, 1, 6); count > 0; count--)
        g_string_append(regex,
                        g_rand_int_range(random, 0, 3) ? PICK(random, common) : PICK(random, rare));
    return regex;
}

GString *sample_line(GRand *random, const GString *regex)
{
    static const char bytes[] = "aaaabbb00  ._-\\{},2$]\t\b\v\xe9\xa0\xd7"; // and a NUL
    GString *line = g_string_new(nullptr);
    g_autoptr(Syntax) syntax = syntax_new();
    if (g_rand_boolean(random) && syntax_parse_line(syntax, span_of_buffer(regex), nullptr))
        units_sample(syntax, 0, syntax->count, line);
    for (int count = g_rand_int_range(random, line->len ? -2 : 1, line->len ? 3 : 5); count > 0;
         count--)
        g_string_insert_c(line, g_rand_int_range(random, 0, (gint32)line->len + 1),
                          PICK(random, bytes));
    return line;
}

MatchVerdict sample_verdict(Span expectation, Span output)
{
    g_autoptr(GBytes) text = g_bytes_new(expectation.bytes, expectation.length);
    g_autoptr(GBytes) printed = g_bytes_new(output.bytes, output.length);
    Comparison comparison = {COMPARISON_LINES, "case.d", .text = text, .output = printed};
    return comparison_verdict(&comparison, nullptr);
}

static void print_hex(Span text)
{
    putchar(':');
    for (gsize i = 0; i < text.length; i++)
        printf("%02x", (guchar)text.bytes[i]);
}

void sample_print_case(Span expectation, Span output)
{
    static const char *const names[] = {
        [MATCH_YES] = "PASS", [MATCH_NO] = "FAIL", [MATCH_ERROR] = "ERROR"};
    fputs(names[sample_verdict(expectation, output)], stdout);
    print_hex(expectation);
    print_hex(output);
    putchar('\n');
}
