// Runs one test on one toolchain, from its header to its verdicts.
#pragma once

#include "driver/attempt.h"

typedef struct {
    const char *folder;  // an empty scratch folder but for an empty tmpdir/
    const char *wrapper; // see Attempt
    StandbySet *standby;
    Update *update;
    bool keeps_passes; // see Attempt
} Workplace;

// Returns an array of Verdict, which is empty if the test is skipped without a result. Leaves its
// files in the folder.
GPtrArray *testcase_run(const TestFile *file, Toolchain *toolchain, const Workplace *workplace);
