// The commands by which Tcl lets time pass, or looks at it.
#pragma once

#include "runtest/hook.h"

void time_hook_builtins(Tcl_Interp *interp);
