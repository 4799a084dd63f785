#include "report/reporter.h"

#include "report/console.h"

struct Reporter {
    char *tool;
    Shard shard;
    Console *console;
    ReportFiles *files;
    ResultSet *results;
    Suite *suite; // the current target's
};

Reporter *reporter_new(const ReportOptions *options, const char *tool, FILE *console,
                       GError **error)
{
    g_autoptr(Reporter) reporter = g_new0(Reporter, 1);
    reporter->tool = g_strdup(tool);
    reporter->console = console_new(console, options->verbose);
    reporter->results = result_set_new();
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func(g_free);
    reporter->files = report_files_open(options, inputs, reporter->results, error);
    return reporter->files ? g_steal_pointer(&reporter) : NULL;
}

void reporter_free(Reporter *reporter)
{
    g_clear_pointer(&reporter->files, report_files_free);
    result_set_free(reporter->results);
    console_free(reporter->console);
    g_free(reporter->tool);
    g_free(reporter);
}

void reporter_set_shard(Reporter *reporter, Shard shard)
{
    reporter->shard = shard;
}

void reporter_begin_target(Reporter *reporter, const char *target, const char *triplet)
{
    Suite *suite = result_set_suite(reporter->results, reporter->tool, triplet, target);
    if (reporter->shard.count > 0 && suite->shards->len == 0)
        g_array_append_val(suite->shards, reporter->shard);
    reporter->suite = suite;
    console_target(reporter->console, suite->target);
}

void reporter_add_tool(Reporter *reporter, const char *path, const char *version)
{
    g_assert(reporter->suite);
    g_autofree char *line = g_strchomp(g_strjoin(" ", path, version, NULL));
    suite_add_version(reporter->suite, line);
    console_tool(reporter->console, line);
}

void reporter_add(Reporter *reporter, const Result *result)
{
    g_assert(reporter->suite);
    result_set_add(reporter->results, reporter->suite, result);
    console_result(reporter->console, result);
}

void reporter_progress(Reporter *reporter, guint done, guint total)
{
    console_progress(reporter->console, done, total);
}

gboolean reporter_finish(Reporter *reporter, gboolean partial G_GNUC_UNUSED, gboolean *as_expected,
                         GError **error)
{
    const guint *counts = reporter->results->counts;
    console_finish(reporter->console, reporter->tool, reporter->results);
    *as_expected =
        counts_of_kind(counts, KIND_FAILURE) + counts_of_kind(counts, KIND_SURPRISE_PASS) == 0;
    return report_files_write(reporter->files, reporter->results, error);
}
