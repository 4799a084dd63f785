// Keeps a scout's Tcl inside its view, silent, and away from other machines.
#pragma once

#include <glib.h>
#include <tcl.h>

// Call in the lead, after shared_open.
bool confine_prepare(void);

void confine(Tcl_Interp *interp);
