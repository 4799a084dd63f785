// Knows output that is no expectation: a tool's report of its own fault, or of a missing input.
#pragma once

#include "match/comparison.h"

// Fails, quoting the line, if the output has such a report and the file does not ask for it.
bool unfit_check(const Comparison *comparison, GError **error);
