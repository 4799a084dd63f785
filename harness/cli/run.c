#include "driver/run.h"
#include "cli/selecting.h"
#include "cli/subcommand.h"
#include "exec/interrupt.h"

typedef struct {
    SelectionOptions selection;
    ReportOptions report;
    UpdateOptions updating;
    gboolean update;
    int workers;
    DebugOptions debugging;
    char *rerun; // the shell line for that
} Arguments;

static void arguments_clear(Arguments *arguments)
{
    selection_options_clear(&arguments->selection);
    report_options_clear(&arguments->report);
    debug_options_clear(&arguments->debugging);
    g_free(arguments->rerun);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static bool parse(Arguments *arguments, int *argc, char ***argv)
{
    const GOptionEntry entries[] = {option_jobs(&arguments->workers),
                                    option_update(&arguments->update),
                                    option_record(&arguments->updating.record),
                                    option_dry_run(&arguments->updating.dry_run),
                                    {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("[PATH...]");
    g_option_context_set_summary(context, "Runs .d tests, or the folders of them; expected/ if "
                                          "none is given.\nExits with 0 if all is as expected, 1 "
                                          "if not, and 2 if the tests could not run.");
    g_option_context_set_description(
        context, "Examples:\n"
                 "  dotd run --target arm-none-eabi --filter '*iplt*'\n"
                 "  dotd run --tools ~/build-arm ld/testsuite/ld-arm/thumb2-bl-bad.d\n"
                 "  dotd run --all-targets --update\n"
                 "  dotd run --ld ld.lld --junit results.xml\n"
                 "  dotd run --wrap 'valgrind -q --error-exitcode=99' my-test.d\n");
    selecting_add_options(context, &arguments->selection);
    g_option_context_add_main_entries(context, entries, nullptr);
    g_autoptr(GArray) debugging = debug_options_entries(&arguments->debugging);
    g_option_context_add_main_entries(context, &g_array_index(debugging, GOptionEntry, 0), nullptr);
    g_autofree char *again = options_for_rerun(*argv + 1);
    arguments->rerun = g_strconcat("dotd run ", again, nullptr);
    g_option_context_add_group(context, report_options_group(&arguments->report));
    arguments->workers = (int)g_get_num_processors();
    return options_parse(context, argc, argv);
}

static bool run_rounds(const Arguments *arguments, Selection *selection, Update *update,
                       Reporter *reporter, RunTotals *totals, GError **error)
{
    const DebugOptions *debugging = &arguments->debugging;
    const RunOptions options = {
        .workers = (guint)arguments->workers, .wrapper = debugging->wrapper, .update = update};
    for (int round = 1; round <= debugging->rounds && !interrupt_signal(); round++) {
        if (debugging->tally)
            tally_begin_round(debugging->tally);
        selection_choose_keeping(selection, !debugging->no_keep,
                                 debugging->gdb && round == debugging->rounds);
        if (!run_selection(selection, &options, reporter, totals, error) ||
            (debugging->tally && !tally_end_round(debugging->tally, error)))
            return false;
    }
    return !interrupt_signal();
}

// Sets KEPT to the folder of the test to debug.
static Status run_and_report(const Arguments *arguments, Selection *selection, char *const *paths,
                             Update *update, char **kept)
{
    // A dry run's standard output is the patch.
    FILE *console = arguments->updating.dry_run ? stderr : stdout;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Reporter) reporter = reporter_new(&arguments->report, "dotd", console, &error);
    if (!reporter)
        return complain("%s", error->message);
    reporter_set_shard(reporter, selection->shard);
    if (arguments->selection.filters || arguments->selection.failed ||
        !selection->catalog->from_folders)
        reporter_set_partial(reporter);
    if (paths[0])
        reporter_set_paths(reporter, paths);
    reporter_set_rerun(reporter, arguments->rerun);
    reporter_set_tally(reporter, arguments->debugging.tally);
    selecting_print_left_out(selection, console);

    RunTotals totals = {};
    bool as_expected = false;
    bool finished = run_rounds(arguments, selection, update, reporter, &totals, &error) &&
                    reporter_finish(reporter, selection->partial, &as_expected, &error);
    *kept = g_strdup(reporter_kept(reporter));
    g_autofree char *trouble = totals.trouble;
    if (update && !update_summarize(update, console))
        as_expected = false;
    if (!finished)
        return complain("%s", error ? error->message : "interrupted");
    if (!failed_tests_save(selection->failed, &error))
        fprintf(stderr, "dotd: warning: --failed will not know of this run: %s\n", error->message);
    if (trouble)
        return complain("%s", trouble);
    // Another shard has the tests that this one lacks.
    if (totals.checked == 0 && selection->other_shards == 0)
        return complain("no test ran: each one selected is ruled out on its target");
    return as_expected ? STATUS_EXPECTED : STATUS_UNEXPECTED;
}

static bool updates(const Arguments *arguments)
{
    return arguments->update || arguments->updating.dry_run || arguments->updating.record;
}

static Status select_and_run(const Arguments *arguments, char *const *paths, char **kept)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Selection) selection = selection_new(&arguments->selection, paths, &error);
    if (!selection)
        return complain("%s", error->message);
    g_autoptr(Update) update = updates(arguments) ? update_new(&arguments->updating) : nullptr;
    return run_and_report(arguments, selection, paths, update, kept);
}

// A file without patterns asserts that the output is empty, so each must be named to be filled.
static bool names_only_files(char *const *paths)
{
    for (guint i = 0; paths[i]; i++) {
        if (g_file_test(paths[i], G_FILE_TEST_IS_DIR))
            return false;
    }
    return paths[0] != nullptr;
}

Status subcommand_run(int argc, char **argv)
{
    g_auto(Arguments) arguments = {};
    if (!parse(&arguments, &argc, &argv))
        return STATUS_TROUBLE;
    if (!options_check_limits(arguments.workers, arguments.selection.tools.timeout))
        return STATUS_TROUBLE;
    if (arguments.updating.record && !names_only_files(argv + 1))
        return complain("--record needs the name of each .d file, and no folder");
    if (!debug_options_check(&arguments.debugging, updates(&arguments)))
        return STATUS_TROUBLE;
    interrupt_catch();
    g_autofree char *kept = nullptr;
    Status status = select_and_run(&arguments, argv + 1, &kept);
    fflush(stdout);
    interrupt_resend();
    return arguments.debugging.gdb && status != STATUS_TROUBLE ? kept_debug(kept, status) : status;
}
