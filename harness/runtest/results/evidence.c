#include "runtest/results/evidence.h"

#include "exec/crash.h"
#include "exec/shell.h"
#include "replay/state.h"
#include "runtest/ahead/scout.h"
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

void evidence_note_signal(int number)
{
    const char *line = g_queue_peek_tail(&test.commands);
    if (!line || test.crash || number == SIGPIPE)
        return;
    g_autofree char *program = program_of(line);
    const ProcessResult death = {.end = PROCESS_SIGNALED, .code = number};
    g_autofree char *how = process_describe(&death);
    if (!is_tool(program)) {
        replace(&test.messages, g_strdup_printf("%s %s\n", program, how));
        return;
    }
    test.crash = g_strdup_printf("%s %s", program, how);
    if (request.pass == PASS_FINAL)
        test.backtrace = crash_backtrace(line, number, &(ProcessOptions){});
}

// The compiler driver reports its linker's death, and gas its own, with an ordinary status.
static void note_reported_crash(const char *messages)
{
    static const char *const signs[] = {" terminated with signal ", "Internal error ("};
    for (gsize i = 0; i < G_N_ELEMENTS(signs) && !test.crash; i++) {
        const char *found = strstr(messages, signs[i]), *start = found;
        while (found && start > messages && start[-1] != '\n')
            start--;
        if (found)
            test.crash = g_strndup(start, strcspn(start, "\n"));
    }
}

void evidence_note_command(const char *line, const ProcessResult *result)
{
    if (test.spent)
        g_queue_clear_full(&test.commands, g_free);
    test.spent = false;
    replace(&test.remark, nullptr);
    if (test.commands.length == COMMAND_LIMIT)
        g_free(g_queue_pop_head(&test.commands));
    g_queue_push_tail(&test.commands, g_strdup(line));
    if (!result)
        return;
    GBytes *messages = g_bytes_get_size(result->errors) > 0 ? result->errors : result->output;
    gsize size = g_bytes_get_size(messages);
    if (size > 0) {
        replace(&test.messages,
                g_strndup(g_bytes_get_data(messages, nullptr), MIN(size, MESSAGE_LIMIT)));
        if (!process_succeeded(result))
            note_reported_crash(g_bytes_get_data(messages, nullptr));
    }
    if (result->end == PROCESS_SIGNALED) {
        evidence_note_signal(result->code);
    } else if (result->end != PROCESS_EXITED && result->end != PROCESS_NOT_STARTED && !test.crash) {
        g_autofree char *program = program_of(line), *how = process_describe(result);
        test.crash = g_strdup_printf("%s %s", program, how);
    }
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
    if (!scout_is_active())
        replace(&test.remark,
                g_strdup_printf("%.*s%.*s\n", MESSAGE_LIMIT, test.remark ? test.remark : "",
                                MESSAGE_LIMIT, remark));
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
