// DejaGnu's log and variables.
#pragma once

#include "runtest/hook.h"

// Writes TEXT to the .log file, or with the COUNT WORDS of a send_log.
void dejagnu_log(Tcl_Interp *interp, Tcl_Obj *text);
int dejagnu_log_words(Tcl_Interp *interp, int count, Tcl_Obj *const *words);

// Returns the value of "verbose".
int dejagnu_verbosity(Tcl_Interp *interp);

// Uses up setup_xfail and its like, as a result would, for a test that is left out.
void dejagnu_skip_result(Tcl_Interp *interp);
