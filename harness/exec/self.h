// Finds the files that come with the running program.
#pragma once

// Returns the path of NAME beside the program, where it is before installation, or else INSTALLED.
char *self_find(const char *name, const char *installed);
