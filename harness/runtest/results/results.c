#include "runtest/results/results.h"

#include "report/formats.h"
#include "report/reporter.h"
#include "report/sum-read.h"
#include "runtest/dejagnu.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/results/keep.h"
#include "runtest/results/locate.h"
#include "runtest/results/repairs.h"
#include "runtest/results/tools.h"
#include "runtest/role.h"
#include "runtest/select/selection.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    Reporter *reporter;
    char *target;
    char *group;            // of the last "Running" line
    GPtrArray *early_lines; // those from before there was a reporter
    bool recording;         // inside record_test
    bool log_only;          // the Reporter prints what DejaGnu is saying
    guint lines;            // taken from clone_output
    guint counts[OUTCOME_COUNT];
    gint64 last_time;
    GString *hidden_crashes;
    bool finished, as_expected, troubled;
} run;

static int on_send_user(const Call *call)
{
    return run.log_only || !tally_is_last_round(request.tally)
               ? dejagnu_log_words(call->interp, call->count, call->words)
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
        reporter_set_rerun(run.reporter, request.rerun);
        reporter_set_tally(run.reporter, request.tally);
        if (request.filters || request.failed)
            reporter_set_partial(run.reporter);
        run.hidden_crashes = g_string_new(nullptr);
    }
    g_free(run.target);
    run.target = g_strdup(target);
    run.last_time = g_get_monotonic_time();
    reporter_begin_target(run.reporter, target, tcl_global(interp, "target_triplet"));
    g_clear_pointer(&run.group, g_free);
    g_autoptr(GPtrArray) early = g_steal_pointer(&run.early_lines);
    for (guint i = 0; early && i < early->len; i++)
        reporter_add_line(run.reporter, nullptr, early->pdata[i]);
}

static void report(Tcl_Interp *interp, Result *result)
{
    g_autofree char *detail = nullptr, *commands = nullptr, *kept = nullptr, *file = nullptr;
    const char *crash = evidence_crash();
    // A test may mean a command to time out.
    if (crash && result->outcome == OUTCOME_PASS && !evidence_is_time_out())
        g_string_append_printf(run.hidden_crashes, "  %s: %s\n", result->name, crash);
    gint64 now = g_get_monotonic_time();
    result->seconds = (double)(now - run.last_time) / G_USEC_PER_SEC;
    result->target = run.target;
    result->group = selection_file();
    result->file = evidence_file();
    bool is_failure = outcome_is_unexpected(result->outcome);
    if (is_failure || (request.to_debug && outcome_kind(result->outcome) != KIND_SKIP)) {
        g_auto(Recipe) recipe = evidence_recipe();
        if (request.keeps &&
            (is_failure ? request.to_debug || reporter_is_news(run.reporter, result)
                        : recipe.steps->len > 0))
            result->kept = kept = keep_test(interp, result, &recipe);
        result->commands = commands = keep_spell(&recipe, kept);
    }
    if (is_failure) {
        result->reason = crash;
        result->detail = detail = evidence_detail();
        if (result->group && !evidence_mismatches())
            result->file = file = locate_test(interp, result->group, &result->line);
    }
    run.counts[result->outcome]++;
    result->outcome = reporter_add(run.reporter, result);
    reporter_progress(run.reporter, counts_total(run.counts), 0);
    selection_note_result(result);
    run.last_time = g_get_monotonic_time();
}

// Takes a line such as "PASS: name".
static void take_result(Tcl_Interp *interp, const char *line)
{
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *word = outcome_name(outcome);
        if (!g_str_has_prefix(line, word) || !g_str_has_prefix(line + strlen(word), ": "))
            continue;
        Result result = {.outcome = outcome, .name = line + strlen(word) + strlen(": ")};
        if (request.pass != PASS_FINAL)
            repairs_note_result(&result, evidence_crash());
        else if (run.reporter)
            report(interp, &result);
        evidence_spend();
    }
}

// Takes the other lines as a reader of the .sum file would.
static void take_text(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line && !run.finished; line++) {
        if (g_str_has_prefix(*line, "Running ") && g_str_has_suffix(*line, " ...") &&
            !g_str_has_prefix(*line, "Running pass `")) {
            g_free(run.group);
            run.group =
                g_strndup(*line + strlen("Running "), strlen(*line) - strlen("Running ..."));
            g_strchomp(run.group);
        } else if (run.reporter) {
            reporter_add_line(run.reporter, run.group, *line);
        } else {
            if (!run.early_lines)
                run.early_lines = g_ptr_array_new_with_free_func(g_free);
            g_ptr_array_add(run.early_lines, g_strdup(*line));
        }
    }
}

static int announce_target(const Call *call, const char *target)
{
    begin_target(call->interp, target);
    int code = TCL_OK;
    bool before = run.log_only;
    run.log_only = true;
    if (request.shard.count > 0)
        code = tcl_invoke(call->interp, call_word(call, 0),
                          Tcl_ObjPrintf("Shard %u/%u", request.shard.index, request.shard.count));
    if (code == TCL_OK && (request.filters || request.failed))
        code = tcl_invoke(call->interp, call_word(call, 0), Tcl_NewStringObj(SUM_PARTIAL, -1));
    run.log_only = before;
    return code;
}

