// Follows the lead or a scout through the suite: into each .exp file, and each call of a test proc.
#pragma once

#include "runtest/hook.h"

// Call when the proc NAME has been defined.
void walk_hook(Tcl_Interp *interp, const char *name);

// Call for one that is not DejaGnu's.
void walk_hook_test(Tcl_Interp *interp, const char *name, const char *parameters, const char *body);
