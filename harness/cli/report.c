#include "cli/subcommand.h"

#include "report/changes.h"
#include "report/console.h"
#include "report/merge.h"
#include "report/report-files.h"
#include "report/sum-read.h"

static ResultSet *read_results(char **paths, int count, const ReportOptions *options, bool partial,
                               GError **error)
{
    g_autoptr(ResultSet) set = result_set_new();
    if (!report_files_prepare(options, set, error))
        return nullptr;
    for (int i = 0; i < count; i++) {
        if (!sum_read(set, paths[i], error))
            return nullptr;
    }
    if (!partial && !merge_join_shards(set, error))
        return nullptr;
    if (counts_total(set->counts) == 0) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "the files have no results");
        return nullptr;
    }
    return g_steal_pointer(&set);
}

Status subcommand_report(int argc, char **argv)
{
    g_auto(ReportOptions) options = {};
    gboolean partial = false;
    const GOptionEntry entries[] = {
        {"partial", 0, 0, G_OPTION_ARG_NONE, &partial,
         "The files hold only part of a run: shards and tests may be missing", nullptr},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("SUM...");
    g_option_context_set_summary(
        context, "Merges .sum files, or folders of them, and writes reports. Diffs come from the\n"
                 ".log file beside each. Exits as the whole run would have.");
    g_option_context_set_description(context,
                                     "Examples:\n"
                                     "  dotd report --html results.html ld/ld.sum gas/testsuite\n"
                                     "  dotd report --sum all.sum --junit all.xml shard-*.sum\n");
    g_option_context_add_main_entries(context, entries, nullptr);
    g_option_context_add_group(context, report_options_group(&options));
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc < 2)
        return complain("report takes one or more .sum files, or folders of them");

    g_autoptr(GError) error = nullptr;
    g_autoptr(ResultSet) set = read_results(argv + 1, argc - 1, &options, partial, &error);
    g_autoptr(ResultSet) baseline = nullptr;
    if (!set || (options.baseline && !(baseline = sum_load(options.baseline, &error))))
        return complain("%s", error->message);
    g_autoptr(KnownFailures) known = nullptr;
    if (options.known_failures && !(known = known_failures_load(options.known_failures, &error)))
        return complain("%s", error->message);
    g_autoptr(ReportFiles) files = report_files_open(&options, set, baseline, &error);
    if (!files)
        return complain("%s", error->message);

    // The reports come first, since a reader such as "head" may end the printing early.
    merge_sort(set);
    if (!report_files_write(files, set, &error))
        return complain("%s", error->message);
    console_print_set(stdout, set, options.verbose);
    bool as_expected = changes_judge_run(
        stdout, baseline, set, (RunScope){.partial = partial, .known = known}, options.verbose);
    return as_expected ? STATUS_EXPECTED : STATUS_UNEXPECTED;
}
