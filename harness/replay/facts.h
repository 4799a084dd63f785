// What a command saw of the file system and what it changed there, as a list that can be checked
// against the real folder and applied to it. Paths in the root are relative.
#pragma once

#include "replay/state.h"

typedef enum : guint8 {
    FACT_SAW,       // the path held the state
    FACT_OVERWROTE, // it was written unread: nothing will do, or any file with the state's mode
    FACT_EMPTIED,   // likewise, but a file must be there
    FACT_RENEWED,   // like FACT_OVERWROTE, but BFD removes a file that is not empty, whatever its
                    // mode
    FACT_LEFT,      // the command left the state at the path
} FactKind;

void facts_add(GByteArray *facts, FactKind kind, const char *path, const FileState *state);

// Whether FACTS are only about files that are known without their contents, or missing.
bool facts_are_lasting(GBytes *facts);

// Returns where the first blob that they need starts.
guint64 facts_first_blob(GBytes *facts);

bool facts_hold(GBytes *facts);

// Makes the changes, in the order of the list. Sets errno on failure.
bool facts_apply(GBytes *facts);

// Returns a line for each change that the real folder does not show, or nullptr if there is none.
char *facts_find_unmet(GBytes *facts);
