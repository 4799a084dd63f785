#include "runtest/hooks/exec.h"

#include "replay/recycle.h"
#include "runtest/ahead/lead.h"
#include "runtest/ahead/scout.h"
#include "runtest/hooks/shortcuts.h"
#include "runtest/invocation.h"
#include "runtest/results/evidence.h"
#include "runtest/results/results.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

// Takes the redirection that starts at WORDS[*INDEX], if it is one to or from a file.
static bool take_redirection(Invocation *command, int count, Tcl_Obj *const *words, int *index)
{
    g_autofree char *word = tcl_to_bytes(words[*index]);
    if (strcmp(word, "2>@1") == 0) {
        invocation_redirect(command, STDERR_FILENO, nullptr, 0);
        return *index == count - 1;
    }
    int fd = *word == '<' ? STDIN_FILENO : *word == '>' ? STDOUT_FILENO : STDERR_FILENO;
    const char *rest = word + (fd == STDERR_FILENO ? 2 : 1);
    bool appends = fd != STDIN_FILENO && *rest == '>';
    rest += appends;
    bool both = fd == STDOUT_FILENO && *rest == '&';
    rest += both;
    if (*rest == '\0' && *index == count - 1)
        return false;
    g_autofree char *path = *rest ? g_strdup(rest) : tcl_to_bytes(words[++*index]);
    invocation_redirect(command, fd, path,
                        fd == STDIN_FILENO ? O_RDONLY
                                           : O_WRONLY | O_CREAT | (appends ? O_APPEND : O_TRUNC));
    if (both)
        invocation_redirect(command, STDERR_FILENO, nullptr, 0);
    return !strchr("<@~", *path);
}

// Reads the words of a Tcl pipeline. Returns false unless it is one program in the foreground.
static bool parse_pipeline(Invocation *command, int count, Tcl_Obj *const *words)
{
    g_autoptr(GPtrArray) argv = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        const char *word = Tcl_GetString(words[i]);
        if (*word == '|' || strcmp(word, "&") == 0 || (i == 0 && strchr("-~", *word)))
            return false;
        if (*word != '<' && *word != '>' && !g_str_has_prefix(word, "2>"))
            g_ptr_array_add(argv, tcl_to_bytes(words[i]));
        else if (!take_redirection(command, count, words, &i))
            return false;
    }
    g_ptr_array_add(argv, nullptr);
    command->words.argv = (char **)g_ptr_array_free(g_steal_pointer(&argv), false);
    return command->words.argv[0] && !invocation_needs_dejagnu(command);
}

typedef enum {
    AS_EXPECT_PIPE, // drops NULs
    AS_EXPECT_TERMINAL,
    AS_TCL_CHANNEL, // reads CR and CRLF as LF
} Reading;

static Tcl_Obj *read_as(Reading reading, GBytes *output)
{
    gsize size;
    const char *bytes = g_bytes_get_data(output, &size);
    g_autoptr(GString) text = g_string_sized_new(size);
    for (gsize i = 0; i < size; i++) {
        if (reading == AS_TCL_CHANNEL && bytes[i] == '\r') {
            i += i + 1 < size && bytes[i + 1] == '\n';
            g_string_append_c(text, '\n');
        } else if (reading == AS_EXPECT_TERMINAL && bytes[i] == '\n') {
            g_string_append(text, "\r\n");
        } else if (reading == AS_TCL_CHANNEL || bytes[i] != '\0') {
            g_string_append_c(text, bytes[i]);
        }
    }
    return tcl_from_bytes(text->str, text->len);
}

static int signal_named(const char *name)
{
    for (int number = 1; number < NSIG; number++) {
        if (strcmp(Tcl_SignalId(number), name) == 0)
            return number;
    }
    return 0;
}

// For what only the real command can do. A scout cannot watch that, and gives up.
static int leave_to_original(const Call *call, const char *line)
{
    if (scout_is_active())
        return scout_refuse(call);
    evidence_note_command(line, nullptr);
    lead_set_busy(true);
    int code = call_original(call);
    lead_set_busy(false);
    return code;
}

