// Tells when two tests fail with the same change.
#pragma once

#include "report/result.h"

// Returns what RESULT's diff changes, without where: the words that went and those that came.
// Returns nullptr if its detail is no diff.
char *diff_gist(const Result *result);
