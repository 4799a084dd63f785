// Gives the results of any snapshot on any of the targets, and does only what it has no record of.
#pragma once

#include "sweep/tour.h"

typedef struct Farm Farm;

typedef struct {
    guint jobs;
    bool fresh;          // trust no record
    guint suites;        // a bit for each that the sweep has
    GStrv filters;       // for dotd-runtest's --filter, or nullptr
    const char *timeout; // for its --timeout, or nullptr
} FarmOptions;

// TARGETS must last as long as the farm.
Farm *farm_new(Checkout *checkout, const Settings *settings, char *const *targets,
               const FarmOptions *options, GError **error);
void farm_free(Farm *farm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Farm, farm_free)

const char *farm_target(const Farm *farm, guint target);
const Checkout *farm_checkout(const Farm *farm);

// Returns a key of the targets and tests that the sweep has.
const char *farm_scope(const Farm *farm);

// Fails only if nothing can go on. What went wrong on one target is in its Visit.
bool farm_run(Farm *farm, Tour *tour, GError **error);

// Later tours are a detour from SNAPSHOT. farm_return ends it: it leaves the trees built from
// SNAPSHOT, and the detour costs the trees that took no part in it nothing at their next build.
void farm_settle(Farm *farm, const Snapshot *snapshot);
bool farm_return(Farm *farm, GError **error);

// Returns the source files that went into TARGET's build in TOUR, one to a line, or nullptr.
char *farm_sources_used(const Farm *farm, const Tour *tour, guint target);

// Says how many suites have been run, and how many reused.
void farm_count(const Farm *farm, guint *run, guint *reused);
