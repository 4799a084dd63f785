// Says in plain text how output differs from its expectation.
#pragma once

#include "match/comparison.h"

// COMPARISON gave MATCH_NO, and its text is there. Returns whole lines of valid UTF-8.
char *explain_mismatch(const Comparison *comparison);
