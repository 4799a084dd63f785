// Usage: match-cases small|files|regexes COUNT
// Prints cases for match-oracle.tcl: every small file, random longer ones, or random regexes.
#include "match/pattern.h"
#include "tests/match/samples.h"

#include <string.h>

static const char *const pattern_lines[] = {
    "a",   "b",   "",     "#...", "#pass", "#failif", "#?a", "!a",     "# c",
    "(",   "x*",  "#?!a", ".*",   " ",     "\\#a",    "#..", "#pass ", "# pass",
    "#?(", "!!a", "a||b", "a|b",  "!",     " # c",    "a.b", "#?",
};
static const char *const output_lines[] = {"a",   "b",  "",   "a",  "b",      "x",  " ",
                                           "# c", "#a", "!a", "\f", "a\032b", "axx"};

enum {
    CORE_PATTERNS = 8, // the first of each list
    CORE_OUTPUTS = 3,
};

// Returns the file numbered INDEX, when all files made of LINES are counted from the shortest.
static GString *nth_file(const char *const *lines, guint count, guint index)
{
    GString *text = g_string_new(nullptr);
    for (; index > 0; index = (index - 1) / count)
        g_string_append_printf(text, "%s\n", lines[(index - 1) % count]);
    return text;
}

static GString *random_file(GRand *random, const char *const *lines, gint32 count, gint32 core)
{
    static const char *const endings[] = {"\n", "\n", "\n", "\n", "\n", "\n", "\r\n", "\r"};
    GString *text = g_string_new(nullptr);
    for (int left = g_rand_int_range(random, 0, 7); left > 0; left--) {
        g_string_append(text,
                        lines[g_rand_int_range(random, 0, g_rand_boolean(random) ? core : count)]);
        if (left > 1 || g_rand_int_range(random, 0, 4))
            g_string_append(text, PICK(random, endings));
    }
    return text;
}

int main(int argc, char **argv)
{
    enum {
        SMALL_OUTPUTS = 1 + 3 + 9
    };
    g_assert_cmpint(argc, ==, 3);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint count = (guint)g_ascii_strtoull(argv[2], nullptr, 10);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GString) expectation = nullptr;
        g_autoptr(GString) output = nullptr;
        if (strcmp(argv[1], "small") == 0) {
            expectation = nth_file(pattern_lines, CORE_PATTERNS, i / SMALL_OUTPUTS);
            output = nth_file(output_lines, CORE_OUTPUTS, i % SMALL_OUTPUTS);
        } else if (strcmp(argv[1], "files") == 0) {
            expectation =
                random_file(random, pattern_lines, G_N_ELEMENTS(pattern_lines), CORE_PATTERNS);
            output = random_file(random, output_lines, G_N_ELEMENTS(output_lines), CORE_OUTPUTS);
        } else {
            expectation = sample_regex(random);
            output = sample_line(random, expectation);
            // Refused by name, where Tcl has a meaning for them.
            g_autoptr(GError) error = nullptr;
            g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
            if (!pattern_parse(compiler, span_of_buffer(expectation), &error) &&
                (strstr(error->message, "collating") ||
                 strstr(error->message, "back reference or")))
                continue;
        }
        sample_print_case(span_of_buffer(expectation), span_of_buffer(output));
    }
    return 0;
}
