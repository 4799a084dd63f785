#include "runtest/results/results.h"

#include "report/reporter.h"
#include "report/sum-read.h"
#include "runtest/dejagnu.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/results/repairs.h"
#include "runtest/role.h"
#include "runtest/select/selection.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    Reporter *reporter;
    char *target;
    bool recording; // inside record_test
    bool log_only;  // the Reporter prints what DejaGnu is saying
    guint count;
    gint64 last_time;
    GString *hidden_crashes;
    bool finished, as_expected, troubled;
} run;

static int on_send_user(const Call *call)
{
    return run.log_only ? dejagnu_log_words(call->interp, call->count, call->words)
                        : call_original(call);
}

static int call_quietly(const Call *call)
{
    bool before = run.log_only;
    run.log_only = true;
    int code = call_original(call);
    run.log_only = before;
    return code;
}

static bool is_true(Tcl_Interp *interp, const char *condition)
{
    int value;
    return Tcl_ExprBoolean(interp, condition, &value) == TCL_OK && value;
}

static bool names_files(Tcl_Interp *interp)
{
    return is_true(interp, "[array exists ::all_runtests] || [info exists ::cmdline_dir_to_run]");
}

// Tells the Reporter of whole files that the user named, or returns false if the run is partial in
// a way that a baseline cannot be held to.
static bool describe_scope(Tcl_Interp *interp)
{
    if (request_selects() ||
        is_true(interp, "[info exists ::cmdline_dir_to_run] || $::ignoretests ne {} ||"
                        " [join [dict values [array get ::all_runtests]] {}] ne {}"))
        return false;
    if (names_files(interp) &&
        Tcl_EvalEx(interp, "join [array names ::all_runtests] \\n", -1, 0) == TCL_OK) {
        g_auto(GStrv) paths = g_strsplit(Tcl_GetStringResult(interp), "\n", -1);
        reporter_set_paths(run.reporter, paths);
    }
    return true;
}

// DejaGnu is about to empty its .sum file.
static int on_open_logs(const Call *call)
{
    if (!request.report.baseline)
        return call_original(call);
    g_autoptr(GError) error = nullptr;
    g_autoptr(ResultSet) baseline = sum_load(request.report.baseline, &error);
    g_autofree char *sum = g_strdup_printf("%s/%s.sum", tcl_global(call->interp, "outdir"),
                                           tcl_global(call->interp, "tool"));
    struct stat ours, theirs;
    for (guint i = 0; baseline && !error && i < baseline->files->len; i++) {
        if (stat(sum, &ours) == 0 && stat(baseline->files->pdata[i], &theirs) == 0 &&
            ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino)
            g_set_error(&error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                        "this run would overwrite its baseline %s: copy that elsewhere first", sum);
    }
    if (!error)
        return call_original(call);
    complain("%s", error->message);
    _exit(STATUS_TROUBLE);
}

static void begin_target(Tcl_Interp *interp, const char *target)
{
    if (!run.reporter) {
        g_autoptr(GError) error = nullptr;
        request.report.verbose = strcmp(tcl_global(interp, "all_flag"), "1") == 0;
        run.reporter = reporter_new(&request.report, tcl_global(interp, "tool"), stdout, &error);
        if (!run.reporter) {
            complain("%s", error->message);
            Tcl_Exit(STATUS_TROUBLE);
        }
        reporter_set_shard(run.reporter, request.shard);
        run.hidden_crashes = g_string_new(nullptr);
    }
    g_free(run.target);
    run.target = g_strdup(target);
    run.last_time = g_get_monotonic_time();
    reporter_begin_target(run.reporter, target, tcl_global(interp, "target_triplet"));
}

static void report(Result *result)
{
    g_autofree char *detail = nullptr, *commands = nullptr;
    const char *crash = evidence_crash();
    if (crash && result->outcome == OUTCOME_PASS)
        g_string_append_printf(run.hidden_crashes, "  %s: %s\n", result->name, crash);
    if (outcome_is_unexpected(result->outcome)) {
        result->reason = crash;
        result->detail = detail = evidence_detail();
        result->commands = commands = evidence_commands();
    }
    gint64 now = g_get_monotonic_time();
    result->seconds = (double)(now - run.last_time) / G_USEC_PER_SEC;
    run.last_time = now;
    result->target = run.target;
    result->group = selection_file();
    result->file = evidence_file();
    reporter_add(run.reporter, result);
    reporter_progress(run.reporter, ++run.count, 0);
    selection_note_result(result);
}

