// The contents of one target file. Read-only once loaded.
#pragma once

#include <glib.h>

typedef struct {
    char *value;
    GStrv condition; // the terms after "if" in the section's heading; NULL without one
} Setting;

typedef struct Settings Settings;

// Fails, with PATH and line in ERROR, on bad syntax or an unknown section or key.
Settings *settings_load(const char *path, GError **error);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

// Returns each Setting of KEY in sections of kind SECTION, in the file's order, or NULL.
const GArray *settings_find(const Settings *settings, const char *section, const char *key);
