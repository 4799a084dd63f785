// What a build has left in its tree.
#pragma once

#include "sweep/digest.h"

// Returns the paths of all that is in TREE, one to a line.
char *products_list(const char *tree, GError **error);

// Removes from TREE's FOLDER, or from all of it if that is nullptr, what LIST does not have. Tests
// read what earlier tests left, so each run must start from the tree as it was built.
bool products_tidy(const char *tree, const char *folder, const char *list, GError **error);

// Returns a key of the files in TREE that a test can read: tools, libraries, scripts, config.h.
char *products_key(const char *tree, Digests *digests, GError **error);

// Adds to USED, one to a line, the files of the sources at SOURCE that went into TREE.
void products_add_sources(const char *tree, const char *source, GString *used);
