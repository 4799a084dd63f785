// In a tree with shared libraries, each tool is a script of libtool's that takes several times as
// long as the program behind it. It links that program on first use, sets a few variables, and
// passes its arguments on.
#pragma once

#include <glib.h>

// Returns a command that does all of that but start the program, or nullptr unless PATH is such a
// script and has no other use for its arguments. The command prints the environment as "env -0"
// does, with the program's path in LIBTOOL_PROGRAM_VARIABLE.
GStrv libtool_question(const char *path);

#define LIBTOOL_PROGRAM_VARIABLE "DOTD_PROGRAM"
