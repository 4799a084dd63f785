// Follows the files that the lead's Tcl opens.
#pragma once

#include "runtest/hook.h"

void channels_hook_builtins(Tcl_Interp *interp);
