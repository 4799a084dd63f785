// Answers "did I break anything?". VERBOSE names every target of a change, however many.
#pragma once

#include "report/result-set.h"

// Prints what changed from OLD to NEW, by kind. Returns FALSE if there is a regression, a new
// failure or a lost pass.
gboolean changes_compare(FILE *out, const ResultSet *old, const ResultSet *new, gboolean verbose);

// Returns whether RUN is as expected. If BASELINE is not NULL, that is changes_compare's answer
// for the suites that ran, or with PARTIAL for the tests that ran, and this prints what is worse
// and which of the baseline's entries are stale.
gboolean changes_judge_run(FILE *out, const ResultSet *baseline, const ResultSet *run,
                           gboolean partial, gboolean verbose);
