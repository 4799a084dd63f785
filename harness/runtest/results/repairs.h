// --update and --dry-run. A test stops at its first mismatch, so one pass finds the mismatches that
// matter, and the next calls them matches to see what else each test does.
#pragma once

#include "runtest/hooks/hook.h"
#include "match/comparison.h"
#include "report/result.h"

// Returns TRUE if the test is to be told that it matched.
gboolean repair_note_comparison(const Comparison *comparison, gboolean differs);

// Settles the comparisons noted since the last result. CRASH is NULL, or names one.
void repair_note_result(const Result *result, const char *crash);

// Writes the files, or the patch on PATCH_FD, and keeps an account for repair_print_account.
gboolean repair_finish(Tcl_Interp *interp, int patch_fd, GError **error);

// Prints what was repaired and what could not be.
void repair_print_account(void);
