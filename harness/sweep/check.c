#include "sweep/check.h"

#include "exec/process.h"
#include "exec/shell.h"
#include "match/text.h"
#include "report/formats.h"
#include "report/status.h"
#include "report/sum-read.h"
#include "sweep/reach.h"

#include <unistd.h>

#define CRASH_HEADING "a tool crashed in tests that passed:\n"

constexpr gsize OUTPUT_TAIL = 1500;

static char *script_path(const Site *site)
{
    return g_build_filename(site->checkout->work->run, "runtest", nullptr);
}

// Words in RUNTESTFLAGS would pass through several makes and shells, and make hides the exit status
// and closes the jobserver.
bool check_prepare(const Site *site, GError **error)
{
    g_autofree char *path = script_path(site);
    g_autofree char *runtest = g_shell_quote(site->settings->runtest);
    g_autofree char *text =
        g_strdup_printf("#!/bin/sh\n"
                        "test \"$*\" != --version || exit 0\n"
                        "eval \"set -- \\\"\\$@\\\" $DOTD_SWEEP_ARGUMENTS\"\n"
                        "status_file=$DOTD_SWEEP_STATUS\n"
                        "unset DOTD_SWEEP_ARGUMENTS DOTD_SWEEP_STATUS MAKEFILES\n"
                        "MAKEFLAGS='%s' %s \"$@\" %d<>%s %d<>%s\n"
                        "echo $? >\"$status_file\"\n",
                        site->slots->flags, runtest, SLOTS_READ_FD, site->slots->path,
                        SLOTS_WRITE_FD, site->slots->path);
    return text_write(path, span_of_string(text), 0777, error);
}

static char *scratch_path(const Site *site, const Tree *tree, const char *suffix)
{
    return g_strconcat(site->checkout->work->run, "/tree-", tree->target, suffix, nullptr);
}

static bool fail_with(const char *output, const char *problem, GError **error)
{
    const char *tail = output + strlen(output) - MIN(strlen(output), OUTPUT_TAIL);
    if (tail > output && strchr(tail, '\n'))
        tail = strchr(tail, '\n') + 1;
    g_autofree char *text = g_strchomp(g_strdup(tail));
    return match_fail(error, "%s%s%s", problem, *text ? ":\n" : "", text);
}

// Returns all that was printed, and sets STATUS to dotd-runtest's.
static char *make_check(const Site *site, const Tree *tree, guint suite, char *const *arguments,
                        const char *const *more, int *status, GError **error)
{
    g_autoptr(GString) line = g_string_new("--no-keep");
    for (; *arguments; arguments++)
        shell_append_word(g_string_append_c(line, ' '), *arguments);
    for (; *more; more++)
        shell_append_word(g_string_append_c(line, ' '), *more);
    g_autofree char *status_file = scratch_path(site, tree, ".status");
    g_autofree char *state = scratch_path(site, tree, ".state");
    g_auto(GStrv) environment = site_environment(site, site->settings->test_environment);
    environment = g_environ_setenv(environment, "DOTD_SWEEP_ARGUMENTS", line->str, true);
    environment = g_environ_setenv(environment, "DOTD_SWEEP_STATUS", status_file, true);
    // The record for --failed is of no use here.
    environment = g_environ_setenv(environment, "XDG_STATE_HOME", state, true);
    g_autofree char *script = script_path(site);
    g_autofree char *goal = g_strconcat("check-", suite_names[suite], nullptr);
    g_autofree char *runtest = g_strconcat("RUNTEST=", script, nullptr);
    unlink(status_file);
    if (!tree_tidy(tree, suite_names[suite], error))
        return nullptr;
    g_auto(ProcessResult) result =
        process_run((char *[]){(char *)"make", goal, runtest, nullptr},
                    &(ProcessOptions){
                        .folder = tree->folder, .environment = environment, .merge_errors = true});
    const char *output = process_text(result.output);
    g_autofree char *text = nullptr;
    if (work_ran_out(site->checkout->work, output)) {
        match_fail(error, "the disk is full");
    } else if (result.end != PROCESS_EXITED) {
        g_autofree char *end = process_describe(&result);
        match_fail(error, "make %s", end);
    } else if (!g_file_get_contents(status_file, &text, nullptr, nullptr) || !*text) {
        fail_with(output, "make did not run the tests", error);
    } else {
        *status = (int)g_ascii_strtoll(text, nullptr, 10);
        return g_strdup(output);
    }
    return nullptr;
}

