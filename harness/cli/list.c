#include "cli/selecting.h"
#include "cli/subcommand.h"
#include "driver/plan.h"
#include "report/display.h"

// Returns whether the test would run.
static bool list_choice(const Choice *choice, bool all, Status *status)
{
    g_autoptr(GError) error = nullptr;
    g_auto(Plan) plan;
    if (!plan_make(&plan, choice->file, choice->toolchain, &error)) {
        *status = complain("%s", error->message);
        return false;
    }
    if (plan.kind == PLAN_RUN || all) {
        g_autofree char *line =
            g_strjoin("\t", toolchain_target(choice->toolchain)->name, choice->file->path,
                      choice->file->name, plan.reason, nullptr);
        display_print(stdout, line);
        putchar('\n');
    }
    return plan.kind == PLAN_RUN;
}

Status subcommand_list(int argc, char **argv)
{
    g_auto(SelectionOptions) options = {};
    gboolean all = false;
    const GOptionEntry entries[] = {{"verbose", 'v', 0, G_OPTION_ARG_NONE, &all,
                                     "List the tests that are ruled out too, with the reason",
                                     nullptr},
                                    {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("[PATH...]");
    g_option_context_set_summary(context, "Lists the tests that 'dotd run' would run: target, file "
                                          "and name, between tabs.");
    g_option_context_set_description(context,
                                     "Example:\n  dotd list --all-targets --filter '*veneer*'\n");
    selecting_add_options(context, &options);
    g_option_context_add_main_entries(context, entries, nullptr);
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;

    g_autoptr(GError) error = nullptr;
    g_autoptr(Selection) selection = selection_new(&options, argv + 1, &error);
    if (!selection)
        return complain("%s", error->message);
    selecting_print_left_out(selection, stderr);
    Status status = STATUS_EXPECTED;
    guint count = selection->other_shards;
    for (guint i = 0; i < selection->choices->len; i++)
        count += list_choice(&g_array_index(selection->choices, Choice, i), all, &status) ? 1 : 0;
    if (count == 0 && status == STATUS_EXPECTED)
        return complain("no test would run: each one selected is ruled out on its target");
    return status;
}
