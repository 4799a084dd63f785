// Runs a selection on all cores, and reports its results in a fixed order.
#pragma once

#include "driver/selection.h"
#include "repair/update.h"
#include "report/reporter.h"

typedef struct {
    guint workers;
    const char *wrapper; // --wrap, or nullptr
    Update *update;      // regenerates expectations first, unless it is nullptr
} RunOptions;

typedef struct {
    guint checked; // the results that are not skips
    char *trouble; // the first reason why the machine could not run a test, or nullptr
} RunTotals;

// Gives each result to REPORTER and notes it in the selection's record of failures. With an update,
// the results are those of the files as finally written. Returns early after Ctrl-C. Fails if no
// test can start.
bool run_selection(Selection *selection, const RunOptions *options, Reporter *reporter,
                   RunTotals *totals, GError **error);
