// --filter GLOB, which selects tests by their names and files.
#pragma once

#include <glib.h>

// Whether NAME is one of the nullptr-terminated GLOBS, or matches one.
bool filter_matches(char *const *globs, const char *name);

// Likewise for PATH, whole and from each "/" on.
bool filter_matches_tail(char *const *globs, const char *path);
