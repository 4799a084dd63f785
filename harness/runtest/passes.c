#include "runtest/passes.h"

#include "exec/interrupt.h"
#include "repair/journal.h"
#include "replay/timing.h"
#include "runtest/ahead/audit.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/results/sightings.h"
#include "runtest/supervisor.h"
#include "runtest/workspace.h"

#include <stdlib.h>
#include <string.h>

static bool run_early_pass(Pass pass, const char *purpose)
{
    printf("dotd-runtest: %s\n", purpose);
    request.pass = pass;
    bool done = supervise_pass() == EXIT_SUCCESS;
    if (!done && !interrupt_signal())
        complain("runtest stopped before the end of the suite");
    notes_load();
    return done;
}

static bool is_option(const char *word, const char *prefix)
{
    return *word == '-' && g_str_has_prefix(word + strspn(word, "-"), prefix);
}

// Returns runtest's arguments without those that name .exp files or a folder of them.
static GPtrArray *list_arguments_for_all_tests(void)
{
    GPtrArray *kept = g_ptr_array_new();
    for (guint i = 0; i < request.arguments->len; i++) {
        char *word = request.arguments->pdata[i];
        bool has_value = !strchr(word, '=') && i + 1 < request.arguments->len;
        g_autofree char *name = g_strndup(word, strcspn(word, "="));
        if (is_option(word, "di"))
            i += has_value;
        else if (*word == '-' || !g_str_has_suffix(name, ".exp"))
            g_ptr_array_add(kept, word);
        // These take the name of an .exp file.
        if (has_value && (is_option(word, "g") || is_option(word, "ig") || is_option(word, "loc")))
            g_ptr_array_add(kept, request.arguments->pdata[++i]);
    }
    return kept;
}

static bool leaves_tests_out(void)
{
    g_autoptr(GPtrArray) arguments = list_arguments_for_all_tests();
    return request_selects() || arguments->len < request.arguments->len;
}

static bool run_round(Pass pass, Round round, const char *journal, const char *purpose)
{
    sightings_plan(round, journal);
    return run_early_pass(pass, purpose);
}

static bool read_journal(Update *update, const char *journal)
{
    g_autoptr(GError) error = nullptr;
    if (!journal_add(update, journal, &error))
        complain("%s", error->message);
    return !error;
}

// Selects the tests that use a failing file, in place of the user's, for two passes.
static bool consult_sharers(Update *update, const char *journal)
{
    g_auto(GStrv) failing = update_failing_paths(update);
    if (!failing[0])
        return true;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; failing[i]; i++)
        g_strv_builder_add(builder, strrchr(failing[i], '/') + 1);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autoptr(GPtrArray) arguments = list_arguments_for_all_tests();
    const Request asked = request;
    request.arguments = arguments;
    request.filters = names;
    request.failed = request.record = false;
    request.shard = (Shard){};
    notes_begin_sharers(names);
    bool done = run_early_pass(PASS_REHEARSE, "looking for other tests that use those files") &&
                run_round(PASS_REPAIR, ROUND_SHARERS, journal, "running them") &&
                read_journal(update, journal);
    notes_end_sharers();
    request = asked;
    return done;
}

static Update *new_update(void)
{
    return update_new(&(UpdateOptions){.dry_run = request.dry_run, .record = request.record});
}

// Returns all that the update needs to see, or nullptr after a complaint.
static Update *observe_suite(void)
{
    g_autofree char *first = g_build_filename(request.scratch, "first", nullptr);
    g_autofree char *second = g_build_filename(request.scratch, "second", nullptr);
    g_autoptr(Update) update = new_update();
    if (!run_round(PASS_FIND, ROUND_SELECTED, first, "looking for failures to repair") ||
        !read_journal(update, first))
        return nullptr;
    if (!notes_have(NOTE_FAILURE, ""))
        return g_steal_pointer(&update);
    if (!run_round(PASS_REPAIR, ROUND_SELECTED, second, "repairing") ||
        !read_journal(update, second))
        return nullptr;
    // The first pass never saw what comes after a test's first mismatch.
    if (update_needs_repeat(update)) {
        update_free(update);
        update = new_update();
        if (!run_round(PASS_REPAIR, ROUND_REPEAT, first, "checking that the new output repeats") ||
            !read_journal(update, first) || !read_journal(update, second))
            return nullptr;
    }
    update_begin_round(update, ROUND_REPEAT);
    return !leaves_tests_out() || consult_sharers(update, first) ? g_steal_pointer(&update)
                                                                 : nullptr;
}

static int run_update(void)
{
    g_autoptr(Update) update = observe_suite();
    g_autoptr(GError) error = nullptr;
    if (!update)
        return STATUS_TROUBLE;
    if (request.save_outputs && !journal_save(update, request.save_outputs, &error))
        return complain("%s", error->message);
    if (request.save_outputs)
        return STATUS_EXPECTED;
    guint changed = update_apply(update, stdout);
    request.pass = PASS_FINAL;
    int status = supervise_pass();
    if (changed > 0)
        printf("The new patterns were checked on %s only; others may share them.\n",
               notes_find(NOTE_TARGET));
    if (notes_have(NOTE_FAILURE, ""))
        update_summarize(update, stdout);
    else if (!interrupt_signal())
        puts("No test fails: nothing to update.");
    return status;
}

static int run_all(void)
{
    // A file without patterns asserts that the output is empty, so it is filled only on request.
    if (request.record && !leaves_tests_out())
        return complain("--record needs the tests to be named, with --filter or FILE.exp=NAME");
    if (request_selects() && !run_early_pass(PASS_REHEARSE, "looking for the selected tests"))
        return STATUS_TROUBLE;
    if (request.update || request.dry_run || request.record || request.save_outputs)
        return run_update();
    request.pass = PASS_FINAL;
    return supervise_pass();
}

int passes_run(bool final_only)
{
    g_autoptr(GError) error = nullptr;
    if (!workspace_create(&error))
        return complain("%s", error->message);
    if (request.statistics)
        timing_enable();
    interrupt_catch();
    request.pass = PASS_FINAL;
    int status = final_only ? supervise_pass() : run_all();
    if (request.audit && !final_only)
        status = audit_conclude(status, supervise_pass);
    workspace_remove();
    fflush(stdout);
    interrupt_resend();
    return status;
}
