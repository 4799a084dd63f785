// Puts the results of all targets together, as the reports and "dotd compare" take them.
#pragma once

#include "sweep/differences.h"
#include "sweep/farm.h"

// Adds the results of TOUR's TARGET to SET, with the notes of failures if SET keeps notes.
// FLAKY is nullptr, or has differences whose old side is TOUR: they get their new results.
bool gather_target(ResultSet *set, const Farm *farm, const Tour *tour, guint target,
                   const GPtrArray *flaky, GError **error);

// Adds a result for TARGET's build, as if that were a test.
void gather_build(ResultSet *set, const Farm *farm, guint target, Outcome outcome,
                  const char *message);

// Marks SET as one shard of a sweep, so that "dotd report" can tell when another is missing.
void gather_shard(ResultSet *set, Shard shard);

// Returns TEXT with the user's files in place of the private copy's.
char *gather_text(const Farm *farm, const char *text);
