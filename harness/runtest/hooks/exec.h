// The ways in which a test starts a program: DejaGnu's local_exec, and Tcl's and Expect's commands.
#pragma once

#include "runtest/hook.h"

void exec_hook_builtins(Tcl_Interp *interp);

// Call when the proc NAME has been defined.
void exec_hook(Tcl_Interp *interp, const char *name);
