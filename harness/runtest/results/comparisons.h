// Ends a call of regexp_diff whose answer counts: shows it to an update, and explains a mismatch.
#pragma once

#include "runtest/diff-call.h"

// With MATCH_ERROR for a VERDICT, the tree's proc decides.
int comparisons_finish(DiffCall *diff, MatchVerdict verdict);