static int exec_originally(const Call *call)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    for (int i = 1; i < call->count; i++)
        g_string_append_printf(line, "%s%s", i > 1 ? " " : "", call_word(call, i));
    int code = leave_to_original(call, line->str);
    const char *killed = strstr(Tcl_GetStringResult(call->interp), "child killed: ");
    for (int number = 1; code == TCL_ERROR && killed && number < NSIG; number++) {
        if (strcmp(killed + strlen("child killed: "), Tcl_SignalMsg(number)) == 0)
            evidence_note_signal(number);
    }
    return code;
}

static bool run_rm(const Invocation *command)
{
    char *const *argv = command->words.argv;
    if (command->words.redirections || strcmp(argv[0], "rm") != 0 || g_strcmp0(argv[1], "-f") != 0)
        return false;
    for (argv += 2; *argv; argv++) {
        if (**argv == '-' || !shortcuts_remove(*argv))
            return false;
    }
    return true;
}

// Gives the result and the error that Tcl's exec would.
static int finish_exec(const Call *call, const ProcessResult *result)
{
    Tcl_Obj *text = read_as(AS_TCL_CHANNEL, result->output);
    bool complained = g_bytes_get_size(result->errors) > 0;
    if (complained) {
        Tcl_Obj *errors = read_as(AS_TCL_CHANNEL, result->errors);
        Tcl_AppendObjToObj(text, errors);
        Tcl_DecrRefCount(errors);
    }
    if (result->end == PROCESS_SIGNALED) {
        const char *message = Tcl_SignalMsg(result->code);
        Tcl_SetErrorCode(call->interp, "CHILDKILLED", "0", Tcl_SignalId(result->code), message,
                         nullptr);
        if (!complained)
            Tcl_AppendPrintfToObj(text, "child killed: %s\n", message);
    } else if (!process_succeeded(result)) {
        g_autofree char *status = g_strdup_printf("%d", result->code);
        Tcl_SetErrorCode(call->interp, "CHILDSTATUS", "0", status, nullptr);
        if (!complained)
            Tcl_AppendToObj(text, "child process exited abnormally", -1);
    }
    int length;
    const char *bytes = Tcl_GetStringFromObj(text, &length);
    if (length > 0 && bytes[length - 1] == '\n')
        Tcl_SetObjLength(text, length - 1);
    Tcl_SetObjResult(call->interp, text);
    return complained || !process_succeeded(result) ? TCL_ERROR : TCL_OK;
}

static int on_exec(const Call *call)
{
    g_auto(Invocation) command = {};
    if (!parse_pipeline(&command, call->count - 1, call->words + 1))
        return exec_originally(call);
    if (run_rm(&command))
        return call_ignore(call);
    g_auto(ProcessResult) result = invocation_run(&command);
    return result.end == PROCESS_NOT_STARTED ? exec_originally(call) : finish_exec(call, &result);
}

static bool write_output(const char *path, GBytes *output)
{
    if (g_bytes_get_size(output) == 0 && scout_clear(path, true))
        return true;
    char buffer[PATH_MAX];
    path = scout_path(path, USE_REPLACE, buffer);
    return path && recycle_write(path, output);
}

// Whether LINE itself writes to PATH, at the same time as tee does.
static bool also_writes(const char *line, const char *path)
{
    for (const char *found = line; *path && (found = strstr(found, path)); found++) {
        const char *before = found;
        while (before > line && before[-1] == ' ')
            before--;
        if (before > line && strchr(">=o", before[-1]) && strchr(" }", found[strlen(path)]))
            return true;
    }
    return false;
}

static int return_status(const Call *call, int status, Tcl_Obj *output)
{
    Tcl_Obj *pair[] = {Tcl_NewIntObj(status), output};
    return call_return(call, Tcl_NewListObj(2, pair));
}

