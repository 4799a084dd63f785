#include "runtest/session.h"

#include "exec/spawn.h"
#include "replay/state.h"
#include "replay/trace.h"
#include "runtest/ahead/lead.h"
#include "runtest/hooks/channels.h"
#include "runtest/hooks/diff.h"
#include "runtest/hooks/exec.h"
#include "runtest/hooks/known.h"
#include "runtest/hooks/regsub.h"
#include "runtest/hooks/shortcuts.h"
#include "runtest/hooks/terminal.h"
#include "runtest/hooks/time.h"
#include "runtest/hooks/walk.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/results/repairs.h"
#include "runtest/results/results.h"
#include "runtest/select/index.h"
#include "runtest/select/rehearsal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Expect's headers are not fit for today's compilers.
int Expect_Init(Tcl_Interp *interp);

static Role *lead, *rehearsal;
static char *library; // DejaGnu's folder

static int on_exit_command(const Call *call)
{
    int status = 0;
    role_leave();
    if (call->count != 2 || Tcl_GetIntFromObj(nullptr, call->words[1], &status) != TCL_OK)
        return call_original(call);
    // A pass that ends here has not done its job.
    status =
        request.pass == PASS_FINAL ? results_exit_status(call->interp, status) : STATUS_TROUBLE;
    lead_print_statistics(lead);
    Tcl_Obj *words[] = {call->words[0], Tcl_NewIntObj(status)};
    return call_original_with(call, 2, words);
}

// The earlier passes leave no summary, so that their .sum file never looks like a result.
static int on_log_and_exit(const Call *call)
{
    role_leave();
    rehearsal_finish(rehearsal);
    if (request.pass == PASS_FINAL)
        return call_original(call);
    g_autoptr(GError) error = nullptr;
    if (request.pass != PASS_REHEARSE)
        repairs_finish(&error);
    if (!error)
        notes_save(&error);
    if (error)
        complain("%s", error->message);
    _exit(error ? STATUS_TROUBLE : EXIT_SUCCESS);
}

// By whatever path it was found.
static bool is_reading_library(Tcl_Interp *interp)
{
    static char *script;
    static bool answer;
    if (Tcl_EvalEx(interp, "::tcl::info::script", -1, 0) == TCL_OK &&
        g_strcmp0(script, Tcl_GetStringResult(interp)) != 0) {
        g_free(script);
        script = tcl_to_bytes(Tcl_GetObjResult(interp));
        g_autofree char *folder = g_path_get_dirname(script), *real = realpath(folder, nullptr);
        answer = g_strcmp0(real, library) == 0;
    }
    return answer;
}

// Each proc is looked at as it is defined. A hook that only watches goes by its name, and one that
// replaces it by its text.
static int on_proc(const Call *call)
{
    int code = call_original(call);
    if (code != TCL_OK)
        return code;
    Tcl_Interp *interp = call->interp;
    const char *name = call_word(call, 1);
    name += g_str_has_prefix(name, "::") && hook_is_global(interp) ? strlen("::") : 0;
    known_note_proc(interp, name, call_word(call, 2), call_word(call, 3));
    shortcuts_hook(interp, name);
    exec_hook(interp, name);
    diff_hook(interp, name);
    if (hook_is_global(interp)) {
        results_hook(interp, name);
        walk_hook(interp, name);
    }
    if (hook_is_global(interp) && strcmp(name, "log_and_exit") == 0)
        hook_add(interp, name, on_log_and_exit, nullptr);
    if (!is_reading_library(interp))
        walk_hook_test(interp, name, call_word(call, 2), call_word(call, 3));
    repairs_hook_proc(interp, name, call_word(call, 3));
    Tcl_ResetResult(interp);
    return TCL_OK;
}

// DejaGnu would answer Ctrl-C with a summary. The supervisor ends the run instead.
static int on_trap(const Call *call)
{
    return is_reading_library(call->interp) ? call_ignore(call) : call_original(call);
}

static void set_arguments(Tcl_Interp *interp)
{
    Tcl_Obj *list = Tcl_NewObj();
    for (guint i = 0; i < request.arguments->len; i++) {
        const char *word = request.arguments->pdata[i];
        Tcl_ListObjAppendElement(nullptr, list, tcl_from_bytes(word, strlen(word)));
    }
    Tcl_SetVar2Ex(interp, "argv", nullptr, list, TCL_GLOBAL_ONLY);
    Tcl_SetVar2Ex(interp, "argc", nullptr, Tcl_NewLongObj(request.arguments->len), TCL_GLOBAL_ONLY);
    Tcl_SetVar2Ex(interp, "argv0", nullptr, tcl_from_bytes(request.driver, strlen(request.driver)),
                  TCL_GLOBAL_ONLY);
}

void session_run(void)
{
    if (request.pass != PASS_FINAL)
        spawn_silence(STDOUT_FILENO);
    state_start_clock(request.root);
    notes_load();
    trace_open();
    terminal_hook();
    rehearsal = rehearsal_new();
    role_assume(lead = lead_new(rehearsal));
    Tcl_FindExecutable(nullptr);
    Tcl_Interp *interp = Tcl_CreateInterp();
    if (Tcl_Init(interp) == TCL_OK && Expect_Init(interp) == TCL_OK) {
        set_arguments(interp);
        g_autofree char *folder = g_path_get_dirname(request.driver);
        library = realpath(folder, nullptr);
        hook_add(interp, "proc", on_proc, nullptr);
        hook_add(interp, "trap", on_trap, nullptr);
        hook_add(interp, "exit", on_exit_command, nullptr);
        known_watch_builtins(interp);
        time_hook_builtins(interp);
        channels_hook_builtins(interp);
        regsub_hook(interp);
        exec_hook_builtins(interp);
        results_hook_builtins(interp);
        repairs_hook_builtins(interp);
        if (request_selects()) {
            tcl_state_hook_builtins(interp);
            inputs_hook_builtins(interp);
        }
        Tcl_FSEvalFile(interp, Tcl_GetVar2Ex(interp, "argv0", nullptr, TCL_GLOBAL_ONLY));
    }
    role_leave();
    // runtest.exp ends in "exit", so only an error comes here.
    const char *trace = tcl_global(interp, "errorInfo");
    complain("%s", *trace ? trace : Tcl_GetStringResult(interp));
    Tcl_Exit(EXIT_FAILURE);
}