// Such a crash leaves runtest's .sum file as it is, but a change that brings one is a regression.
static bool add_hidden_crashes(const char *sum, const char *output, GError **error)
{
    const char *heading = strstr(output, CRASH_HEADING);
    if (!heading)
        return true;
    g_autofree char *text = nullptr;
    if (!g_file_get_contents(sum, &text, nullptr, error))
        return false;
    g_autoptr(GString) lines = g_string_new(nullptr);
    for (const char *end, *line = heading + strlen(CRASH_HEADING);
         g_str_has_prefix(line, "  ") && (end = strchr(line, '\n')); line = end + 1)
        g_string_append_printf(lines, "ERROR: a tool crashed in a test that passed: %.*s\n",
                               (int)(end - line - 2), line + 2);
    const char *first_group = strstr(text, SUM_WITH_ERRORS "\n");
    if (!first_group || lines->len == 0)
        return fail_with(output, "a tool crashed", error);
    g_autoptr(GString) whole = g_string_new(text);
    g_string_insert(whole, strchr(first_group, '\n') + 1 - text, lines->str);
    return g_file_set_contents(sum, whole->str, -1, error);
}

// runtest exits 2 after a Tcl error, which is among the results.
static bool has_error(const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++) {
        if (suite_count_errors(set->suites->pdata[i]) > 0)
            return true;
    }
    return false;
}

bool check_run(const Site *site, const Tree *tree, guint suite, char *const *arguments,
               bool is_selection, const char *stem, GError **error)
{
    g_autofree char *sum = scratch_path(site, tree, ".sum");
    g_autofree char *log = scratch_path(site, tree, ".log");
    unlink(sum);
    int status = 0;
    g_autofree char *output =
        make_check(site, tree, suite, arguments,
                   (const char *[]){"--save-sum", sum, "--save-log", log, nullptr}, &status, error);
    if (!output)
        return false;
    g_autoptr(ResultSet) set = sum_load(sum, nullptr);
    if (!set)
        return fail_with(output, "the run gave no .sum file", error);
    bool is_empty = counts_total(set->counts) == 0;
    if (is_empty && !is_selection)
        return fail_with(output, "the run gave no results", error);
    if (status > STATUS_TROUBLE || (status == STATUS_TROUBLE && !is_empty && !has_error(set)))
        return fail_with(output, "dotd-runtest could not do its job", error);
    // The .sum file comes last, since it stands for both.
    g_autofree char *kept_sum = g_strconcat(stem, ".sum", nullptr);
    g_autofree char *kept_log = g_strconcat(stem, ".log", nullptr);
    return add_hidden_crashes(sum, output, error) &&
           (rename(log, kept_log) == 0 || file_fail(error, "create", kept_log)) &&
           (rename(sum, kept_sum) == 0 || file_fail(error, "create", kept_sum));
}

bool check_save_outputs(const Site *site, const Tree *tree, guint suite, char *const *arguments,
                        const char *journal, GError **error)
{
    int status = 0;
    g_autofree char *output =
        make_check(site, tree, suite, arguments,
                   (const char *[]){"--save-outputs", journal, nullptr}, &status, error);
    return output && (status == 0 || fail_with(output, "the outputs were not saved", error));
}

ResultSet *check_load(const char *stem, bool with_notes, GError **error)
{
    g_autofree char *sum = g_strconcat(stem, ".sum", nullptr);
    g_autofree char *log = g_strconcat(stem, ".log", nullptr);
    g_autoptr(ResultSet) set = result_set_new();
    if (!work_has_record(sum) || !work_has_record(log)) {
        file_fail(error, "read", sum);
        return nullptr;
    }
    if ((with_notes && !result_set_keep_notes(set, error)) || !sum_read(set, sum, error))
        return nullptr;
    return g_steal_pointer(&set);
}
