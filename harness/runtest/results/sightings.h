// The comparisons of one pass of an update. Each waits for its test's result, and all go into a
// journal for the process that runs the passes.
#pragma once

#include "repair/update.h"
#include "report/result.h"
#include "runtest/hook.h"

// Before a pass starts. JOURNAL must outlive it.
void sightings_plan(Round round, const char *journal);

void sightings_begin(Tcl_Interp *interp);

// The file that describes the running test: a .d file, or a source with dg directives.
typedef struct {
    char *path;
    GBytes *text; // nullptr if there is none
    char *error, *warning;
} TestHeader;

void sightings_enter_test(const char *path);
const TestHeader *sightings_test(void);

// Whether this pass has any use for such a comparison.
bool sightings_wants(bool differs);

// Returns true if the test is to be told that it matched.
bool sightings_add(const Comparison *comparison, bool differs);

// Likewise for a comparison that is a result of its own, by the name WHO.
bool sightings_add_alone(const Comparison *comparison, bool differs, const char *who);

// Settles the comparisons added since the last result. CRASH is nullptr, or names one.
void sightings_settle(const Result *result, const char *crash);

bool sightings_save(GError **error);
