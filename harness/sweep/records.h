// What is remembered of builds and runs, and by which keys.
#pragma once

#include "sweep/tree.h"

// Remembers a build that was done, or that configure refused. A failure is tried again each time,
// since its cause may be a missing package. A record that cannot be written costs only time.
void record_save_build(const Site *site, const Tree *tree, const Tree *shared,
                       const Snapshot *snapshot, const Build *build);

bool record_load_build(const Site *site, const Tree *tree, const Snapshot *snapshot, Build *build);

// Returns the source files that went into the build, one to a line, or nullptr.
char *record_load_sources(const Site *site, const Tree *tree, const Snapshot *snapshot);

// Returns the stem for check_run. REACH is the key of the suite's sources.
char *record_of_run(const Site *site, const Tree *tree, const Build *build, const char *reach,
                    char *const *arguments, bool is_repeat);
