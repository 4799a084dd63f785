// Goes through an .exp file without running its tools. The rehearsal does so with every file, to
// learn each test's names, inputs and outputs; later passes do so with the files that are left out,
// for the variables that they set.
#pragma once

#include <glib.h>

void rehearsal_start_pretending(void);
void rehearsal_stop_pretending(void);
bool rehearsal_is_pretending(void);

// Call after selection_enter_test.
void rehearsal_begin_test(void);

// Notes a result's name or an expectation's path.
void rehearsal_note_name(const char *name);

// Returns false for a command that must really run, as one that asks what a tool supports.
// REDIRECTIONS is nullptr or an array of Redirection.
bool rehearsal_pretend(char *const *argv, const GArray *redirections);

// Notes the tests that are selected, and those that build their inputs.
void rehearsal_finish(void);
