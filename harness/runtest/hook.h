// Puts a C function in front of a Tcl command. A hooked proc is still a proc to "info" and
// "rename", and adds nothing to an error's trace. Defining it again drops the hook.
#pragma once

#include <glib.h>
#include <tcl.h>

typedef struct Call Call;
typedef int (*HookFunction)(const Call *call);

struct Call {
    Tcl_Interp *interp;
    int count; // of words, the command's name included
    Tcl_Obj *const *words;
    gconstpointer data; // as given to hook_add
    const struct Hook *hook;
};

// Does nothing if there is no command NAME. The hook added last runs first.
void hook_add(Tcl_Interp *interp, const char *name, HookFunction function, gconstpointer data);

// Likewise for a built-in command that Tcl would otherwise compile away.
void hook_add_uncompiled(Tcl_Interp *interp, const char *name, HookFunction function,
                         gconstpointer data);

// Whether a proc that is defined now goes in the global namespace.
bool hook_is_global(Tcl_Interp *interp);

// Runs what the hook stands in front of, with the same words or with others.
int call_original(const Call *call);
int call_original_with(const Call *call, int count, Tcl_Obj *const *words);

const char *call_word(const Call *call, int index);

// Sets the command's result and returns TCL_OK.
int call_return(const Call *call, Tcl_Obj *value);

// A HookFunction that does nothing.
int call_ignore(const Call *call);

// A HookFunction that raises an error, for what a scout must not do.
int call_refuse(const Call *call);

// Runs the command NAME with one argument, or with none if it is nullptr.
int tcl_invoke(Tcl_Interp *interp, const char *name, Tcl_Obj *argument);

// Returns a global variable, or "" if it is not set.
const char *tcl_global(Tcl_Interp *interp, const char *name);

// Convert between Tcl's strings and the bytes that files and programs see.
char *tcl_to_bytes(Tcl_Obj *value);
Tcl_Obj *tcl_from_bytes(const char *bytes, gsize length);
