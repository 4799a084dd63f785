// C versions of DejaGnu's busiest helpers, for their common cases. The rest goes to the proc.
#pragma once

#include "runtest/hook.h"

// Call when the proc NAME has been defined.
void shortcuts_hook(Tcl_Interp *interp, const char *name);

// Call before each .exp file. Returns whether tools run on this machine, in DejaGnu's usual way.
bool shortcuts_check_host(Tcl_Interp *interp);
