// The checks on an alignment as a whole, before any line of a repair is written.
#pragma once

#include "repair/align.h"

// Fails, with the line of the expectation in BLAMED or else 0, if the edits would leave the file
// checking less than they must.
// STRAYS is as for retarget.
bool soundness_check(Sides *sides, const GArray *edits, GArray *strays, guint *blamed,
                     GError **error);
