// Answers "did I break anything?". VERBOSE names every target of a change, however many.
#pragma once

#include "report/known.h"

// Prints what changed from OLD to NEW, by kind. Returns false if there is a regression, a new
// error, a new failure or a lost pass. If NEW keeps notes, the first failures come with theirs.
bool changes_compare(FILE *out, const ResultSet *old, const ResultSet *new, bool verbose);

// Whether such a change of one test makes a comparison fail. Either entry may be nullptr.
bool changes_is_worse(const Entry *old, const Entry *new);

// Which of a suite's tests a run set out to run.
typedef struct {
    bool partial;  // only some, so the absence of a test means nothing
    GStrv folders; // if not nullptr: the groups that ran, and those below folders of these names
    const KnownFailures *known; // the results that do not count, or nullptr
    bool shows_notes;           // as changes_compare does
} RunScope;

// Returns whether RUN is as expected. If BASELINE is not nullptr, that is changes_compare's answer
// for what is in SCOPE of the suites that ran, and this prints what is worse and which of the
// baseline's entries are stale. Without one, any ERROR line is unexpected.
bool changes_judge_run(FILE *out, const ResultSet *baseline, const ResultSet *run, RunScope scope,
                       bool verbose);
