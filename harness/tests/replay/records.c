// A command runs in a view, and its record is checked against the real folder and applied to it.
#include "exec/scratch.h"
#include "replay/facts.h"
#include "replay/recorder.h"
#include "replay/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char *top, *root;
static Place step;

static bool guess_nothing(const char *, Place, bool, FileState *)
{
    return false;
}

static void publish_nothing(const char *, Place, const FileState *)
{
}

static bool never(void)
{
    return false;
}

static bool is_never_awaited(guint)
{
    return false;
}

static void write_file(const char *path, const char *text)
{
    g_assert_true(g_file_set_contents(path, text, -1, nullptr));
}

static void assert_file(const char *path, const char *wanted)
{
    g_autofree char *text = nullptr;
    g_file_get_contents(path, &text, nullptr, nullptr);
    g_assert_cmpstr(text, ==, wanted);
}

static void record(const char *line)
{
    const char *argv[] = {"sh", "-c", line, nullptr};
    g_autoptr(GString) key = g_string_new(line);
    step = place_next_step(step);
    view_begin(step);
    g_assert_cmpint(chdir(view_folder()), ==, 0);
    g_auto(ProcessResult) result =
        recorder_run(&(Recording){.argv = (char *const *)argv, .place = step, .key = key});
    view_publish();
    g_assert_cmpint(chdir(root), ==, 0);
}

static bool take(const char *line, gint64 horizon, Record *taken)
{
    g_autoptr(GString) key = g_string_new(line);
    return record_take(&(RecordQuery){step, key, horizon, never}, taken);
}

static void test_serves_once(void)
{
    static const char line[] = "cat in >out; mkdir d; echo x >d/f; /bin/pwd";
    write_file("in", "one");
    record(line);
    assert_file("out", nullptr);
    g_auto(Record) taken = {}, again = {};
    g_assert_false(take("another line", 0, &taken));
    g_assert_false(take(line, g_get_monotonic_time(), &taken));
    g_assert_true(take(line, 0, &taken));
    g_assert_cmpint(taken.kind, ==, RECORD_SOUND);
    g_assert_true(g_str_has_prefix(process_text(taken.result.output), root));
    g_assert_false(take(line, 0, &again));
    g_assert_true(facts_apply(taken.facts));
    assert_file("out", "one");
    assert_file("d/f", "x\n");
}

static void test_a_changed_fact_stops_it(void)
{
    static const char line[] = "cat seen absent; echo new >written";
    static const char *const changes[] = {"true",
                                          "echo other >seen",
                                          "echo >absent",
                                          "chmod +x seen",
                                          "ln seen second",
                                          "mkdir written",
                                          "echo >written; chmod +x written",
                                          "touch -d @9 seen"};
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_assert_true(scratch_empty(root));
        write_file("seen", "one");
        record(line);
        const char *argv[] = {"sh", "-c", changes[i], nullptr};
        g_auto(ProcessResult) changed = process_run((char *const *)argv, &(ProcessOptions){});
        g_assert_true(process_succeeded(&changed));
        g_auto(Record) taken = {};
        if (take(line, 0, &taken) != (i == 0))
            g_test_fail_printf("wrong after: %s", changes[i]);
    }
}

static void test_the_unknown_is_void(void)
{
    static const char *const lines[] = {"mkfifo pipe",
                                        "ls",
                                        "echo >../beside",
                                        "kill -0 $PPID",
                                        "cat /proc/self/status",
                                        "echo >/dev/stdout",
                                        "sleep 9 >/dev/null 2>&1 &",
                                        "kill -TERM $$"};
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        record(lines[i]);
        g_auto(Record) taken = {};
        if (!take(lines[i], 0, &taken) || taken.kind == RECORD_SOUND)
            g_test_fail_printf("no void record for: %s", lines[i]);
    }
    assert_file("../beside", nullptr);
}

static void test_a_freed_blob_is_not_read(void)
{
    static const char line[] = "echo kept >late";
    record(line);
    blobs_free(blobs_end());
    g_auto(Record) taken = {};
    g_assert_false(take(line, 0, &taken));
    g_assert_cmpuint(records_drop(place_next_step(step)), ==, blobs_end());
    g_assert_cmpuint(records_count(), ==, 0);
}

int main(int argc, char **argv)
{
    static const Guesser guesser = {guess_nothing, publish_nothing};
    g_test_init(&argc, &argv, nullptr);
    if (sandbox_obstacle()) {
        g_print("1..0 # SKIP %s\n", sandbox_obstacle());
        return 0;
    }
    g_autofree char *made = scratch_create(nullptr);
    top = realpath(made, nullptr);
    root = g_build_filename(top, "root", nullptr);
    g_autofree char *view = g_build_filename(top, "view", nullptr);
    g_assert_true(mkdir(root, 0777) == 0 && chdir(root) == 0);
    state_start_clock(root);
    g_assert_true(shared_open(top) && records_open() && view_open(view, root, &guesser) &&
                  recorder_open(view, &(Inheritance){.stand_in = -1}, is_never_awaited));
    view_enter();
    g_test_add_func("/records/serves-once", test_serves_once);
    g_test_add_func("/records/a-changed-fact-stops-it", test_a_changed_fact_stops_it);
    g_test_add_func("/records/the-unknown-is-void", test_the_unknown_is_void);
    g_test_add_func("/records/a-freed-blob-is-not-read", test_a_freed_blob_is_not_read);
    int status = g_test_run();
    scratch_remove(top);
    // A leak checker would need to stop the trapped thread, which nothing is left to answer.
    fflush(stdout);
    _exit(status);
}
