#include "cli/subcommand.h"

#include "report/changes.h"
#include "report/sum-read.h"

Status subcommand_compare(int argc, char **argv)
{
    gboolean verbose = false;
    const GOptionEntry entries[] = {
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &verbose,
         "Name every target of a change, however many", nullptr},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("OLD NEW");
    g_option_context_set_summary(context,
                                 "Compares two .sum files, or two folders of them. Exits 1 on a\n"
                                 "regression, a new error, a new failure or a lost pass.");
    g_option_context_set_description(context, "Examples:\n"
                                              "  dotd compare before/ld.sum ld/ld.sum\n"
                                              "  dotd compare builds-yesterday builds-today\n");
    g_option_context_add_main_entries(context, entries, nullptr);
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc != 3)
        return complain("compare takes OLD and NEW: two .sum files, or two folders of them");

    g_autoptr(GError) error = nullptr;
    g_autoptr(ResultSet) old = sum_load(argv[1], &error);
    g_autoptr(ResultSet) new = old ? sum_load(argv[2], &error) : nullptr;
    if (!new)
        return complain("%s", error->message);
    // Against a run with passes, a run without results shows as lost passes, unless it is partial.
    if (counts_total(new->counts) == 0 &&
        (old->counts[OUTCOME_PASS] == 0 || result_set_is_partial(new)))
        return complain("%s has no results", argv[2]);
    return changes_compare(stdout, old, new, verbose) ? STATUS_EXPECTED : STATUS_UNEXPECTED;
}
