// Lints files and folders, with the checks that need more than one file.
#pragma once

#include <glib.h>

// Lints the files in PATHS, the expectations in its folders, and those that their headers name.
// Appends a line for each finding. Fails if a path cannot be read or holds no expectation.
bool lint_paths(const char *const *paths, GString *findings, GError **error);
