#include "runtest/hook.h"

typedef struct Hook {
    HookFunction function;
    gconstpointer data;
    const struct Hook *next; // the hook behind this one, if any
    Tcl_ObjCmdProc *original;
    ClientData original_data;
} Hook;

static GPtrArray *all_hooks;

// Tcl finds a proc's body through its client data, which therefore cannot be made to point at
// the hook, as it does for other commands.
static GHashTable *hooks_of_procs;

static int run_hook(ClientData data, Tcl_Interp *interp, int count, Tcl_Obj *const *words)
{
    const Hook *hook = data;
    const Call call = {interp, count, words, hook->data, hook};
    return hook->function(&call);
}

static int run_proc_hook(ClientData proc, Tcl_Interp *interp, int count, Tcl_Obj *const *words)
{
    return run_hook(g_hash_table_lookup(hooks_of_procs, proc), interp, count, words);
}

void hook_add(Tcl_Interp *interp, const char *name, HookFunction function, gconstpointer data)
{
    Tcl_CmdInfo info;
    if (!Tcl_GetCommandInfo(interp, name, &info))
        return;
    if (!all_hooks) {
        all_hooks = g_ptr_array_new();
        hooks_of_procs = g_hash_table_new(nullptr, nullptr);
    }
    Hook *hook = g_new(Hook, 1);
    *hook = (Hook){function, data, nullptr, info.objProc, info.objClientData};
    g_ptr_array_add(all_hooks, hook);
    if (info.objProc == run_proc_hook)
        hook->next = g_hash_table_lookup(hooks_of_procs, info.objClientData);
    if (info.deleteProc && info.objClientData && info.deleteData == info.objClientData) {
        g_hash_table_insert(hooks_of_procs, info.objClientData, hook);
        info.objProc = run_proc_hook;
    } else {
        info.objProc = run_hook;
        info.objClientData = hook;
    }
    Tcl_SetCommandInfo(interp, name, &info);
}

void hook_add_uncompiled(Tcl_Interp *interp, const char *name, HookFunction function,
                         gconstpointer data)
{
    Tcl_CmdInfo info;
    if (!Tcl_GetCommandInfo(interp, name, &info))
        return;
    // A new command has no compiler. It takes over the old one's data.
    info.deleteProc = nullptr;
    Tcl_SetCommandInfo(interp, name, &info);
    Tcl_CreateObjCommand(interp, name, info.objProc, info.objClientData, nullptr);
    hook_add(interp, name, function, data);
}

bool hook_is_global(Tcl_Interp *interp)
{
    return Tcl_GetCurrentNamespace(interp) == Tcl_GetGlobalNamespace(interp);
}

int call_original_with(const Call *call, int count, Tcl_Obj *const *words)
{
    const Hook *hook = call->hook;
    Tcl_ResetResult(call->interp);
    return hook->next ? run_hook((ClientData)hook->next, call->interp, count, words)
                      : hook->original(hook->original_data, call->interp, count, words);
}

int call_original(const Call *call)
{
    return call_original_with(call, call->count, call->words);
}

const char *call_word(const Call *call, int index)
{
    return index < call->count ? Tcl_GetString(call->words[index]) : "";
}

int call_return(const Call *call, Tcl_Obj *value)
{
    Tcl_SetObjResult(call->interp, value);
    return TCL_OK;
}

int call_ignore(const Call *call)
{
    Tcl_ResetResult(call->interp);
    return TCL_OK;
}

int call_refuse(const Call *call)
{
    Tcl_SetObjResult(call->interp, Tcl_NewStringObj("left to the lead", -1));
    return TCL_ERROR;
}

int tcl_invoke(Tcl_Interp *interp, const char *name, Tcl_Obj *argument)
{
    Tcl_Obj *words[] = {Tcl_NewStringObj(name, -1), argument};
    return Tcl_EvalObjEx(interp, Tcl_NewListObj(argument ? 2 : 1, words), 0);
}

const char *tcl_global(Tcl_Interp *interp, const char *name)
{
    const char *value = Tcl_GetVar2(interp, name, nullptr, TCL_GLOBAL_ONLY);
    return value ? value : "";
}

char *tcl_to_bytes(Tcl_Obj *value)
{
    const char *text = Tcl_GetString(value);
    if (g_str_is_ascii(text))
        return g_strdup(text);
    Tcl_DString buffer;
    char *bytes = g_strdup(Tcl_UtfToExternalDString(nullptr, text, -1, &buffer));
    Tcl_DStringFree(&buffer);
    return bytes;
}

Tcl_Obj *tcl_from_bytes(const char *bytes, gsize length)
{
    Tcl_DString buffer;
    Tcl_ExternalToUtfDString(nullptr, bytes, (int)length, &buffer);
    Tcl_Obj *value = Tcl_NewStringObj(Tcl_DStringValue(&buffer), Tcl_DStringLength(&buffer));
    Tcl_DStringFree(&buffer);
    return value;
}
