// Regenerates expectations. A run shows every comparison to an Update, which then repairs the
// files that it safely can.
#pragma once

#include "match/comparison.h"

#include <stdio.h>

typedef struct Update Update;

typedef struct {
    gboolean dry_run; // print a patch for "git apply" and write nothing
    gboolean record;  // give a body to files without patterns, and create missing ones
} UpdateOptions;

Update *update_new(const UpdateOptions *options);
void update_free(Update *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Update, update_free)

// Notes a comparison, matching or not, that the test WHO made. VETO is nullptr, or says why this
// output must never be recorded. MACHINE_PATHS is nullptr, or lists folders of this machine that
// must not be written into a pattern. Copies what it needs; safe from several threads.
void update_observe(Update *update, const Comparison *comparison, const char *who, const char *veto,
                    const char *const *machine_paths);

// Notes that WHO failed in a way that no expectation can repair, such as a crash. PATH is nullptr,
// or a file that WHO would have compared, which is then left alone.
void update_refuse(Update *update, const char *path, const char *who, const char *why);

// Returns the real paths of the files that some observation did not match.
GStrv update_failing_paths(Update *update);

// Repairs and writes the files, or prints the patch on PATCH. Returns how many files changed.
// The observations are then forgotten, so that another round can follow.
guint update_apply(Update *update, FILE *patch);

// Lists each refusal, then the files and lines changed. Returns false if anything was refused.
bool update_summarize(const Update *update, FILE *stream);
