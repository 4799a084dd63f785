#include "runtest/results/evidence.h"

#include "exec/crash.h"
#include "exec/shell.h"
#include "replay/state.h"
#include "runtest/request.h"

#include <signal.h>
#include <string.h>

enum {
    COMMAND_LIMIT = 100,
    MESSAGE_LIMIT = 16384,
};

static struct {
    GQueue commands;
    bool spent;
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
    if (test.crash || (is_signal && result->code == SIGPIPE))
        return;
    g_autofree char *program = program_of(line);
    g_autofree char *crash = crash_describe(program, result, messages);
    if (is_signal && !is_tool(program)) {
        replace(&test.messages, g_strconcat(crash, "\n", nullptr));
        return;
    }
    test.crash = g_steal_pointer(&crash);
    if (is_signal && request.pass == PASS_FINAL)
        test.backtrace = crash_backtrace(line, result->code, &(ProcessOptions){});
}

void evidence_note_signal(int number)
{
    const char *line = g_queue_peek_tail(&test.commands);
    if (line)
        note_end(line, &(ProcessResult){.end = PROCESS_SIGNALED, .code = number}, "");
}

void evidence_note_command(const char *line)
{
    if (test.spent)
        g_queue_clear_full(&test.commands, g_free);
    test.spent = false;
    replace(&test.remark, nullptr);
    if (test.commands.length == COMMAND_LIMIT)
        g_free(g_queue_pop_head(&test.commands));
    g_queue_push_tail(&test.commands, g_strdup(line));
}

void evidence_note_result(const ProcessResult *result)
{
    const char *line = g_queue_peek_tail(&test.commands);
    if (!line)
        return;
    GBytes *messages = g_bytes_get_size(result->errors) > 0 ? result->errors : result->output;
    gsize size = g_bytes_get_size(messages);
    if (size > 0)
        replace(&test.messages, g_strndup(process_text(messages), MIN(size, MESSAGE_LIMIT)));
    note_end(line, result, process_text(messages));
}

void evidence_note_comparison(const char *path, const char *explanation)
{
    if (explanation || !test.explanation)
        replace(&test.file, g_strdup(path));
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
    if (!test.crash)
        g_queue_clear_full(&test.commands, g_free);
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

char *evidence_commands(void)
{
    if (test.commands.length == 0)
        return nullptr;
    GString *script = g_string_new("cd ");
    shell_append_word(script, request.root);
    if (g_strcmp0(g_getenv("LC_ALL"), "C") == 0)
        g_string_append(script, "; export LC_ALL=C");
    for (const GList *link = test.commands.head; link; link = link->next)
        g_string_append(g_string_append_c(script, '\n'), link->data);
    return g_string_free(g_string_append_c(script, '\n'), false);
}
