// Tests write a tool's messages to a file, read it and delete it, thousands of times. Some file
// systems take longer to make and free an inode than the rest of the test's Tcl takes, so the lead
// moves one inode in and out of place.
#pragma once

#include <glib.h>
#include <sys/stat.h>

// The inode waits in FOLDER. Until this is called, none is kept.
void recycle_open(const char *folder);

// Makes PATH hold CONTENTS, as "cat >" would.
bool recycle_write(const char *path, GBytes *contents);

// Removes PATH, whose lstat is STATUS, if it is the file that recycle_write made last.
bool recycle_remove(const char *path, const struct stat *status);
