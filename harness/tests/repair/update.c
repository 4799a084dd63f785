// What only a run can ask of an Update: shared files, vetoes, messages and renames.
#include "repair/update.h"
#include "match/text.h"
#include "repair/journal.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char *folder;
    char *path;
    Update *update;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer)
{
    fixture->folder = g_dir_make_tmp("dotd-test.XXXXXX", nullptr);
    fixture->path = g_build_filename(fixture->folder, "test.d", nullptr);
    fixture->update = update_new(&(UpdateOptions){});
}

static void tear_down(Fixture *fixture, gconstpointer)
{
    g_unlink(fixture->path);
    g_assert_cmpint(g_rmdir(fixture->folder), ==, 0);
    update_free(fixture->update);
    g_free(fixture->path);
    g_free(fixture->folder);
}

static void put(const Fixture *fixture, const char *text)
{
    g_assert_true(g_file_set_contents(fixture->path, text, -1, nullptr));
}

static void observe(const Fixture *fixture, Comparison comparison, const char *who,
                    const char *output, const char *veto)
{
    static const char *const machine_paths[] = {"/home/me/src", "/usr/bin/ld", nullptr};
    g_autoptr(GBytes) bytes = g_bytes_new(output, strlen(output));
    comparison.path = fixture->path;
    comparison.output = bytes;
    update_observe(fixture->update, &comparison, who, veto, machine_paths);
}

// Applies the update. REFUSAL is nullptr, or part of the reason that it must give.
static void check_outcome(Fixture *fixture, const char *wanted, const char *refusal)
{
    g_autofree char *summary = nullptr;
    size_t length = 0;
    FILE *stream = open_memstream(&summary, &length);
    update_apply(fixture->update, stream);
    bool complete = update_summarize(fixture->update, stream);
    fclose(stream);
    if (refusal ? complete || !strstr(summary, refusal) : !complete)
        g_error("unexpected summary: %s", summary);
    g_autofree char *text = nullptr;
    g_assert_true(g_file_get_contents(fixture->path, &text, nullptr, nullptr));
    g_assert_cmpstr(text, ==, wanted);
}

static const Comparison lines = {.kind = COMPARISON_LINES};

static void test_sharers_agree(Fixture *fixture, gconstpointer)
{
    put(fixture, "[0-9]+: old\n");
    observe(fixture, lines, "arm", "1: new\n", nullptr);
    observe(fixture, lines, "thumb", "2: new\n", nullptr);
    g_auto(GStrv) failing = update_failing_paths(fixture->update);
    g_assert_cmpuint(g_strv_length(failing), ==, 1);
    check_outcome(fixture, "[0-9]+: new\n", nullptr);
}

static void test_sharer_that_passed_disagrees(Fixture *fixture, gconstpointer)
{
    put(fixture, "size 1\n");
    observe(fixture, lines, "thumb", "size 2\n", nullptr);
    observe(fixture, lines, "arm", "size 1\n", nullptr);
    check_outcome(fixture, "size 1\n",
                  "test.d:1: not updated: 'thumb' and 'arm' disagree about it\n"
                  "    size 1\n      wanted by arm\n    size 2\n      wanted by thumb\n");
}

static void test_each_target_has_its_branch(Fixture *fixture, gconstpointer)
{
    put(fixture, "size (1000|2468)\n");
    observe(fixture, lines, "arm", "size 1004\n", nullptr);
    observe(fixture, lines, "ppc", "size 2460\n", nullptr);
    check_outcome(fixture, "size (1004|2460)\n", nullptr);
}

