// Guesses from a proc's text whether each call of it is a test of its own. The guess decides where
// scouts split the work and what --filter can leave out, and never what a test does.
#pragma once

#include <glib.h>

typedef enum {
    PROC_OTHER,
    PROC_REPORTER, // gives a result, and a value that its caller may need
    PROC_TEST,     // gives results and no value
    PROC_TABLE,    // likewise, for each row of its first argument
} ProcKind;

// Remembers the answer, since a proc is also known by the procs that it calls.
ProcKind proc_classify(const char *name, const char *parameters, const char *body);
