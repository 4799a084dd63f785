// The suites, and which source files each can read.
#pragma once

#include "sweep/snapshot.h"

constexpr guint SUITE_COUNT = 3;

// Also the names of their folders.
extern const char *const suite_names[SUITE_COUNT];

// Returns the suite whose name PATH is or starts with, or SUITE_COUNT.
guint suite_of(const char *path);

// Returns a key of SUITE's own files in SNAPSHOT and of all others that they name, or nullptr.
// The first time, that takes reading them: IS_COPIED says that the private copy holds SNAPSHOT.
char *reach_key(const Work *work, const Snapshot *snapshot, guint suite, bool is_copied,
                GError **error);

// Whether SUITE's files name PATH. False if reach_key has never been asked.
bool reach_has(const Work *work, const Snapshot *snapshot, guint suite, const char *path);
