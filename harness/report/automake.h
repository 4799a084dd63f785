// Gives a run's results to Automake's parallel test harness, as a custom test driver does.
#pragma once

#include "report/result-set.h"

// What Automake tells a driver about one entry of TESTS.
typedef struct {
    const char *name;
    bool expect_failure; // it is in XFAIL_TESTS
    bool hard_errors;    // an error is not counted as a failure
    bool collect_skipped;
    bool colour;
} AutomakeTest;

typedef enum {
    RUN_AS_EXPECTED,
    RUN_UNEXPECTED,
    RUN_TROUBLE,
} RunEnd;

// Writes the .trs file to TRS and a line for each result to CONSOLE. RESULTS is nullptr if the run
// did not get as far as its summary.
void automake_write(FILE *trs, FILE *console, const AutomakeTest *test, const ResultSet *results,
                    RunEnd end);
