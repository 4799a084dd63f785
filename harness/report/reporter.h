// Takes a run's results in their final order, and feeds the terminal and each report file.
// One thread at a time.
#pragma once

#include "report/report-files.h"
#include "report/tally.h"

typedef struct Reporter Reporter;

// TOOL is the name in the .sum file's headings. Fails before any test runs if a report cannot be
// written or the baseline cannot be read.
Reporter *reporter_new(const ReportOptions *options, const char *tool, FILE *console,
                       GError **error);

// Without reporter_finish, as after Ctrl-C, this leaves no report that looks complete.
void reporter_free(Reporter *reporter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reporter, reporter_free)

// Marks the .sum file as one shard of a run, so that a merge can tell when another is missing.
void reporter_set_shard(Reporter *reporter, Shard shard);

// Says that the user named whole folders or .exp files: the nullptr-terminated PATHS. The
// baseline's tests in other places are then not lost passes, but one that has vanished from these
// is.
void reporter_set_paths(Reporter *reporter, char *const *paths);

// Marks the .sum file as that of a run in which the user selected single tests.
void reporter_set_partial(Reporter *reporter);

// Gives the shell line that runs the failures again.
void reporter_set_rerun(Reporter *reporter, const char *line);

// Makes the run one of TALLY's rounds. Before the last, only what is new is shown; in the last,
// each test counts with its worst result. TALLY may be nullptr, and must outlive the reporter.
void reporter_set_tally(Reporter *reporter, Tally *tally);

// The results that follow are those of TARGET.
void reporter_begin_target(Reporter *reporter, const char *target, const char *triplet);

// Says which tool, at which version, the current target tested.
void reporter_add_tool(Reporter *reporter, const char *path, const char *version);

// Call reporter_begin_target first. RESULT's strings are not needed afterwards. Returns the
// outcome that counts.
Outcome reporter_add(Reporter *reporter, const Result *result);

// Whether RESULT would be shown in full: it is unexpected, and neither known nor seen in an earlier
// round.
bool reporter_is_news(const Reporter *reporter, const Result *result);

// Returns the kept folder of the first failure, or else the last that any result had, or nullptr.
const char *reporter_kept(const Reporter *reporter);

// Takes any other LINE that the run adds to its .sum file while it is in GROUP.
void reporter_add_line(Reporter *reporter, const char *group, const char *line);

// Updates the progress line, if the console is a terminal. TOTAL is 0 when it is not known.
void reporter_progress(Reporter *reporter, guint done, guint total);

// Prints the totals, by target if there were several, and writes the reports. PARTIAL says that
// only some tests were selected, so the baseline's others are not lost passes. Sets AS_EXPECTED,
// by the baseline and the known failures if there are any. Fails if a report cannot be written.
bool reporter_finish(Reporter *reporter, bool partial, bool *as_expected, GError **error);
