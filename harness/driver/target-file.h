// The contents of one target file. Read-only once loaded.
#pragma once

#include <glib.h>

typedef struct {
    char *value;
    GStrv condition; // the terms after "if" in the section's heading; nullptr without one
} Setting;

typedef struct TargetFile TargetFile;

// Fails, with PATH and line in ERROR, on bad syntax or an unknown section or key.
TargetFile *target_file_load(const char *path, GError **error);
void target_file_free(TargetFile *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TargetFile, target_file_free)

// Returns each Setting of KEY in sections of kind SECTION, in the file's order, or nullptr.
const GArray *target_file_find(const TargetFile *settings, const char *section, const char *key);
