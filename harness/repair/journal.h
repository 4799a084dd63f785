// Carries what an Update was shown from one process to another, in a file that only the same
// version of dotd reads.
#pragma once

#include "repair/update.h"

bool journal_save(const Update *update, const char *path, GError **error);

// Adds all that was saved in PATH.
bool journal_add(Update *update, const char *path, GError **error);

// Adds what was saved in JOURNALS, which ends in nullptr, for the files that fail in any of them.
// Paths under SAVED_ROOT, a real path, are moved to ROOT. Both may be nullptr.
bool journal_load(Update *update, const char *const *journals, const char *saved_root,
                  const char *root, GError **error);
