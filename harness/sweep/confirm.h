// Makes sure of a difference before it is blamed on the user's change.
#pragma once

#include "sweep/differences.h"
#include "sweep/farm.h"

// Runs each of DIFFERENCES again on both sides, and marks those that do not repeat. Also runs the
// new tests with the old tools.
bool confirm_differences(Farm *farm, const Tour *old, const Tour *new, GPtrArray *differences,
                         GError **error);
