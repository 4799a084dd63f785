// The files that the lead's Tcl has open. Through those, it could tell a file that was written over
// from one that was replaced.
#pragma once

#include <glib.h>
#include <sys/stat.h>

// Notes the file at FD until open_files_remove is given the result, which may be nullptr.
gpointer open_files_add(int fd);
void open_files_remove(gpointer file);

bool open_files_have(const struct stat *status);
