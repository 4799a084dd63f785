// One call of a test proc, which is one test or a table of them.
#pragma once

#include "replay/place.h"
#include "runtest/hook.h"

typedef struct {
    const Call *call;
    Place place;
    Tcl_Obj *table; // the rows that are to run, or nullptr
    int count;
} TestCall;

// Returns nullptr unless it is a table.
Tcl_Obj *test_call_row(const TestCall *tests, int index);

// Returns the call's words, with that one row for the table.
char *test_call_text(const TestCall *tests, int index);

// Returns a hash of the call and the environment, which tells whether a scout is on the lead's way.
guint64 test_call_signature(const TestCall *tests);

// Returns the .d file that the call would name if it were a dump test, from $srcdir.
char *test_call_dump_file(const TestCall *tests);

// Runs the proc on one row, or on those that "table" has left.
int test_call_run_one(const TestCall *tests, int index);
int test_call_run_table(const TestCall *tests);
