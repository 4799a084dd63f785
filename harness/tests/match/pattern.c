// Holds the matcher's shortcuts to the answers of plain PCRE2.
#include "match/pattern.h"
#include "match/pieces.h"
#include "match/translate.h"
#include "tests/match/samples.h"

#include <pcre2.h>

static MatchVerdict plain_verdict(const char *regex, Span line)
{
    int fault = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)regex, PCRE2_ZERO_TERMINATED,
                                     PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY, &fault, &offset, nullptr);
    g_assert_nonnull(code);
    pcre2_match_data *data = pcre2_match_data_create(1, nullptr);
    int result = pcre2_match(code, (PCRE2_SPTR)line.bytes, line.length, 0, 0, data, nullptr);
    pcre2_match_data_free(data);
    pcre2_code_free(code);
    return result >= 0 ? MATCH_YES : result == PCRE2_ERROR_NOMATCH ? MATCH_NO : MATCH_ERROR;
}

// Tries random regexes on random lines, with PADDING more bytes put somewhere in each.
static void compare_with_plain(guint rounds, guint padding)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
    g_autofree char *filler = g_strnfill(padding, 'b');
    guint counts[MATCH_ERROR + 1] = {};
    guint shortcuts = 0, piecewise = 0;
    for (guint round = 0; round < rounds; round++) {
        g_autoptr(GString) regex = sample_regex(random);
        g_autoptr(Pattern) pattern = pattern_compile(compiler, span_of_buffer(regex), nullptr);
        if (!pattern)
            continue;
        g_autoptr(GString) whole = g_string_new(nullptr);
        translate_tokens(compiler->syntax, 0, compiler->syntax->count, whole);
        g_autoptr(GString) line = sample_line(random, regex);
        g_string_insert(line, g_rand_int_range(random, 0, (gint32)line->len + 1), filler);
        MatchVerdict wanted = plain_verdict(whole->str, span_of_buffer(line));
        if (wanted != MATCH_ERROR &&
            pattern_match(pattern, span_of_buffer(line), nullptr) != wanted)
            g_error("/%s/ differs from plain PCRE2 on <%s>", regex->str, line->str);
        bool pieces_say_yes = pieces_match(compiler->syntax, span_of_buffer(line));
        if (pieces_say_yes && wanted == MATCH_NO)
            g_error("/%s/ matches <%s> only piece by piece", regex->str, line->str);
        piecewise += pieces_say_yes ? 1 : 0;
        counts[wanted]++;
        shortcuts += pattern->head + pattern->tail > 0;
    }
    g_assert_cmpuint(counts[MATCH_YES], >, rounds / 20);
    g_assert_cmpuint(counts[MATCH_NO], >, rounds / 20);
    g_assert_cmpuint(shortcuts, >, rounds / 5);
    g_assert_cmpuint(piecewise, >=, padding ? 0 : counts[MATCH_YES] / 4);
}

static void test_fixed_ends(void)
{
    compare_with_plain(100000, 0);
}

static void test_automaton_on_long_lines(void)
{
    compare_with_plain(2000, 4200);
}

static void check_regex(const char *source, const char *subject, MatchVerdict wanted)
{
    g_autoptr(Regex) regex = regex_new(span_of_string(source), nullptr);
    MatchVerdict verdict =
        regex ? regex_match(regex, span_of_string(subject), nullptr) : MATCH_ERROR;
    if (verdict != wanted)
        g_error("/%s/ on <%s> gives %d, not %d", source, subject, verdict, wanted);
}

static void test_messages_span_lines(void)
{
    check_regex("one.*two", "ld: one\nld: two\n", MATCH_YES);
    check_regex("^ld: two", "ld: one\nld: two", MATCH_NO);
    check_regex("two$", "two\n", MATCH_NO);
    check_regex("\\Aone\\n\\Z", "one\n", MATCH_YES);
    check_regex("one\\Z", "one\n", MATCH_NO);
}

static void test_back_references(void)
{
    check_regex("^(a|b)=\\1$", "b=b", MATCH_YES);
    check_regex("^(a|b)=\\1$", "b=a", MATCH_NO);
    check_regex("(a\\1)", "a", MATCH_ERROR);
    check_regex("\\2(a)", "a", MATCH_ERROR);
}

static void test_refusals_name_the_construct(void)
{
    static const char *const cases[][2] = {
        {"(?i)a", "(?"}, {"***=a", "***="}, {"[[.a.]]", "[.x.]"},
        {"a\\Q", "\\Q"}, {"a*+", "+"},      {"(a)?\\1*", "back reference"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(regex_new(span_of_string(cases[i][0]), &error));
        g_assert_true(span_contains(span_of_string(error->message), span_of_string(cases[i][1])));
    }
}

static void test_substitution(void)
{
    g_autoptr(Regex) regex = regex_new(span_of_string("\\.(text)"), nullptr);
    g_autoptr(GString) text = g_string_new("a .text .text");
    g_assert_true(regex_substitute(regex, text, "\\$&\\1\\&\\\\", nullptr));
    g_assert_cmpstr(text->str, ==, "a \\$.texttext&\\ .text");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/pattern/fixed-ends", test_fixed_ends);
    g_test_add_func("/pattern/automaton-on-long-lines", test_automaton_on_long_lines);
    g_test_add_func("/regex/messages-span-lines", test_messages_span_lines);
    g_test_add_func("/regex/back-references", test_back_references);
    g_test_add_func("/regex/refusals-name-the-construct", test_refusals_name_the_construct);
    g_test_add_func("/regex/substitution", test_substitution);
    return g_test_run();
}
