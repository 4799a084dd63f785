// The tree's regexp_diff, through which every pattern file passes.
#pragma once

#include "runtest/hook.h"

// Call when the tree has defined the proc NAME. A regexp_diff that differs from the one that
// match/ implements goes on giving its own verdicts.
void diff_hook(Tcl_Interp *interp, const char *name);
