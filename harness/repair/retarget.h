// A skip passes over lines that nothing checks, and any of them may be what a step used to find.
#pragma once

#include "repair/align.h"

// Moves the difference at INDEX to the line that is most likely the step's. Returns false if the
// output does not show which that is. A deleted skip whose target has only moved is added to
// STRAYS, an array of Edit in the order of their lines: EDIT_KEEP takes its skip along, EDIT_INSERT
// goes before the next skip, and EDIT_LEAD after it.
bool retarget(Sides *sides, const GArray *edits, guint index, GArray *strays);
