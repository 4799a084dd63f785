// Shards, the record of failures, and the Reporter's console.
#include "exec/scratch.h"
#include "report/display.h"
#include "report/failed.h"
#include "report/reporter.h"

#include <string.h>

static void test_shard_parse(void)
{
    Shard shard;
    g_assert_true(shard_parse("2/4", &shard, nullptr));
    g_assert_cmpuint(shard.index, ==, 2);
    g_assert_cmpuint(shard.count, ==, 4);
    const char *const bad[] = {"", "1", "0/4", "5/4", "1/0", "-1/4", "1/4/2", "1/4 ", "1/10001"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(shard_parse(bad[i], &shard, nullptr));
}

static void test_shards_split_evenly(void)
{
    enum {
        SHARDS = 4,
        KEYS = 4000,
    };
    guint sizes[SHARDS] = {};
    for (guint i = 0; i < KEYS; i++) {
        g_autofree char *key = g_strdup_printf("arm/ifunc-%u", i * SHARDS);
        guint owners = 0;
        for (guint index = 1; index <= SHARDS; index++) {
            guint owns = shard_has((Shard){index, SHARDS}, key) ? 1 : 0;
            owners += owns;
            sizes[index - 1] += owns;
        }
        g_assert_cmpuint(owners, ==, 1);
        g_assert_true(shard_has((Shard){}, key));
    }
    for (guint i = 0; i < SHARDS; i++)
        g_assert_cmpuint(sizes[i], >, KEYS / SHARDS * 9 / 10);
    // Machines with different releases must agree: MD5 of "abc" starts 0x90015098.
    g_assert_true(shard_has((Shard){0x90015098 % 1000 + 1, 1000}, "abc"));
}

static void test_overlapping_runs_keep_each_others_failures(void)
{
    g_autoptr(FailedTests) first = failed_tests_load("ld");
    g_autoptr(FailedTests) second = failed_tests_load("ld");
    failed_tests_note(first, "arm", "two\nlines", true);
    failed_tests_note(first, "arm", "twin", true);
    failed_tests_note(first, "arm", "twin", false);
    failed_tests_note(second, "ppc", "b", true);
    g_assert_true(failed_tests_save(first, nullptr));
    g_assert_true(failed_tests_save(second, nullptr));

    g_autoptr(FailedTests) third = failed_tests_load("ld");
    g_assert_cmpuint(failed_tests_count(third), ==, 3);
    g_assert_true(failed_tests_has(third, "arm", "two\nlines"));
    g_assert_true(failed_tests_has(third, "arm", "twin"));
    g_assert_false(failed_tests_has(third, "arm", "b"));
    failed_tests_note(third, "ppc", "b", false);
    g_assert_true(failed_tests_save(third, nullptr));

    g_autoptr(FailedTests) fourth = failed_tests_load("ld");
    g_assert_cmpuint(failed_tests_count(fourth), ==, 2);
    g_assert_false(failed_tests_has(fourth, "ppc", "b"));
    g_autoptr(FailedTests) other_tool = failed_tests_load("gas");
    g_assert_cmpuint(failed_tests_count(other_tool), ==, 0);
}

static void test_shorten(void)
{
    g_assert_null(display_shorten("12345678\nb\n", 2, 8));
    g_autofree char *shortened = display_shorten("123456789\nb\nc\nd", 2, 8);
    g_assert_cmpstr(shortened, ==, "1234 [...] 6789\nb\n[2 more lines]\n");
}

// Returns what the console shows for COUNT results on one target.
static char *console_text(const Result *results, size_t count)
{
    char *text = nullptr;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    Reporter *reporter = reporter_new(&(ReportOptions){}, "ld", stream, nullptr);
    reporter_begin_target(reporter, "arm", "arm");
    for (size_t i = 0; i < count; i++)
        reporter_add(reporter, &results[i]);
    bool as_expected;
    g_assert_true(reporter_finish(reporter, false, &as_expected, nullptr));
    reporter_free(reporter);
    fclose(stream);
    return text;
}

static void test_a_long_diff_is_cut_and_saved(void)
{
    g_autoptr(GString) diff = g_string_new(nullptr);
    for (guint i = 1; i <= 100; i++)
        g_string_append_printf(diff, "+line %u\n", i);
    g_autofree char *kept = scratch_create(nullptr);
    Result result = {.outcome = OUTCOME_FAIL, .name = "a", .detail = diff->str, .kept = kept};
    g_autofree char *text = console_text(&result, 1);
    g_autofree char *path = g_build_filename(kept, "failure-1.diff", nullptr);
    g_assert_nonnull(strstr(text, "+line 60\n[40 more lines]\n"));
    g_assert_nonnull(strstr(text, path));
    g_autofree char *saved = nullptr;
    g_assert_true(g_file_get_contents(path, &saved, nullptr, nullptr));
    g_assert_cmpstr(saved, ==, diff->str);
    g_assert_true(scratch_remove(kept));
}

static void test_many_skips_of_one_reason_are_counted(void)
{
    Result results[6];
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        results[i] = (Result){.outcome = OUTCOME_UNSUPPORTED, .name = "a", .reason = "no emulator"};
    results[5].reason = "needs ELF";
    g_autofree char *text = console_text(results, G_N_ELEMENTS(results));
    g_assert_nonnull(strstr(text, "no emulator\nUNSUPPORTED: a\n  needs ELF\n2 more skipped"));
    g_assert_nonnull(strstr(text, "# of unsupported tests\t\t6\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_autofree char *state = scratch_create(nullptr);
    g_setenv("XDG_STATE_HOME", state, true);
    g_test_add_func("/report/shard/parse", test_shard_parse);
    g_test_add_func("/report/shard/split", test_shards_split_evenly);
    g_test_add_func("/report/failed/overlapping", test_overlapping_runs_keep_each_others_failures);
    g_test_add_func("/report/display/shorten", test_shorten);
    g_test_add_func("/report/console/long-diff", test_a_long_diff_is_cut_and_saved);
    g_test_add_func("/report/console/skips", test_many_skips_of_one_reason_are_counted);
    int status = g_test_run();
    scratch_remove(state);
    return status;
}
