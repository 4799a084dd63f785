// What a scout hands to the lead: a command's result, everything that the command saw of the file
// system, and everything that it changed. The lead uses a record only if it sees the same.
#pragma once

#include "exec/process.h"
#include "replay/place.h"
#include "replay/state.h"

typedef enum {
    FACT_SAW,         // the path held the state
    FACT_OVERWROTE,   // the path was replaced unread, so any plain file or none will do
    FACT_LEFT,        // the command left the state at the path
    FACT_LEFT_INSIDE, // likewise, but a file that was there keeps its permissions
} FactKind;

bool records_open(void);

// Returns a hash of the environment, for a key.
guint64 record_environment(void);

// A record's facts are gathered in a byte array.
void record_add_fact(GByteArray *facts, FactKind kind, const char *path, const FileState *state);

// Whether FACTS are only about files that are older than the run, or missing.
bool record_facts_are_old(const GByteArray *facts);

// Offers the record of the work that KEY describes, done at PLACE.
void record_publish(Place place, const GString *key, const GByteArray *facts,
                    const ProcessResult *result);

typedef enum {
    REPLAY_DONE,
    REPLAY_NONE,   // the lead must do the work itself
    REPLAY_BROKEN, // a file could not be written; errno says why
} Replay;

// Finds a record for KEY at the lead's step whose facts hold, waiting while one may yet come, and
// makes its changes. Each record is used once.
Replay record_replay(Place step, const GString *key, bool (*wait)(void), ProcessResult *result);

// Facts about /etc, /lib and /usr/lib are checked once, and again after each call of this.
void records_doubt_system(void);
