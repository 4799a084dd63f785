// --update and --dry-run. A test stops at its first mismatch, so one pass finds the mismatches that
// matter, and the next calls them matches to see what else each test does.
#pragma once

#include "match/comparison.h"
#include "report/result.h"
#include "runtest/hook.h"

// Returns true if the test is to be told that it matched.
bool repairs_note_comparison(const Comparison *comparison, bool differs);

// Settles the comparisons noted since the last result. CRASH is nullptr, or names one.
void repairs_note_result(const Result *result, const char *crash);

// Writes the files, or the patch on PATCH_FD, and keeps an account for repairs_print_account.
bool repairs_finish(Tcl_Interp *interp, int patch_fd, GError **error);

// Prints what was repaired and what could not be.
void repairs_print_account(void);
