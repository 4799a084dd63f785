// Edits the pattern lines of an expectation until they match new output.
#pragma once

#include "match/comparison.h"
#include "repair/draft.h"
#include "repair/unsteady.h"

// Repairs DRAFT for COMPARISON's output, whose own text is not used, and checks the result with
// the matcher. Says why in ERROR, and
// leaves DRAFT of no use, if the output must not be recorded.
bool repair_lines(Draft *draft, const Comparison *comparison, const Setting *setting,
                  GError **error);
