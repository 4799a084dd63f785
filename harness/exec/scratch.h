// Private scratch folders.
#pragma once

#include <glib.h>

// Makes a folder under $TMPDIR that only the user can enter, and returns its absolute path.
char *scratch_create(GError **error);

// Sets ERROR to say, by errno, that no folder can be made in PARENT. Returns false.
bool scratch_refuse(const char *parent, GError **error);

// Removes what is in FOLDER, and never follows a link. Returns false if something is left.
bool scratch_empty(const char *folder);

// Likewise, but leaves the empty folders along the relative path SPARED. Removing a folder and
// making it again frees and allocates disk blocks, which costs as much as a tenth of a small test.
bool scratch_reset(const char *folder, const char *spared);

// Empties FOLDER and removes it.
bool scratch_remove(const char *folder);
