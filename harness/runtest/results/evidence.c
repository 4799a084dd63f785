#include "runtest/results/evidence.h"

#include "exec/crash.h"
#include "exec/shell.h"
#include "replay/mirror.h"
#include "replay/state.h"
#include "runtest/request.h"
#include "runtest/results/tools.h"

#include <signal.h>
#include <string.h>

enum {
    MESSAGE_LIMIT = 16384,
};

static struct {
    guint first;      // of its steps
    RunStep *command; // the last, or nullptr
    bool spent, timed_out;
    GHashTable *outputs; // that differed, by path: a suite may delete them before its result
    char *crash, *backtrace, *file, *explanation, *remark, *messages;
} test;

static void replace(char **text, char *with)
{
    g_free(*text);
    *text = with;
}

static char *program_of(const char *line)
{
    return g_strndup(line, strcspn(line, " \t"));
}

// A program that a test built may be meant to die.
static bool is_tool(const char *program)
{
    struct stat status;
    return stat(program, &status) != 0 || state_is_settled(&status);
}

static void note_end(const char *line, const ProcessResult *result, const char *messages)
{
    bool is_signal = result->end == PROCESS_SIGNALED;
    if ((test.crash && !(test.timed_out && is_signal && crash_is_fault(result->code))) ||
        (is_signal && result->code == SIGPIPE))
        return;
    g_autofree char *program = program_of(line);
    g_autofree char *crash = crash_describe(program, result, messages);
    if (is_signal && !is_tool(program)) {
        replace(&test.messages, g_strconcat(crash, "\n", nullptr));
        return;
    }
    if (crash)
        test.command->end = RAN_INTO_CRASH;
    test.timed_out = result->end == PROCESS_TIMED_OUT;
    replace(&test.crash, g_steal_pointer(&crash));
    if (is_signal && request.pass == PASS_FINAL)
        test.backtrace = mirror_backtrace(line, result->code, request.root, request.scratch);
}

void evidence_note_signal(int number)
{
    if (test.command)
        note_end(test.command->line, &(ProcessResult){.end = PROCESS_SIGNALED, .code = number}, "");
}

void evidence_note_command(const char *line)
{
    if (test.spent)
        test.first = steps_count();
    test.spent = false;
    replace(&test.remark, nullptr);
    test.command = steps_add(tools_unwrap(line));
}

void evidence_note_result(const ProcessResult *result)
{
    if (!test.command)
        return;
    if (!process_succeeded(result) && test.command->end == RAN_WELL)
        test.command->end = RAN_BADLY;
    GBytes *messages = g_bytes_get_size(result->errors) > 0 ? result->errors : result->output;
    gsize size = g_bytes_get_size(messages);
    if (size > 0)
        replace(&test.messages, g_strndup(process_text(messages), MIN(size, MESSAGE_LIMIT)));
    note_end(test.command->line, result, process_text(messages));
}

static void add_comparison(const char *path, const char *output, GBytes *bytes)
{
    if (!test.outputs)
        test.outputs =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_hash_table_insert(test.outputs, g_strdup(output), g_bytes_ref(bytes));
    GString *line = g_string_new("dotd match ");
    shell_append_word(line, path);
    shell_append_word(g_string_append_c(line, ' '), output);
    if (!steps_write(test.first, output))
        g_string_append(line, " # which the suite's Tcl wrote, and these commands do not");
    steps_add(g_string_free(line, false))->end = ONLY_COMPARED;
}

void evidence_note_comparison(const DiffCall *diff, const char *explanation)
{
    if (explanation)
        add_comparison(diff->path, diff->output_path, diff->comparison.output);
    if (explanation || !test.explanation)
        replace(&test.file, g_strdup(diff->path));
    if (explanation)
        replace(&test.explanation,
                g_strconcat(test.explanation ? test.explanation : "", explanation, nullptr));
}

void evidence_note_remark(const char *remark)
{
    replace(&test.remark, g_strdup_printf("%.*s%.*s\n", MESSAGE_LIMIT,
                                          test.remark ? test.remark : "", MESSAGE_LIMIT, remark));
}

static void forget_findings(void)
{
    g_clear_pointer(&test.outputs, g_hash_table_unref);
    replace(&test.file, nullptr);
    replace(&test.explanation, nullptr);
    replace(&test.remark, nullptr);
    replace(&test.messages, nullptr);
}

void evidence_spend(void)
{
    forget_findings();
    replace(&test.crash, nullptr);
    replace(&test.backtrace, nullptr);
    test.spent = true;
}

void evidence_begin_test(void)
{
    forget_findings();
    if (!test.crash) {
        test.first = steps_count();
        test.command = nullptr;
    }
}

bool evidence_is_time_out(void)
{
    return test.timed_out;
}

bool evidence_mismatches(void)
{
    return test.explanation != nullptr;
}

const char *evidence_crash(void)
{
    return test.crash;
}

const char *evidence_file(void)
{
    return test.file;
}

char *evidence_detail(void)
{
    const char *finding = test.explanation ? test.explanation
                          : test.remark    ? test.remark
                                           : test.messages;
    if (!finding || !test.backtrace)
        return g_strdup(finding ? finding : test.backtrace);
    return g_strconcat(test.backtrace, finding, nullptr);
}

Recipe evidence_recipe(void)
{
    Recipe recipe = steps_trace(test.first);
    recipe.compared = test.outputs;
    return recipe;
}

char *evidence_commands(void)
{
    return steps_lines(test.first);
}
