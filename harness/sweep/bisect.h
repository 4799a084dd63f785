// Finds the commit that brought each regression.
#pragma once

#include "sweep/differences.h"
#include "sweep/farm.h"

// OLD and NEW are the tours of the commits GOOD and BAD. Prints a commit for each of DIFFERENCES
// that is worse, and for each target that no longer builds.
bool bisect_regressions(Farm *farm, Checkout *checkout, const char *good, const char *bad,
                        const Tour *old, const Tour *new, const GPtrArray *differences,
                        GError **error);
