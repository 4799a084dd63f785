// Which .exp file and test is running, and whether --filter, --failed and --shard want it.
// A test is a call of a test proc or one row of it; a file's other code counts as one more.
#pragma once

#include "report/result.h"
#include "runtest/test-call.h"

// Returns whether any of the file is to run.
bool selection_enter_file(Tcl_Interp *interp, const char *path);
void selection_leave_file(void);

// Returns the file's path, or nullptr between files.
const char *selection_file(void);

// Leaves only the tests that are to run, selected or because another needs them. Returns whether
// the proc is still to be called.
bool selection_narrow(TestCall *tests);

// TEXT is nullptr for the file's other code. A table's rows are known by their results' names.
void selection_enter_test(const char *text, bool is_table);

// Whether the results given now are to be reported.
bool selection_is_shown(void);

// For the rehearsal: the keys of the current file and test, and what the options say of them.
const char *selection_file_key(void);
const char *selection_test_key(void);
bool selection_is_in_shard(void);
bool selection_failed_before(const char *name);

// Keep the record for the next --failed.
void selection_note_result(const Result *result);
void selection_save_results(void);

bool selection_had_failures(void);
bool selection_is_in_other_shards(void);
