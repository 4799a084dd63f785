// The files and programs that the rehearsal of one .exp file rests on.
#pragma once

#include "runtest/hook.h"

// Each path, whether only its mode counts, and a digest of its status.
#define INPUTS "a(aybt)"

void inputs_hook_builtins(Tcl_Interp *interp);

// From here on, all that Tcl looks at is noted.
void inputs_watch(Tcl_Interp *interp);

// These do nothing at other times. Call them before the file is used.
void inputs_note_path(const char *path);
void inputs_note_command(const char *line);
void inputs_note_search(const char *program); // where it only matters whether it is there
void inputs_ignore(const char *path);

// Counts the times that Tcl has opened a file for writing, and tells whether it last did so for
// PATH within the first WRITES of them.
guint inputs_count_writes(void);
bool inputs_was_written(const char *path, guint writes);

// Ends the watch. Returns nullptr if a later change to an input might go unseen. With
// WITH_OUTPUTS, the files that were left in the working folder count as inputs too.
GVariant *inputs_take(bool with_outputs);

bool inputs_are_unchanged(GVariant *inputs);

guint64 inputs_digest_of(const char *path);
