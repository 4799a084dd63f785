// Runs one suite in a built tree, by the tree's own "make check" with dotd-runtest as its runtest.
#pragma once

#include "report/result-set.h"
#include "sweep/tree.h"

// Writes the script that make is given as RUNTEST. Call it once.
bool check_prepare(const Site *site, GError **error);

// Runs SUITE with the ARGUMENTS for dotd-runtest, and saves its results as STEM.sum and STEM.log.
// Unless IS_SELECTION, a run without results fails. The caller must have a slot.
bool check_run(const Site *site, const Tree *tree, guint suite, char *const *arguments,
               bool is_selection, const char *stem, GError **error);

// Likewise, but saves what the tests compared in the file JOURNAL, for an update.
bool check_save_outputs(const Site *site, const Tree *tree, guint suite, char *const *arguments,
                        const char *journal, GError **error);

// Reads what check_run saved.
ResultSet *check_load(const char *stem, bool with_notes, GError **error);
