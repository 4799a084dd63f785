#include "driver/attempt.h"

#include "driver/error.h"
#include "driver/feature.h"
#include "exec/crash.h"
#include "exec/scratch.h"
#include "exec/shell.h"
#include "exec/wrap.h"

#include <signal.h>
#include <string.h>

// The most of one tool's messages that a result keeps.
enum {
    DETAIL_LIMIT = 64 << 10
};

void verdict_free(gpointer data)
{
    Verdict *verdict = data;
    g_free(verdict->name);
    g_free(verdict->file);
    g_free(verdict->reason);
    g_free(verdict->detail);
    g_free(verdict->commands);
    g_free(verdict->suspect);
    g_free(verdict->alias);
    g_free(verdict);
}

void attempt_begin(Attempt *attempt)
{
    attempt->command = g_string_new(nullptr);
    attempt->commands = g_string_new(nullptr);
    attempt->detail = g_string_new(nullptr);
}

void attempt_clear(Attempt *attempt)
{
    g_string_free(attempt->command, true);
    g_string_free(attempt->commands, true);
    g_string_free(attempt->detail, true);
    g_free(attempt->suspect);
    g_free(attempt->file);
    g_free(attempt->reason);
}

bool attempt_is_alive(const Attempt *attempt)
{
    return attempt->blame <= BLAME_MISMATCH;
}

void attempt_fail(Attempt *attempt, Blame blame, const char *detail, const char *format, ...)
{
    if (blame > attempt->blame) {
        va_list arguments;
        va_start(arguments, format);
        g_free(attempt->reason);
        attempt->reason = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        attempt->blame = blame;
    }
    if (!detail || !*detail)
        return;
    size_t length = blame == BLAME_MISMATCH ? strlen(detail) : strnlen(detail, DETAIL_LIMIT);
    g_string_append_len(attempt->detail, detail, (gssize)length);
    if (detail[length] != '\0')
        g_string_append(attempt->detail, "\n[more messages left out]\n");
    else if (detail[length - 1] != '\n')
        g_string_append_c(attempt->detail, '\n');
}

void attempt_fail_with(Attempt *attempt, guint line, const GError *error)
{
    if (g_error_matches(error, DRIVER_ERROR, DRIVER_ERROR_MACHINE))
        attempt_fail(attempt, BLAME_MACHINE, nullptr, "%s", error->message);
    else if (line == 0)
        attempt_fail(attempt, BLAME_TEST, nullptr, "%s", error->message);
    else
        attempt_fail(attempt, BLAME_TEST, nullptr, "%s:%u: %s", attempt->plan->file->path, line,
                     error->message);
}

static Verdict *add_verdict(Attempt *attempt, const char *suffix, Outcome outcome)
{
    Verdict *verdict = g_new0(Verdict, 1);
    verdict->outcome = outcome;
    verdict->name = g_strconcat(attempt->plan->file->name, suffix, nullptr);
    // Newer trees call it so. The name stays, since stored results have it.
    if (attempt->as_flags.line > 0 && attempt->plan->test->as_lines->len > 1) {
        g_autofree char *variant =
            test_variant_name(attempt->plan->file->name, attempt->as_flags.text);
        verdict->alias = g_strconcat(variant, suffix, nullptr);
    }
    g_ptr_array_add(attempt->verdicts, verdict);
    return verdict;
}

void attempt_conclude(Attempt *attempt, const char *suffix)
{
    Verdict *verdict = add_verdict(attempt, suffix,
                                   attempt->blame == BLAME_NONE  ? OUTCOME_PASS
                                   : attempt->blame < BLAME_TEST ? OUTCOME_FAIL
                                                                 : OUTCOME_UNRESOLVED);
    if (attempt->blame == BLAME_NONE && !attempt->keeps_passes)
        return;
    if (attempt->reason && verdict->alias) {
        g_autofree char *reason = attempt->reason;
        attempt->reason = g_strdup_printf("%s (with #as: %s)", reason, attempt->as_flags.text);
    }
    if (attempt->blame == BLAME_STEP || attempt->blame == BLAME_TOOL)
        verdict->line = attempt->file ? 0 : attempt->suspect_line;
    verdict->suspect = g_strdup(attempt->suspect);
    verdict->blame = attempt->blame;
    verdict->file = g_steal_pointer(&attempt->file);
    verdict->reason = g_steal_pointer(&attempt->reason);
    verdict->detail = attempt->detail->len ? g_strdup(attempt->detail->str) : nullptr;
    verdict->commands = attempt->commands->len ? g_strdup(attempt->commands->str) : nullptr;
    g_string_truncate(attempt->detail, 0);
    attempt->blame = BLAME_NONE;
}

void attempt_skip(Attempt *attempt, const char *suffix, const char *reason)
{
    add_verdict(attempt, suffix, OUTCOME_UNSUPPORTED)->reason = g_strdup(reason);
}

Scope attempt_scope(const Attempt *attempt)
{
    const Folder *folder = attempt->plan->file->folder;
    Scope scope = feature_scope(attempt->plan->toolchain);
    scope.srcdir = folder->srcdir;
    scope.subdir = folder->subdir;
    return scope;
}

const char *attempt_setting(Attempt *attempt, const char *section, const char *key)
{
    g_autoptr(GError) error = nullptr;
    const char *value = nullptr;
    if (!feature_lookup(attempt->plan->toolchain, section, key, &value, &error))
        attempt_fail_with(attempt, 0, error);
    return value && *value ? value : nullptr;
}