static int finish_local_exec(const Call *call, const ProcessResult *result, Reading reading,
                             const char *output_path)
{
    bool succeeded = process_succeeded(result);
    Tcl_Obj *text = read_as(reading, result->output);
    Tcl_IncrRefCount(text);
    results_log(call->interp, text);
    if (result->end == PROCESS_TIMED_OUT || result->end == PROCESS_FLOODED) {
        g_autofree char *how = process_describe(result);
        tcl_invoke(call->interp, "warning", Tcl_ObjPrintf("program %s", how));
    }
    // Only now, so a command that reads the same file always gets there first. With tee it usually
    // does.
    if (*output_path)
        succeeded &= write_output(output_path, result->output);
    if (shortcuts_verbosity(call->interp) > 0)
        tcl_invoke(call->interp, "verbose",
                   Tcl_ObjPrintf("output is %s status %d", Tcl_GetString(text), !succeeded));
    return_status(call, !succeeded, *output_path ? Tcl_NewObj() : text);
    Tcl_DecrRefCount(text);
    return TCL_OK;
}

// local_exec COMMAND INPUT OUTPUT TIMEOUT. With an input it runs "COMMAND < INPUT |& tee OUTPUT",
// or "|& cat". With no files it uses a terminal, which programs can tell, so that stays Expect's.
static int on_local_exec(const Call *call)
{
    g_auto(Invocation) command = {.merge_errors = true};
    const char *line = call_word(call, 1), *input = call_word(call, 2);
    int count;
    Tcl_Obj **words;
    if (call->count != 5 ||
        Tcl_GetDoubleFromObj(nullptr, call->words[4], &command.timeout) != TCL_OK ||
        command.timeout == 0 ||
        Tcl_ListObjGetElements(nullptr, call->words[1], &count, &words) != TCL_OK ||
        !parse_pipeline(&command, count, words))
        return leave_to_original(call, line);
    g_autofree char *output = tcl_to_bytes(call->words[3]);
    command.is_estimate = strcmp(input, "/dev/null") != 0 || also_writes(line, output) ||
                          command.words.redirections || strpbrk(output, " \t\n\\{\"") ||
                          *output == '-';
    if (command.is_estimate && !scout_is_active()) {
        g_autoptr(GBytes) nothing = g_bytes_new("", 0);
        return invocation_pretend(&command) && (!*output || write_output(output, nothing))
                   ? return_status(call, 0, Tcl_NewObj())
                   : leave_to_original(call, line);
    }
    g_auto(ProcessResult) result = invocation_run(&command);
    if (result.end == PROCESS_NOT_STARTED)
        return scout_is_active() ? return_status(call, -1, Tcl_NewObj())
                                 : leave_to_original(call, line);
    return finish_local_exec(call, &result, *input ? AS_EXPECT_PIPE : AS_EXPECT_TERMINAL, output);
}

static int on_system(const Call *call)
{
    if (!scout_is_active() || call->count != 2)
        return leave_to_original(call, call_word(call, 1));
    const char *argv[] = {"sh", "-c", call_word(call, 1), nullptr};
    g_auto(Invocation) command = {.words.argv = g_strdupv((char **)argv), .is_estimate = true};
    g_auto(ProcessResult) result = invocation_run(&command);
    return process_succeeded(&result) ? call_ignore(call) : TCL_ERROR;
}

// Expect's wait gives "PID ID 0 0 CHILDKILLED SIGNAL MESSAGE" after a crash.
static int on_wait(const Call *call)
{
    int code = call_original(call);
    g_auto(GStrv) words = g_strsplit(Tcl_GetStringResult(call->interp), " ", 7);
    if (code == TCL_OK && g_strv_length(words) == 7 && strcmp(words[4], "CHILDKILLED") == 0 &&
        signal_named(words[5]) != SIGHUP)
        evidence_note_signal(signal_named(words[5]));
    return code;
}

void exec_hook_builtins(Tcl_Interp *interp)
{
    hook_add(interp, "exec", on_exec, nullptr);
    hook_add(interp, "system", on_system, nullptr);
    hook_add(interp, "wait", on_wait, nullptr);
}

void exec_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "local_exec") == 0)
        hook_add(interp, name, on_local_exec, nullptr);
}
