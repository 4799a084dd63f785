// Gives a failed test a folder of its own, with its files and the scripts that repeat it.
#pragma once

#include "report/result.h"
#include "runtest/hook.h"
#include "runtest/results/steps.h"

// Returns the new folder for RESULT, whose test did what RECIPE says. Returns nullptr once the run
// has kept too many, or if it cannot be made.
char *keep_test(Tcl_Interp *interp, const Result *result, const Recipe *recipe);

// Returns RECIPE as lines of shell that work in the folder KEPT, or with nullptr in the suite's.
char *keep_spell(const Recipe *recipe, const char *kept);
