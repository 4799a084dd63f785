// Points a scout's Tcl at its view, silences it, and keeps it away from other machines.
#pragma once

#include "runtest/hook.h"

// Call in the lead, after shared_open.
bool confine_prepare(void);

void confine(Tcl_Interp *interp);
