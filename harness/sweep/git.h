// Asks git about the user's checkout. Nothing here changes it.
#pragma once

#include <glib.h>

// Returns what "git ARGUMENTS" prints in ROOT. A NUL that is not counted follows it.
GBytes *git_run(const char *root, const char *const *arguments, GError **error);

// Likewise, as a string without white space at its end.
char *git_text(const char *root, const char *const *arguments, GError **error);

#define GIT_WORDS(...) ((const char *const[]){__VA_ARGS__, nullptr})

// Sets IS_TRACKED to whether git has ROOT's sources, and TYPE to the way it names blobs. Fails if
// ROOT is a checkout that git refuses to read.
bool git_examine(const char *root, bool *is_tracked, GChecksumType *type, GError **error);

// Returns the id of the commit that the user calls NAME.
char *git_resolve(const char *root, const char *name, GError **error);

// Returns COMMIT's short id and subject.
char *git_describe(const char *root, const char *commit);

// Returns a table of GBytes for the blobs IDS, by id. Uses files in the folder SCRATCH.
GHashTable *git_read_blobs(const char *root, const GPtrArray *ids, const char *scratch,
                           GError **error);
