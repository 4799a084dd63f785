// Private scratch folders.
#pragma once

#include <glib.h>

// Makes a folder under $TMPDIR that only the user can enter, and returns its absolute path.
char *scratch_create(GError **error);

// Removes what is in FOLDER, and never follows a link. Returns FALSE if something is left.
gboolean scratch_empty(const char *folder);

// Likewise, and removes FOLDER too.
gboolean scratch_remove(const char *folder);
