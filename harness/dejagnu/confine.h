// Keeps a scout's Tcl inside its view, silent, and away from other machines.
#pragma once

#include <tcl.h>

void confine(Tcl_Interp *interp);
