#include "runtest/hooks/exec.h"

#include "match/text.h"
#include "runtest/dejagnu.h"
#include "runtest/hooks/known.h"
#include "runtest/results/evidence.h"
#include "runtest/role.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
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
    return command->words.argv[0] != nullptr;
}

typedef enum {
    AS_EXPECT_PIPE,     // drops NULs
    AS_EXPECT_TERMINAL, // with CRLF, also where a guess was made without a terminal
    AS_TCL_CHANNEL,     // reads CR and CRLF as LF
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
        } else if (reading == AS_EXPECT_TERMINAL && bytes[i] == '\n' &&
                   (i == 0 || bytes[i - 1] != '\r')) {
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

static int run_command(const CommandCall *command)
{
    Role *role = role_current();
    return role->run_command(role, command);
}

static GBytes *bytes_of(Tcl_Obj *text)
{
    Tcl_IncrRefCount(text);
    char *bytes = tcl_to_bytes(text);
    Tcl_DecrRefCount(text);
    return g_bytes_new_take(bytes, strlen(bytes));
}

// Reads an error code such as "CHILDSTATUS PID 1". Takes OUTPUT.
static ProcessResult result_of(const char *error_code, GBytes *output)
{
    ProcessResult result = {.output = output, .errors = g_bytes_new("", 0)};
    g_auto(GStrv) words = g_strsplit(error_code, " ", 4);
    if (g_strv_length(words) >= 3 && strcmp(words[0], "CHILDKILLED") == 0) {
        result.end = PROCESS_SIGNALED;
        result.code = signal_named(words[2]);
    } else if (g_strv_length(words) >= 3 && strcmp(words[0], "CHILDSTATUS") == 0) {
        result.code = (int)strtol(words[2], nullptr, 10);
    }
    return result;
}

static ProcessResult read_back_exec(const CommandCall *command, int code)
{
    Tcl_Interp *interp = command->call->interp;
    GBytes *text = bytes_of(Tcl_GetObjResult(interp));
    if (code != TCL_ERROR)
        return result_of("", text);
    // Asking would start the error's trace, and change its wording.
    Tcl_InterpState state = Tcl_SaveInterpState(interp, code);
    Tcl_Obj *options = Tcl_GetReturnOptions(interp, code), *error_code = nullptr;
    Tcl_Obj *key = Tcl_NewStringObj("-errorcode", -1);
    Tcl_DictObjGet(nullptr, options, key, &error_code);
    ProcessResult result = result_of(error_code ? Tcl_GetString(error_code) : "", text);
    Tcl_DecrRefCount(key);
    Tcl_DecrRefCount(options);
    Tcl_RestoreInterpState(interp, state);
    return result;
}

static Tcl_Obj *text_of_exec(const ProcessResult *result)
{
    Tcl_Obj *text = read_as(AS_TCL_CHANNEL, result->output);
    if (g_bytes_get_size(result->errors) > 0) {
        Tcl_Obj *errors = read_as(AS_TCL_CHANNEL, result->errors);
        Tcl_AppendObjToObj(text, errors);
        Tcl_DecrRefCount(errors);
    } else if (!process_succeeded(result)) {
        Tcl_AppendToObj(text, "child process exited abnormally", -1);
    }
    int length;
    const char *bytes = Tcl_GetStringFromObj(text, &length);
    if (length > 0 && bytes[length - 1] == '\n')
        Tcl_SetObjLength(text, length - 1);
    return text;
}

static GBytes *render_exec(const CommandCall *, const ProcessResult *result)
{
    return bytes_of(text_of_exec(result));
}

// Only a program that exited has a record, so a signal is no more than a scout's guess here.
static int deliver_exec(const CommandCall *command, const ProcessResult *result)
{
    Tcl_Interp *interp = command->call->interp;
    Tcl_SetObjResult(interp, text_of_exec(result));
    if (process_succeeded(result))
        return g_bytes_get_size(result->errors) > 0 ? TCL_ERROR : TCL_OK;
    g_autofree char *status = g_strdup_printf("%d", result->code);
    Tcl_SetErrorCode(interp, "CHILDSTATUS", "0", status, nullptr);
    return TCL_ERROR;
}

static char *join_words(const Call *call)
{
    GString *line = g_string_new(nullptr);
    for (int i = 1; i < call->count; i++)
        g_string_append_printf(line, "%s%s", i > 1 ? " " : "", call_word(call, i));
    return g_string_free(line, false);
}

// A suite may bring an rm of its own.
static bool is_systems_rm(void)
{
    static char *checked_path;
    static bool answer;
    if (g_strcmp0(checked_path, g_getenv("PATH")) != 0) {
        g_free(checked_path);
        checked_path = g_strdup(g_getenv("PATH"));
        g_autofree char *program = g_find_program_in_path("rm");
        answer = g_strcmp0(program, "/usr/bin/rm") == 0 || g_strcmp0(program, "/bin/rm") == 0;
    }
    return answer;
}

static bool run_rm(const Invocation *invocation)
{
    char *const *argv = invocation->words.argv;
    if (invocation->words.redirections || strcmp(argv[0], "rm") != 0 ||
        g_strcmp0(argv[1], "-f") != 0 || !is_systems_rm())
        return false;
    for (char *const *word = argv + 2; *word; word++) {
        if (**word == '-')
            return false;
    }
    Role *role = role_current();
    for (argv += 2; *argv; argv++) {
        if (!role->remove_file(role, *argv, false))
            return false;
    }
    return true;
}

static int on_exec(const Call *call)
{
    g_auto(Invocation) invocation = {.is_tcls = true};
    bool is_one = parse_pipeline(&invocation, call->count - 1, call->words + 1);
    if (is_one && run_rm(&invocation))
        return call_ignore(call);
    g_autofree char *line = is_one ? invocation_line(&invocation) : join_words(call);
    return run_command(&(CommandCall){call, line, is_one ? &invocation : nullptr, nullptr,
                                      deliver_exec, render_exec, read_back_exec});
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

// With neither an input nor an output, local_exec uses a terminal.
static bool uses_terminal(const Call *call)
{
    return call->count == 5 && !*call_word(call, 2) && !*call_word(call, 3);
}

static Reading reading_of(const CommandCall *command)
{
    return uses_terminal(command->call) ? AS_EXPECT_TERMINAL : AS_EXPECT_PIPE;
}

// Such a command is evaluated as a script, and its words are passed on in Tcl's own encoding.
static bool is_plain_spawn(const Call *call)
{
    const char *line = call_word(call, 1);
    return g_str_is_ascii(line) && !strpbrk(line, "$[;\n\\{}") &&
           !Tcl_GetVar(call->interp, "stty_init", TCL_GLOBAL_ONLY);
}

static bool is_plain_pipeline(const Call *call, const char *output)
{
    return strcmp(call_word(call, 2), "/dev/null") == 0 &&
           !also_writes(call_word(call, 1), output) && !strpbrk(output, " \t\n\\{\"<>|&") &&
           *output != '-' &&
           (!g_str_has_prefix(output, "/dev/") || strcmp(output, "/dev/null") == 0);
}

static GBytes *render_local_exec(const CommandCall *command, const ProcessResult *result)
{
    return command->output_path ? g_bytes_ref(result->output)
                                : bytes_of(read_as(reading_of(command), result->output));
}

static int deliver_local_exec(const CommandCall *command, const ProcessResult *result)
{
    const Call *call = command->call;
    bool succeeded = process_succeeded(result);
    Tcl_Obj *text = read_as(reading_of(command), result->output);
    Tcl_IncrRefCount(text);
    if (uses_terminal(call))
        dejagnu_log(call->interp, Tcl_ObjPrintf("spawn -ignore SIGHUP %s\r\n", command->line));
    dejagnu_log(call->interp, text);
    Role *role = role_current();
    if (command->output_path)
        succeeded &= role->write_file(role, command->output_path, result->output);
    if (dejagnu_verbosity(call->interp) > 0)
        tcl_invoke(call->interp, "verbose",
                   Tcl_ObjPrintf("output is %s status %d", Tcl_GetString(text), !succeeded));
    Tcl_Obj *pair[] = {Tcl_NewIntObj(!succeeded), command->output_path ? Tcl_NewObj() : text};
    call_return(call, Tcl_NewListObj(2, pair));
    Tcl_DecrRefCount(text);
    return TCL_OK;
}

typedef struct {
    CommandCall command;
    char *earlier_error; // the errorCode from before the call
    gint64 deadline;
} LocalExec;

// Takes BYTES, and returns them with a NUL after.
static GBytes *terminated(GBytes *bytes)
{
    gsize size;
    char *data = g_bytes_unref_to_data(bytes, &size);
    data = g_realloc(data, size + 1);
    data[size] = '\0';
    return g_bytes_new_take(data, size);
}

static ProcessResult read_back_local_exec(const CommandCall *command, int code)
{
    const LocalExec *local = (const LocalExec *)command;
    Tcl_Interp *interp = command->call->interp;
    Tcl_Obj **pair;
    int count;
    if (code != TCL_OK ||
        Tcl_ListObjGetElements(nullptr, Tcl_GetObjResult(interp), &count, &pair) != TCL_OK ||
        count != 2)
        return result_of("", g_bytes_new("", 0));
    GBytes *text = command->output_path && g_file_test(command->output_path, G_FILE_TEST_IS_REGULAR)
                       ? text_read(command->output_path, nullptr)
                       : nullptr;
    bool failed = strcmp(Tcl_GetString(pair[0]), "0") != 0;
    const char *error_code = tcl_global(interp, "errorCode");
    ProcessResult result =
        result_of(failed && strcmp(error_code, local->earlier_error) != 0 ? error_code : "",
                  terminated(text ? text : bytes_of(pair[1])));
    if (failed && g_get_monotonic_time() >= local->deadline)
        result.end = PROCESS_TIMED_OUT;
    else if (failed && process_succeeded(&result))
        result.code = 1;
    return result;
}

// local_exec COMMAND INPUT OUTPUT TIMEOUT. With an input it runs "COMMAND < INPUT |& tee OUTPUT",
// or "|& cat".
static int on_local_exec(const Call *call)
{
    g_auto(Invocation) invocation = {.merge_errors = true, .needs_terminal = uses_terminal(call)};
    int count;
    Tcl_Obj **words;
    bool is_one = call->count == 5 &&
                  Tcl_GetDoubleFromObj(nullptr, call->words[4], &invocation.timeout) == TCL_OK &&
                  invocation.timeout > 0 &&
                  Tcl_ListObjGetElements(nullptr, call->words[1], &count, &words) == TCL_OK &&
                  parse_pipeline(&invocation, count, words);
    g_autofree char *output = call->count == 5 ? tcl_to_bytes(call->words[3]) : g_strdup("");
    g_autofree char *line = is_one ? invocation_line(&invocation) : g_strdup(call_word(call, 1));
    invocation.is_estimate =
        !call->data || !known_are(KNOWN_LOCAL_EXEC | KNOWN_CLOSE_WAIT_PROGRAM | KNOWN_VERBOSE) ||
        !is_one || invocation.words.redirections ||
        !(invocation.needs_terminal ? is_plain_spawn(call) : is_plain_pipeline(call, output));
    g_autofree char *earlier_error = g_strdup(tcl_global(call->interp, "errorCode"));
    const LocalExec local = {
        {call, line, is_one ? &invocation : nullptr, *output ? output : nullptr, deliver_local_exec,
         render_local_exec, read_back_local_exec},
        earlier_error,
        invocation.timeout > 0
            ? g_get_monotonic_time() + (gint64)(invocation.timeout * G_USEC_PER_SEC)
            : G_MAXINT64};
    return run_command(&local.command);
}

static int on_system(const Call *call)
{
    const char *argv[] = {"sh", "-c", call_word(call, 1), nullptr};
    g_auto(Invocation) invocation = {
        .words.argv = g_strdupv((char **)argv), .is_tcls = true, .is_estimate = true};
    g_autofree char *line = join_words(call);
    return run_command(&(CommandCall){call, line, call->count == 2 ? &invocation : nullptr, nullptr,
                                      deliver_exec, render_exec, read_back_exec});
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
    hook_add(interp, "exp_system", on_system, nullptr);
    hook_add(interp, "wait", on_wait, nullptr);
}

void exec_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "local_exec") == 0)
        hook_add(interp, name, on_local_exec,
                 GINT_TO_POINTER(hook_is_global(interp) && known_are(KNOWN_LOCAL_EXEC)));
}
