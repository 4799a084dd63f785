// Edits the regex of a dg-error or dg-warning in a source file until it matches a new message.
#pragma once

#include "match/comparison.h"
#include "repair/draft.h"
#include "repair/unsteady.h"

// Returns the regex that COMPARISON's directive has in TEXT, or nullptr if it cannot be read.
char *dg_message_for(const Comparison *comparison, GBytes *text);

// Like repair_lines, for a COMPARISON_DG.
bool dg_reword(Draft *draft, const Comparison *comparison, const Setting *setting, GError **error);