static int on_clone_output(const Call *call)
{
    if (call->count != 2)
        return call_original(call);
    if (!role_current()->reports)
        return call_ignore(call);
    g_autofree char *line = tcl_to_bytes(call->words[1]);
    bool is_error = g_str_has_prefix(line, "ERROR: "), is_result = run.recording && !is_error;
    if (request.pass != PASS_FINAL) {
        if (is_result)
            take_result(call->interp, line);
        // What stops an early pass is said outside the .exp files.
        return is_error && !selection_file() ? call_original(call) : call_ignore(call);
    }
    bool is_target = !selection_file() && g_str_has_prefix(line, "Running target ");
    guint lines = run.lines;
    int code = is_result || is_target ? call_quietly(call) : call_original(call);
    // A suite's own clone_output may have passed the line on to DejaGnu's, which is hooked too.
    if (run.lines++ != lines)
        return code;
    if (is_target)
        return code == TCL_OK ? announce_target(call, line + strlen("Running target ")) : code;
    if (is_result)
        take_result(call->interp, line);
    else
        take_text(line);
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
    bool before = run.recording;
    run.recording = true;
    int code = call_original(call);
    run.recording = before;
    return code;
}

static int on_log_summary(const Call *call)
{
    if (call->count == 1 || !run.reporter || run.finished)
        return call_original(call);
    g_autoptr(GError) error = nullptr;
    run.finished = true;
    const char *kept = reporter_kept(run.reporter);
    if (request.to_debug && kept)
        g_strlcpy(request.to_debug, kept, PATH_MAX);
    if (tally_is_last_round(request.tally)) {
        reporter_finish(run.reporter, !describe_scope(call->interp), &run.as_expected, &error);
        selection_save_results();
    } else {
        tally_end_round(request.tally, &error);
    }
    run.troubled = error != nullptr;
    if (error)
        complain("%s", error->message);
    return call_quietly(call);
}

// Whether the user asked for something that rests on our seeing each result.
static bool needs_results(void)
{
    const ReportOptions *report = &request.report;
    return report->baseline || report->known_failures || report->failure_list || report->junit ||
           report->html || request_selects() || request.update || request.record ||
           request.dry_run || request.tally || request.to_debug;
}

static bool saw_all_results(Tcl_Interp *interp)
{
    for (Outcome outcome = 0; run.finished && outcome < OUTCOME_COUNT; outcome++) {
        g_autofree char *condition = g_strdup_printf("$::test_counts(%s,total) == %u",
                                                     outcome_name(outcome), run.counts[outcome]);
        if (!is_true(interp, condition))
            return false;
    }
    return run.finished;
}

int results_exit_status(Tcl_Interp *interp, int status)
{
    if (needs_results() && !saw_all_results(interp))
        return complain(
            run.finished
                ? "DejaGnu counted other results than it reported, so the options that "
                  "rest on them cannot work: does the suite replace record_test or clone_output?"
                : "the run ended without DejaGnu's summary, so its results cannot be judged");
    if (!run.finished)
        return status;
    // A Tcl error, for which runtest may exit with 2, is among what has been judged.
    if (!tally_is_last_round(request.tally))
        status = EXIT_SUCCESS;
    else if (request.report.baseline || request.report.known_failures || request.tally)
        status = run.as_expected ? EXIT_SUCCESS : MAX(status, STATUS_UNEXPECTED);
    if (run.hidden_crashes->len > 0) {
        complain("a tool crashed in tests that passed:\n%s", g_strchomp(run.hidden_crashes->str));
        status = MAX(status, STATUS_UNEXPECTED);
    }
    bool is_empty = counts_total(run.counts) == 0;
    if (is_empty && request.failed && !selection_had_failures())
        return complain("nothing failed last time");
    if (is_empty && !selection_is_in_other_shards() && (request_selects() || names_files(interp)))
        return complain("the selection matches no %s test for %s", tcl_global(interp, "tool"),
                        tcl_global(interp, "target_triplet"));
    if (!is_empty && tools_wrap_is_idle())
        return complain("--wrap: no test ran the tool under test");
    return run.troubled ? STATUS_TROUBLE : status;
}

void results_hook_builtins(Tcl_Interp *interp)
{
    hook_add(interp, "send_user", on_send_user, nullptr);
    tools_hook(interp, "exec");
    tools_hook(interp, "system");
}

void results_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "local_exec") == 0)
        tools_hook(interp, name);
    if (strcmp(name, "clone_output") == 0)
        hook_add(interp, name, on_clone_output, nullptr);
    if (strcmp(name, "record_test") == 0)
        hook_add(interp, name, on_record_test, nullptr);
    if (strcmp(name, "open_logs") == 0)
        hook_add(interp, name, on_open_logs, nullptr);
    if (strcmp(name, "log_summary") == 0)
        hook_add(interp, name, on_log_summary, nullptr);
}
