// What one pass tells the later ones, each of which is a process of its own: a set of keys.
#pragma once

#include <glib.h>

typedef enum {
    NOTE_FILE = 'f',      // an .exp file has work to do
    NOTE_SHOWN = 's',     // a test is selected
    NOTE_NEEDED = 'n',    // a test builds what a selected one reads
    NOTE_TOLERATED = 't', // a mismatch does not make its test fail
    NOTE_FAILURE = 'x',   // some test fails; its key is ""
} NoteKind;

// KEY has no newline.
void notes_add(NoteKind kind, const char *key);
bool notes_have(NoteKind kind, const char *key);

void notes_load(void);
bool notes_save(GError **error);
