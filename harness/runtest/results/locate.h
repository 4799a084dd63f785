// Finds where in the suite the running test is written.
#pragma once

#include "runtest/hook.h"

// Returns the test's .d file if a proc on the stack was given one, and otherwise the .exp file EXP.
// Sets LINE. Returns nullptr if that file is not being read.
char *locate_test(Tcl_Interp *interp, const char *exp, guint *line);
