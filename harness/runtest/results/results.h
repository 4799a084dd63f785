// Turns DejaGnu's results into ours, each with what its test did. DejaGnu still writes the .sum,
// .log and .xml files; the console and the other reports are the Reporter's.
#pragma once

#include "runtest/hook.h"

void results_hook_builtins(Tcl_Interp *interp);

// Call when DejaGnu has defined the proc NAME.
void results_hook(Tcl_Interp *interp, const char *name);

// Writes TEXT to the .log file.
void results_log(Tcl_Interp *interp, Tcl_Obj *text);

// Uses up setup_xfail and its like, as a result would, for a test that is left out.
void results_skip(Tcl_Interp *interp);

// Returns the status to exit with where runtest would use STATUS, and says why if they differ.
int results_exit_status(Tcl_Interp *interp, int status);