// Takes a line such as "PASS: name".
static void take_result(const char *line)
{
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *word = outcome_name(outcome);
        if (!g_str_has_prefix(line, word) || !g_str_has_prefix(line + strlen(word), ": "))
            continue;
        Result result = {.outcome = outcome, .name = line + strlen(word) + strlen(": ")};
        if (request.pass != PASS_FINAL)
            repairs_note_result(&result, evidence_crash());
        else if (run.reporter)
            report(&result);
        evidence_spend();
    }
}

static int on_clone_output(const Call *call)
{
    if (call->count != 2)
        return call_original(call);
    if (!role_current()->reports)
        return call_ignore(call);
    g_autofree char *line = tcl_to_bytes(call->words[1]);
    if (run.recording && !g_str_has_prefix(line, "ERROR: ")) {
        int code = request.pass == PASS_FINAL ? call_quietly(call) : TCL_OK;
        take_result(line);
        return code;
    }
    // What stops an early pass is said outside the .exp files.
    if (request.pass != PASS_FINAL && (selection_file() || !g_str_has_prefix(line, "ERROR: ")))
        return call_ignore(call);
    if (selection_file() || !g_str_has_prefix(line, "Running target "))
        return call_original(call);
    begin_target(call->interp, line + strlen("Running target "));
    int code = call_quietly(call);
    if (code == TCL_OK && request.shard.count > 0)
        code = tcl_invoke(call->interp, call_word(call, 0),
                          Tcl_ObjPrintf("Shard %u/%u", request.shard.index, request.shard.count));
    return code;
}

static int on_record_test(const Call *call)
{
    Role *role = role_current();
    if (role->note_name)
        role->note_name(role, call_word(call, 2));
    if (role->guesses)
        return call_ignore(call);
    if (!role->reports || !selection_is_shown()) {
        dejagnu_skip_result(call->interp);
        evidence_spend();
        return call_ignore(call);
    }
    run.recording = true;
    int code = call_original(call);
    run.recording = false;
    return code;
}

static int on_log_summary(const Call *call)
{
    if (call->count == 1 || !run.reporter)
        return call_original(call);
    g_autoptr(GError) error = nullptr;
    run.finished = true;
    run.troubled =
        !reporter_finish(run.reporter, !describe_scope(call->interp), &run.as_expected, &error);
    if (error)
        complain("%s", error->message);
    selection_save_results();
    return call_quietly(call);
}

int results_exit_status(Tcl_Interp *interp, int status)
{
    if (!run.finished)
        return status;
    if (request.report.baseline && status <= STATUS_UNEXPECTED)
        status = run.as_expected ? EXIT_SUCCESS : STATUS_UNEXPECTED;
    if (run.hidden_crashes->len > 0) {
        complain("a tool crashed in tests that passed:\n%s", g_strchomp(run.hidden_crashes->str));
        status = MAX(status, STATUS_UNEXPECTED);
    }
    if (run.count == 0 && request.failed && !selection_had_failures()) {
        complain("nothing failed last time");
        status = STATUS_TROUBLE;
    } else if (run.count == 0 && !selection_is_in_other_shards() &&
               (request_selects() || names_files(interp))) {
        complain("the selection matches no %s test for %s", tcl_global(interp, "tool"),
                 tcl_global(interp, "target_triplet"));
        status = STATUS_TROUBLE;
    }
    return run.troubled ? STATUS_TROUBLE : status;
}

void results_hook_builtins(Tcl_Interp *interp)
{
    hook_add(interp, "send_user", on_send_user, nullptr);
}

void results_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "clone_output") == 0)
        hook_add(interp, name, on_clone_output, nullptr);
    if (strcmp(name, "record_test") == 0)
        hook_add(interp, name, on_record_test, nullptr);
    if (strcmp(name, "open_logs") == 0)
        hook_add(interp, name, on_open_logs, nullptr);
    if (strcmp(name, "log_summary") == 0)
        hook_add(interp, name, on_log_summary, nullptr);
}
