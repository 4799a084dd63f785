// Goes through an .exp file without running its tools. The survey does so with every file, to learn
// each test's names, inputs and outputs; later passes do so with the files that are left out, for
// the variables that they set.
#pragma once

#include <glib.h>

void survey_start_pretending(void);
void survey_stop_pretending(void);
gboolean survey_is_pretending(void);

// Call after selection_enter_test.
void survey_begin_test(void);

// Notes a result's name or an expectation's path.
void survey_note_name(const char *name);

// Returns FALSE for a command that must really run, as one that asks what a tool supports.
// REDIRECTIONS is NULL or an array of Redirection.
gboolean survey_pretend(char *const *argv, const GArray *redirections);

// Notes the tests that are selected, and those that build their inputs.
void survey_finish(void);
