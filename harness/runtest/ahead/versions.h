// The files that scouts have made and the lead has not reached yet, for other scouts to build on.
#pragma once

#include "replay/state.h"
#include "runtest/ahead/schedule.h"

bool versions_open(void);

// Says that the work at PLACE left STATE at PATH.
void versions_publish(const char *path, Place place, const FileState *state);

// Guesses what PATH will hold when the lead reaches PLACE, waiting for earlier work that seems to
// be making it. NEEDED says that a command names it as an input. Returns false if the best guess
// is what it holds now.
bool versions_find(const char *path, Place place, bool needed, FileState *state);

// Appends to WORDS the hints, for schedule_claim, that a test's arguments TEXT give.
void versions_hint(GString *words, const char *text);
