// Turns DejaGnu's results into ours, each with what its test did. DejaGnu still writes the .sum,
// .log and .xml files; the console and the other reports are the Reporter's.
#pragma once

#include "runtest/hook.h"

void results_hook_builtins(Tcl_Interp *interp);

// Call when DejaGnu has defined the proc NAME.
void results_hook(Tcl_Interp *interp, const char *name);

// Returns the status to exit with where runtest would use STATUS, and says why if they differ.
int results_exit_status(Tcl_Interp *interp, int status);
