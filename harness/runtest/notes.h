// What one pass tells the later ones, each of which is a process of its own: a set of keys.
#pragma once

#include "match/text.h"

typedef enum {
    NOTE_FILE = 'f',      // an .exp file has work to do
    NOTE_LAST_FILE = 'l', // how many files the run has gone through after the last of those
    NOTE_SHOWN = 's',     // a test is selected
    NOTE_NEEDED = 'n',    // a test builds what a selected one reads
    NOTE_TOLERATED = 't', // a mismatch does not make its test fail
    NOTE_FAILURE = 'x',   // some test fails; its key is ""
    NOTE_TARGET = 'T',    // the triplet that the suite ran for
} NoteKind;

// KEY has no newline.
void notes_add(NoteKind kind, const char *key);
bool notes_have(NoteKind kind, const char *key);

// Returns the key of some note of that kind, or "".
const char *notes_find(NoteKind kind);

// Sets aside the notes of the user's selection, for passes over the tests that use a file with one
// of the NAMES, and brings them back.
void notes_begin_sharers(char *const *names);
void notes_end_sharers(void);

// Returns one of those names that is in TEXT, or nullptr.
const char *notes_find_shared_file(Span text);

void notes_load(void);
bool notes_save(GError **error);
