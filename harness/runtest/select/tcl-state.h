// What an .exp file leaves in the interpreter for later files: variables and procs.
#pragma once

#include "runtest/hook.h"

// The variables that changed, the definitions, and the variables' digest afterwards.
#define TCL_STATE_CHANGES "(a(aymay)aayt)"

void tcl_state_hook_builtins(Tcl_Interp *interp);

// Reads the variables again. Call it after any Tcl that ran outside tcl_state_watch.
void tcl_state_refresh(Tcl_Interp *interp);

guint64 tcl_state_digest(void);

void tcl_state_watch(Tcl_Interp *interp);

// Returns the changes since then, or nullptr if tcl_state_apply could not make them all.
GVariant *tcl_state_take_changes(Tcl_Interp *interp);

void tcl_state_apply(Tcl_Interp *interp, GVariant *changes);