static bool separate(Attempt *attempt, const char *next)
{
    if (!next || !*next || !attempt_is_alive(attempt))
        return false;
    GString *command = attempt->command;
    if (command->len > 0 && command->str[command->len - 1] != ' ')
        g_string_append_c(command, ' ');
    return true;
}

void command_add_text(Attempt *attempt, const char *text)
{
    if (separate(attempt, text))
        g_string_append(attempt->command, text);
}

void command_add_word(Attempt *attempt, const char *prefix, const char *word)
{
    if (separate(attempt, word))
        shell_append_word(g_string_append(attempt->command, prefix), word);
}

void command_add_tcl(Attempt *attempt, Value value)
{
    g_autoptr(GError) error = nullptr;
    Scope scope = attempt_scope(attempt);
    if (separate(attempt, value.text) && !expand_all(attempt->command, value.text, &scope, &error))
        attempt_fail_with(attempt, value.line, error);
}

void command_add_plain(Attempt *attempt, Value value)
{
    Scope scope = attempt_scope(attempt);
    if (separate(attempt, value.text))
        expand_folders(attempt->command, value.text, &scope);
}

void command_start(Attempt *attempt, Tool tool, bool with_flags)
{
    g_string_truncate(attempt->command, 0);
    attempt->tool = tool;
    attempt->wrapper_end = 0;
    if (tool == TOOL_NONE || !attempt_is_alive(attempt))
        return;
    g_autoptr(GError) error = nullptr;
    const char *path = toolchain_path(attempt->plan->toolchain, tool, &error);
    if (path && attempt->wrapper && tool == attempt->plan->goals.under_test) {
        g_autofree char *wrapped = wrap_program(attempt->wrapper, path);
        attempt->wrapper_end = g_string_append(attempt->command, wrapped)->len;
    } else {
        command_add_word(attempt, "", path);
    }
    if (error)
        attempt_fail_with(attempt, 0, error);
    else if (with_flags)
        command_add_tcl(attempt,
                        (Value){attempt_setting(attempt, "flags", tool_info[tool].name), 0});
}

// Returns the command as it would be without --wrap.
static char *bare_command(const Attempt *attempt)
{
    GString *bare = g_string_new(nullptr);
    if (attempt->wrapper_end > 0)
        shell_append_word(bare, toolchain_path(attempt->plan->toolchain, attempt->tool, nullptr));
    return g_string_free(g_string_append(bare, attempt->command->str + attempt->wrapper_end),
                         false);
}

static void note_suspect(Attempt *attempt, const ProcessResult *result)
{
    bool failed = !process_succeeded(result), links = attempt->tool == TOOL_LD;
    if (attempt->tool == TOOL_NONE || attempt->suspect_failed ||
        !(failed || links ||
          (attempt->tool == attempt->plan->goals.under_test && !attempt->suspect_links)))
        return;
    g_free(attempt->suspect);
    attempt->suspect = bare_command(attempt);
    attempt->suspect_line = attempt->tool == TOOL_AS
                                ? attempt->as_flags.line
                                : attempt->plan->test->flags[attempt->tool].line;
    attempt->suspect_failed = failed;
    attempt->suspect_links = links;
}

static void blame_tool(Attempt *attempt, const ProcessResult *result, const char *crash,
                       const char *messages)
{
    attempt_fail(attempt, BLAME_TOOL, messages, "%s", crash);
    if (result->end == PROCESS_SIGNALED && result->code == SIGXFSZ) {
        // A file at the size limit is too large to keep.
        g_autofree char *tmpdir = g_build_filename(attempt->folder, "tmpdir", nullptr);
        scratch_empty(tmpdir);
    } else if (result->end == PROCESS_SIGNALED) {
        const ProcessOptions options =
            toolchain_process_options(attempt->plan->toolchain, attempt->folder);
        g_autofree char *bare = bare_command(attempt);
        g_autofree char *backtrace = crash_backtrace(bare, result->code, &options);
        attempt_fail(attempt, BLAME_TOOL, backtrace, "%s", crash);
    }
}

bool command_spawn(Attempt *attempt, bool merge_errors, ProcessResult *result)
{
    *result = (ProcessResult){};
    if (!attempt_is_alive(attempt))
        return false;
    g_string_append_printf(attempt->commands, "%s\n", attempt->command->str);
    ProcessOptions options = toolchain_process_options(attempt->plan->toolchain, attempt->folder);
    options.merge_errors = merge_errors;
    options.waits_for_streams = attempt->wrapper_end > 0;
    const char *line = attempt->command->str;
    *result = attempt->wrapper_end > 0
                  ? shell_run(line, &options)
                  : launch_tool(attempt->standby, attempt->plan->toolchain, line, &options);
    return true;
}

bool command_execute(Attempt *attempt, bool merge_errors, ProcessResult *result)
{
    if (!command_spawn(attempt, merge_errors, result))
        return false;
    note_suspect(attempt, result);
    const char *messages = process_text(merge_errors ? result->output : result->errors);
    const char *name = attempt->tool ? tool_info[attempt->tool].name : "a step";
    g_autofree char *crash = crash_describe(name, result, messages);
    if (crash) {
        blame_tool(attempt, result, crash, messages);
    } else if (result->end == PROCESS_NOT_STARTED || crash_lacked_resources(result, messages)) {
        g_autofree char *end = process_describe(result);
        attempt_fail(attempt, BLAME_MACHINE, messages, "%s cannot work here: it %s", name, end);
    } else {
        return true;
    }
    return false;
}
