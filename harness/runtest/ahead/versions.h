// The files that scouts have made and the lead has not reached yet, for other scouts to build on.
#pragma once

#include "replay/view.h"

bool versions_open(void);

// It waits for earlier work that seems to be making the file.
extern const Guesser versions_guesser;

// Drops the versions that the lead has passed. Returns the start of the first blob of the others.
guint64 versions_drop(void);

// Appends to WORDS the hints, for schedule_claim, that a test's arguments TEXT give.
void versions_hint(GString *words, const char *text);
