// What is asked of the targets for one snapshot, and what they gave.
#pragma once

#include "report/result-set.h"
#include "sweep/reach.h"
#include "sweep/tree.h"

// One suite on one target.
typedef struct {
    bool is_wanted;
    GHashTable *files; // the .exp files to run, by their paths in the suite; nullptr for all

    ResultSet *results; // without notes; nullptr if the suite did not run
    char *stem;         // for check_load, or in a tour that saves outputs the path of those
    char *problem;      // why there are no results, although the tools were built
    bool is_reused;
} Run;

typedef struct {
    bool is_wanted; // it is built, even if none of its suites is wanted
    Build build;
    Run runs[SUITE_COUNT];
} Visit;

// A pass over the targets with one snapshot. Mark what is wanted, and call farm_run.
typedef struct {
    const Snapshot *snapshot;
    const char *title;
    bool is_reference;        // the user's change is not in it, so it is forgiven its warnings
    bool is_repeat;           // its results are recorded apart from those of the first run
    bool saves_outputs;       // for an update, and not results
    const GPtrArray *watched; // SourceFiles whose use to notice, or nullptr
    guint count;
    Visit visits[]; // one for each of the farm's targets
} Tour;

Tour *tour_new(guint count, const Snapshot *snapshot, const char *title);
void tour_free(Tour *tour);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tour, tour_free)

// Asks for SUITE on TARGET: the .exp file FILE, or all of them if it is nullptr.
void tour_want(Tour *tour, guint target, guint suite, const char *file);

// Returns the first thing that went wrong in VISIT and says nothing of the sources, or nullptr.
const char *visit_trouble(const Visit *visit);

// Whether the tools were built, and SUITE was wanted and either ran or is not among them.
bool visit_has_answer(const Visit *visit, guint suite);
