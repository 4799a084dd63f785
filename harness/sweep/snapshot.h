// The sources at one moment, as a list of files and their digests.
#pragma once

#include "sweep/digest.h"
#include "sweep/work.h"

// Where snapshots come from.
typedef struct {
    const char *root; // the user's sources
    bool has_git;
    bool holds_changes; // git has the content of each file that is not held
    const Work *work;
    Digests *digests;
    GHashTable *held; // GBytes by digest: contents that neither git nor the user's file may have
} Checkout;

typedef struct {
    const char *path; // from the root
    const char *digest;
    mode_t mode;    // 0100644, 0100755 or 0120000, as in git
    bool is_unused; // it belongs to gdb or another program that a sweep does not build
} SourceFile;

typedef struct {
    GArray *files;     // of SourceFile, in order of path
    GHashTable *index; // the same, by path
    GStringChunk *strings;
    char *configure_key; // of the files that configure reads
    char *build_key;     // of those that make reads
    char *layout_key;    // of the suites' files, and the names of the others
} Snapshot;

// Takes the user's files as they are now, with those not yet added to git. BASE is nullptr, or a
// commit's snapshot: what differs from it is then held, so that a later edit cannot reach it.
Snapshot *snapshot_of_files(Checkout *checkout, const Snapshot *base, GError **error);

Snapshot *snapshot_of_commit(Checkout *checkout, const char *commit, GError **error);

// Returns the test suites of TESTS with the rest of TOOLS.
Snapshot *snapshot_mix(const Snapshot *tools, const Snapshot *tests);

void snapshot_free(Snapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Snapshot, snapshot_free)

static inline const SourceFile *snapshot_file(const Snapshot *snapshot, guint index)
{
    return &g_array_index(snapshot->files, SourceFile, index);
}

const SourceFile *snapshot_find(const Snapshot *snapshot, const char *path);

// Returns the files of SNAPSHOT that OTHER lacks or has otherwise.
GPtrArray *snapshot_changes(const Snapshot *snapshot, const Snapshot *other);

void source_file_add_to_key(const SourceFile *file, GChecksum *key);
mode_t source_mode(const struct stat *status);
bool source_is_test(const char *path);
bool source_is_for_make(const char *path);
bool source_is_for_configure(const char *path);

const char *path_base_name(const char *path);

// Whether PATH ends in one of the SUFFIXES, which spaces separate.
bool path_has_suffix(const char *path, const char *suffixes);

// Whether NAME matches one of the nullptr-terminated GLOBS.
bool matches_any(const char *const *globs, const char *name);
