// Edits the pattern lines of an expectation until they match new output.
#pragma once

#include "match/comparison.h"
#include "repair/draft.h"

// Repairs DRAFT for COMPARISON's output, whose own text is not used, and checks the result with
// the matcher. A file without patterns gets a body only if RECORD is set. Says why in ERROR, and
// leaves DRAFT of no use, if the output must not be recorded.
bool repair_lines(Draft *draft, const Comparison *comparison, const char *const *machine_paths,
                  bool record, GError **error);
