// Carries what an Update was shown from one process to another, in a file that only the same
// version of dotd reads.
#pragma once

#include "repair/update.h"

bool journal_save(const Update *update, const char *path, GError **error);

// Adds all that was saved in PATH.
bool journal_add(Update *update, const char *path, GError **error);

typedef enum {
    JOURNAL_WANTED,  // its mismatch makes a file one to repair
    JOURNAL_COUNTED, // a repair must hold for it, but it starts none
    JOURNAL_IGNORED, // only its matches count
} JournalRole;

// INDEX is that of the journal. TEST is the name in the .sum file, without " on TRIPLET".
typedef JournalRole (*JournalChooser)(guint index, const char *test, gpointer data);

// Adds what was saved in JOURNALS, which ends in nullptr, for the files that fail in any of them.
// Paths under SAVED_ROOT, a real path, are moved to ROOT. Both may be nullptr. Without
// CHOOSE, every test is wanted.
bool journal_load(Update *update, const char *const *journals, const char *saved_root,
                  const char *root, JournalChooser choose, gpointer data, GError **error);
