// The source files that make looks at in one tree. While they stay as they are, it has no work.
#pragma once

#include "sweep/snapshot.h"

// TRACE is what make printed with these options, in a tree that was up to date. It names each
// makefile, each prerequisite, and the words of each command that runs every time.
#define INPUTS_TRACE_OPTIONS "--trace", "--debug=verbose,makefile"

// Returns the names, without folders and one to a line, of the files of SNAPSHOT that TRACE has.
char *inputs_find(const Snapshot *snapshot, const char *trace);

// Returns a key of the sources' paths, and of the contents and times in the folder COPY of those
// with the NAMES. Times count as they do for make, or "make check" would find something to build.
// So does the time of the file STAMP, if there is one.
char *inputs_key(const Snapshot *snapshot, const char *copy, const char *names, const char *stamp);
