// Regenerates expectations. A run shows every comparison to an Update, which then repairs the
// files that it safely can.
#pragma once

#include "match/comparison.h"
#include "repair/round.h"

#include <stdio.h>

typedef struct Update Update;

Update *update_new(const UpdateOptions *options);
void update_free(Update *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Update, update_free)

// An Update starts in ROUND_SELECTED. Once there has been a ROUND_REPEAT, no output is recorded
// that was seen only once.
void update_begin_round(Update *update, Round round);

// Notes a comparison, matching or not, that the test WHO made. VETO is nullptr, or says why this
// output must never be recorded. MACHINE_PATHS is nullptr, or lists folders of this machine that
// must not be written into a pattern. Copies what it needs; safe from several threads.
void update_observe(Update *update, const Comparison *comparison, const char *who, const char *veto,
                    const char *const *machine_paths);

// Notes that WHO failed in a way that no expectation can repair, such as a crash. PATH is nullptr,
// or a file that WHO would have compared, which is then left alone.
void update_refuse(Update *update, const char *path, const char *who, const char *why);

// The same without a file to leave alone. PLACE is the test's own "FILE:LINE", or nullptr.
void update_refuse_at(Update *update, const char *place, const char *who, const char *why);

// Returns the real paths of the files that a selected test did not match.
GStrv update_failing_paths(Update *update);

// Whether some output that would be recorded has been seen only once.
bool update_needs_repeat(Update *update);

// Repairs and writes the files, or prints the patch on PATCH. Returns how many files changed.
// The observations are then forgotten, so that another round can follow.
guint update_apply(Update *update, FILE *patch);

// Lists each refusal, the files and lines changed, and those that a person should review. Returns
// false if anything was refused.
bool update_summarize(const Update *update, FILE *stream);
