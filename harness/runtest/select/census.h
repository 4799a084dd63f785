// The tests that a rehearsal has met: their names, and which of them builds what another reads.
#pragma once

#include <glib.h>

#define CENSUS_EVENTS "aay"

typedef struct Census Census;

Census *census_new(void);

// FILE counts the files of the run.
void census_begin_file(Census *census, guint file);

// TEXT is as for selection_enter_test.
void census_begin_test(Census *census, const char *text, bool is_table);

// These are about the current test. Files are known by their base names.
void census_note_name(Census *census, const char *name);
void census_note_header(Census *census, const char *text);
void census_note_output(Census *census, const char *name);
// Returns whether a test has made that file.
bool census_note_input(Census *census, const char *name);

// Of the outputs' names, on which the rehearsal of later files depends.
guint64 census_digest(const Census *census);

// Returns all that was noted of the current file, or notes that again.
GVariant *census_take_events(Census *census);
void census_repeat(Census *census, GVariant *events);

// Notes the tests that are selected, those that build their inputs, and their files.
void census_select(const Census *census);
