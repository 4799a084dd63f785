// The update's passes, as the hooks see them. A test stops at its first mismatch, so one pass finds
// the mismatches that matter, and the next calls them matches to see what else each test does.
#pragma once

#include "report/result.h"
#include "runtest/diff-call.h"
#include "runtest/hook.h"

void repairs_hook_builtins(Tcl_Interp *interp);

// Call when the proc NAME has been defined.
void repairs_hook_proc(Tcl_Interp *interp, const char *name, const char *body);

// Notes a comparison. Returns true if the test is to be told that it matched.
bool repairs_excuse(DiffCall *diff, bool differs);

// Settles the comparisons noted since the last result. CRASH is nullptr, or names one.
void repairs_note_result(const Result *result, const char *crash);

// Saves what the pass has seen.
bool repairs_finish(GError **error);
