// Holds the driver's reading of shell lines and Tcl lists to the real sh and tclsh, on seeded
// random text.
#include "driver/words.h"
#include "exec/scratch.h"
#include "exec/shell.h"

enum {
    CASES = 3000,
    SEED = 1
};

static char *random_text(GRand *random, const char *const *pieces, gint32 piece_count)
{
    GString *text = g_string_new(nullptr);
    for (gint32 left = g_rand_int_range(random, 1, 9); left > 0; left--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, piece_count)]);
    return g_string_free(text, false);
}

static void append_words(GString *out, char *const *words)
{
    for (guint i = 0; words[i]; i++)
        g_string_append_printf(out, "<%s>", words[i]);
    g_string_append_c(out, '\n');
}

static void check_script(const char *interpreter, const GString *script, const GString *wanted)
{
    g_autofree char *folder = scratch_create(nullptr);
    g_assert_nonnull(folder);
    g_autofree char *path = g_build_filename(folder, "script", nullptr);
    g_assert_true(g_file_set_contents(path, script->str, -1, nullptr));
    const char *argv[] = {interpreter, path, nullptr};
    g_auto(ProcessResult) result = process_run((char *const *)argv, &(ProcessOptions){});
    g_assert_true(scratch_remove(folder));
    g_assert_cmpstr(process_text(result.errors), ==, "");
    g_assert_true(process_succeeded(&result));
    g_auto(GStrv) theirs = g_strsplit(process_text(result.output), "\n", -1);
    g_auto(GStrv) ours = g_strsplit(wanted->str, "\n", -1);
    g_assert_cmpstrv(ours, theirs);
    g_assert_cmpuint(g_strv_length(ours), >, CASES / 10);
}

static void test_shell_words(void)
{
    static const char *const pieces[] = {"a", "b=", " ",  " ", "'", "\"", "\\", "$x", "*",
                                         "#", "~",  "\t", "{", "é", "-",  "''", ";",  "`"};
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GString) script = g_string_new("p() { printf '<%s>' p \"$@\"; echo; }\n");
    g_autoptr(GString) wanted = g_string_new(nullptr);
    for (guint i = 0; i < CASES; i++) {
        g_autofree char *text = random_text(random, pieces, G_N_ELEMENTS(pieces));
        g_autoptr(GString) line = g_string_new("p ");
        if (i % 4 == 0)
            shell_append_word(line, text);
        else
            g_string_append(line, text);
        g_auto(ShellCommand) command = {};
        bool parsed = shell_parse(line->str, &command);
        if (i % 4 == 0) {
            g_assert_true(parsed);
            g_assert_cmpstr(command.argv[1], ==, text);
        }
        if (parsed) {
            g_string_append_printf(script, "%s\n", line->str);
            append_words(wanted, command.argv);
        }
    }
    check_script("sh", script, wanted);
}

static void test_tcl_lists(void)
{
    static const char *const pieces[] = {"a",  "n",     " ",    " ",     "{",   "}",
                                         "\"", "\\.",   "[",    "]",     "\t",  "$",
                                         "*",  "\\x41", "\\\"", "\\102", "\\ ", "\\t"};
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(GString) script =
        g_string_new("proc p {hex} { set list [binary decode hex $hex]\n"
                     "if {![string is list $list]} { puts bad; return }\n"
                     "foreach word $list { puts -nonewline <$word> }; puts {} }\n");
    g_autoptr(GString) wanted = g_string_new(nullptr);
    for (guint i = 0; i < CASES; i++) {
        g_autofree char *text = random_text(random, pieces, G_N_ELEMENTS(pieces));
        g_string_append(script, "p ");
        for (const char *c = text; *c; c++)
            g_string_append_printf(script, "%02x", *c);
        g_string_append_c(script, '\n');
        g_auto(GStrv) words = words_split(text, nullptr);
        if (words)
            append_words(wanted, words);
        else
            g_string_append(wanted, "bad\n");
    }
    check_script("tclsh", script, wanted);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/words/shell", test_shell_words);
    g_test_add_func("/words/tcl", test_tcl_lists);
    return g_test_run();
}
