// Says in plain text how output differs from its expectation.
#pragma once

#include "match/comparison.h"

// Returns the aligned diff of a comparison that gave MATCH_NO, as whole lines of valid UTF-8.
char *explain_mismatch(const Comparison *given);
