// The ways in which a test starts a program: DejaGnu's local_exec, and Tcl's and Expect's commands.
#pragma once

#include "runtest/hook.h"

void exec_hook_builtins(Tcl_Interp *interp);

// Call when DejaGnu has defined the proc NAME.
void exec_hook(Tcl_Interp *interp, const char *name);
