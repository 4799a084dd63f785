// --update: one repair of each expectation, which holds on all the targets that use it.
#pragma once

#include "sweep/differences.h"
#include "sweep/farm.h"
#include "sweep/request.h"

typedef struct {
    guint changed;    // files
    bool is_complete; // nothing was refused
    bool is_blocked;  // a target could not be asked
} Regeneration;

// Repairs the user's files for the tests that DIFFERENCES show to fail now, or without an OLD
// tour, for all that fail in NEW. A test that failed in OLD too has no say.
bool regenerate(Farm *farm, const SweepRequest *request, const Tour *old, const Tour *new,
                const GPtrArray *differences, Regeneration *outcome, GError **error);