static void test_second_run(Fixture *fixture, gconstpointer)
{
    static const char before[] = "size 1\n";
    static const struct {
        const char *first, *second, *after, *refusal;
    } cases[] = {
        {"size 1\nat 0x5510 in ccAb\n", "size 1\nat 0x7f2c in ccXy\n",
         "size 1\nat 0x[0-9a-f]+ in \\w+\n", nullptr},
        {"size 2\n", "size 3\n", before, "differs from run to run"},
        {"size 2\n", "size 1\n", before, "differs from run to run"},
        {"size 1\none\ntwo\n", "size 1\ntwo\none\n", before, "differs from run to run"},
        {"size 2\n", nullptr, before, "when it ran again"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        update_free(fixture->update);
        fixture->update = update_new(&(UpdateOptions){});
        put(fixture, before);
        observe(fixture, lines, "arm", cases[i].first, nullptr);
        g_assert_true(update_needs_repeat(fixture->update));
        update_begin_round(fixture->update, ROUND_REPEAT);
        if (cases[i].second)
            observe(fixture, lines, "arm", cases[i].second, nullptr);
        g_assert_true(update_needs_repeat(fixture->update) == !cases[i].second);
        check_outcome(fixture, cases[i].after, cases[i].refusal);
    }
}

static void test_sharers_alone_change_nothing(Fixture *fixture, gconstpointer)
{
    put(fixture, "size 1\n");
    update_begin_round(fixture->update, ROUND_SHARERS);
    observe(fixture, lines, "arm", "size 2\n", nullptr);
    check_outcome(fixture, "size 1\n", nullptr);
}

// Saves one target's output for a copy of the file, as a sweep does.
static char *save_journal(const Fixture *fixture, const char *who, const char *output)
{
    g_autofree char *path = g_build_filename(fixture->folder, "copy", "test.d", nullptr);
    g_autoptr(GBytes) text = text_read(fixture->path, nullptr);
    g_autoptr(GBytes) printed = g_bytes_new(output, strlen(output));
    g_autoptr(Update) update = update_new(&(UpdateOptions){});
    update_observe(update, &(Comparison){.path = path, .text = text, .output = printed}, who,
                   nullptr, nullptr);
    char *journal = g_build_filename(fixture->folder, who, nullptr);
    g_assert_true(journal_save(update, journal, nullptr));
    return journal;
}

static void test_journals(Fixture *fixture, gconstpointer)
{
    put(fixture, "[0-9]+: size 1\n");
    g_autofree char *copy = g_build_filename(fixture->folder, "copy", nullptr);
    g_autofree char *arm = save_journal(fixture, "arm", "1: size 2\n");
    g_autofree char *ppc = save_journal(fixture, "ppc", "2: size 2\n");
    g_autofree char *h8 = save_journal(fixture, "h8", "3: size 1\n");
    const char *journals[] = {h8, arm, ppc, nullptr};
    g_assert_true(
        journal_load(fixture->update, journals, copy, fixture->folder, nullptr, nullptr, nullptr));
    check_outcome(fixture, "[0-9]+: size 1\n", "3: size 1\n      wanted by h8");
    update_free(fixture->update);
    fixture->update = update_new(&(UpdateOptions){});
    g_assert_true(journal_load(fixture->update, journals + 1, copy, fixture->folder, nullptr,
                               nullptr, nullptr));
    check_outcome(fixture, "[0-9]+: size 2\n", nullptr);

    g_assert_cmpint(truncate(h8, 40), ==, 0);
    g_autoptr(GError) error = nullptr;
    g_assert_false(
        journal_load(fixture->update, journals, nullptr, nullptr, nullptr, nullptr, &error));
    g_assert_nonnull(strstr(error->message, "not a whole file"));
    for (guint i = 0; journals[i]; i++)
        g_unlink(journals[i]);
}

static void test_dg_directives(Fixture *fixture, gconstpointer)
{
    static const struct {
        const char *before, *regex, *output, *after;
    } cases[] = {
        {"nop ; { dg-error \"bad \\.word \\[0-9\\]+ here\" \"\" }\n", "bad .word [0-9]+ here",
         "Error: wrong .word 12 here",
         "nop ; { dg-error \"wrong \\.word \\[0-9\\]+ here\" \"\" }\n"},
        {"nop ; { dg-error \"cannot use r0 in it\" }\n", "cannot use r0 in it",
         "Error: cannot use [$r0] in it",
         "nop ; { dg-error \"cannot use \\\\\\[\\\\\\$r0\\\\\\] in it\" }\n"},
        {"/* { dg-warning {size \\(4\\) is odd} } */\r\n", "size \\(4\\) is odd",
         "Warning: size (8) is odd", "/* { dg-warning {size \\(8\\) is odd} } */\r\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        put(fixture, cases[i].before);
        observe(fixture, (Comparison){COMPARISON_DG, .message = cases[i].regex, .line = 1}, "cris",
                cases[i].output, nullptr);
        check_outcome(fixture, cases[i].after, nullptr);
    }
    put(fixture, "; { dg-error \"bad $what\" }\n");
    observe(fixture, (Comparison){COMPARISON_DG, .message = "bad thing", .line = 1}, "cris",
            "Error: odd thing", nullptr);
    check_outcome(fixture, "; { dg-error \"bad $what\" }\n", "not plain text");
}

static void test_veto(Fixture *fixture, gconstpointer)
{
    put(fixture, "size 1\n");
    observe(fixture, lines, "arm", "size 2\n", "it is expected to fail");
    check_outcome(fixture, "size 1\n", "arm: it is expected to fail");
}

static void test_sharer_crashed(Fixture *fixture, gconstpointer)
{
    put(fixture, "size 1\n");
    observe(fixture, lines, "arm", "size 2\n", nullptr);
    update_refuse(fixture->update, fixture->path, "thumb", "ld crashed");
    check_outcome(fixture, "size 1\n", "ld crashed");
}

static void test_edited_during_the_run(Fixture *fixture, gconstpointer)
{
    put(fixture, "size 1\n");
    observe(fixture, lines, "arm", "size 2\n", nullptr);
    put(fixture, "# mine\nsize 1\n");
    check_outcome(fixture, "# mine\nsize 1\n", "edited during the run");
}

static void test_renames_are_undone(Fixture *fixture, gconstpointer)
{
    static const char *const renames[] = {"\\\\?\\.text", "P", "\\\\?\\.data", "D_1", nullptr};
    put(fixture, "section \\.text size 10\nsymbol .data at 4\nend\n");
    observe(fixture, (Comparison){.renames = renames}, "rx",
            "section P size 12\nsymbol D_1 at 8\nsection D_1 size 4\nnamed .text\nend\n", nullptr);
    check_outcome(fixture,
                  "section \\.text size 12\nsymbol .data at 8\nsection \\.data size 4\n"
                  "named \\.tex[t]\nend\n",
                  nullptr);
}

static void test_messages(Fixture *fixture, gconstpointer)
{
    static const struct {
        const char *before;
        const char *message;
        const char *output;
        const char *after;
    } cases[] = {
        {"#ld:\n# error: .*: undefined reference to `foo'\n", ".*: undefined reference to `foo'",
         "ld: a.o: undefined reference to `bar'\n",
         "#ld:\n# error: .*: undefined reference to `bar'\n"},
        {"#error: \\A[^\\n]*first of two\\n\n# why\n#error: [^\\n]*offset 0x10 is too far\\Z\n",
         "\\A[^\\n]*first of two\\n[^\\n]*offset 0x10 is too far\\Z",
         "ld: first of two\nld: offset 0x24 is too far",
         "#error: \\A[^\\n]*first of two\\n\n# why\n#error: [^\\n]*offset 0x24 is too far\\Z\n"},
        {"#error: relocation truncated\n", "relocation truncated",
         "/usr/bin/ld: /home/me/src/a.s: bad (value)\n/usr/bin/ld: final link failed\n",
         "#error: .*: .*/a\\.s: bad \\(value\\)\\n\n#error: .*: final link failed\n"},
        // Dropping the last word alone would leave a regex that takes the old message too.
        {"#error: cannot find the entry symbol start\n", "cannot find the entry symbol start",
         "ld: cannot find the entry symbol", "#error: cannot find the entry symbol\\Z\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        put(fixture, cases[i].before);
        observe(fixture, (Comparison){COMPARISON_ERROR, .message = cases[i].message}, "arm",
                cases[i].output, nullptr);
        check_outcome(fixture, cases[i].after, nullptr);
    }
}

static void test_warning_and_body_together(Fixture *fixture, gconstpointer)
{
    put(fixture, "#warning: section .foo is odd\n\nsize 1\n");
    observe(fixture, (Comparison){COMPARISON_WARNING, .message = "section .foo is odd"}, "arm",
            "ld: section .bar is odd", nullptr);
    observe(fixture, lines, "arm", "size 2\n", nullptr);
    check_outcome(fixture, "#warning: section .bar is odd\n\nsize 2\n", nullptr);
}

static void test_message_gone(Fixture *fixture, gconstpointer)
{
    put(fixture, "#warning: odd\n");
    observe(fixture, (Comparison){COMPARISON_WARNING, .message = "odd"}, "arm", "", nullptr);
    check_outcome(fixture, "#warning: odd\n", "no message");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(Fixture *fixture, gconstpointer data);
    } tests[] = {
        {"/update/sharers-agree", test_sharers_agree},
        {"/update/sharer-that-passed-disagrees", test_sharer_that_passed_disagrees},
        {"/update/each-target-has-its-branch", test_each_target_has_its_branch},
        {"/update/second-run", test_second_run},
        {"/update/sharers-alone-change-nothing", test_sharers_alone_change_nothing},
        {"/update/journals", test_journals},
        {"/update/dg-directives", test_dg_directives},
        {"/update/veto", test_veto},
        {"/update/sharer-crashed", test_sharer_crashed},
        {"/update/edited-during-the-run", test_edited_during_the_run},
        {"/update/renames-are-undone", test_renames_are_undone},
        {"/update/messages", test_messages},
        {"/update/warning-and-body-together", test_warning_and_body_together},
        {"/update/message-gone", test_message_gone},
    };
    g_test_init(&argc, &argv, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].name, Fixture, nullptr, set_up, tests[i].run, tear_down);
    return g_test_run();
}
