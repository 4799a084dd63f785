// C versions of DejaGnu's busiest helpers, for their common cases. The rest goes to the proc.
#pragma once

#include "runtest/hook.h"

// Call when DejaGnu has defined the proc NAME.
void shortcuts_hook(Tcl_Interp *interp, const char *name);

// Call when anyone else has.
void shortcuts_notice(Tcl_Interp *interp, const char *name, const char *body);

// Call before each .exp file. Returns whether tools run on this machine, in DejaGnu's usual way.
bool shortcuts_check_host(Tcl_Interp *interp);
