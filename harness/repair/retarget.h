// A skip passes over lines that nothing checks, and any of them may be what a step used to find.
#pragma once

#include "repair/align.h"

// Moves the difference at INDEX to the line that is most likely the step's. Returns
// false if the output does not show which that is.
bool retarget(Sides *sides, const GArray *edits, guint index);
