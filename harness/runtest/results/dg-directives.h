// Shows an update the messages that dg-error and dg-warning expect, beside those that were printed.
#pragma once

#include "runtest/hook.h"

// Call when the proc NAME has been defined, in a pass of an update.
void dg_directives_hook(Tcl_Interp *interp, const char *name);
