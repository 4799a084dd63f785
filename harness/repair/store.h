// Finds and replaces expectation files on disk.
#pragma once

#include <glib.h>

// Returns PATH made absolute, with its symbolic links followed. The file itself may be missing.
char *store_real_path(const char *path);

// Returns REAL_PATH relative to the working folder, or as it is if it lies outside.
char *store_shown_path(const char *real_path);

// Returns the name under which "git apply" finds REAL_PATH: from the working folder if it is in
// there, or else from the top of its repository, or else from the root.
char *store_patch_name(const char *real_path);

// Replaces the file, which must still hold OLD, or be missing if OLD is nullptr. Whatever happens,
// it holds either OLD or NEW, and keeps its mode.
bool store_replace(const char *real_path, GBytes *old, GBytes *new, GError **error);
