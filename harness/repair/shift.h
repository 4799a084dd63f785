// Finds the changed lines that differ only because what comes before them has grown or shrunk.
#pragma once

#include "repair/align.h"

// Returns for each edit by how much the addresses in its line have moved, if that is all that is
// wrong with it and several lines have moved alike, and otherwise 0. The first difference of all is
// always 0, since it is the cause or the only sign of it.
gint64 *shift_find(Sides *sides, const GArray *edits);
