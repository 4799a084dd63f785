// What an Update has been shown, by file. Private to this folder.
#pragma once

#include "match/comparison.h"
#include "repair/round.h"

typedef struct Observation Observation;
typedef struct Update Update;

struct Observation {
    Comparison comparison; // owns its output, message and renames; the rest is the file's
    char *who;
    char *veto; // why its output must not be recorded, or nullptr
    GStrv machine_paths;
    Round round;
    bool matched;
    const Observation *again; // the same comparison in the second run, once they are paired
};

typedef struct {
    char *path;   // the real one
    GBytes *text; // as first seen; empty if missing
    bool missing;
    bool failing;   // for a selected test
    char *obstacle; // why the file must be left alone, or nullptr
    GPtrArray *observations;
} WatchedFile;

struct Update {
    UpdateOptions options;
    Round round;
    bool repeats; // there has been a ROUND_REPEAT
    GMutex lock;
    GTree *files;        // real path to WatchedFile
    GPtrArray *refusals; // lines of the summary
    GPtrArray *refused;  // the test that each is about, until files are repaired
    GPtrArray *changes;
    GPtrArray *reviews;
};

GTree *ledger_new(void);

// Returns the entry for PATH, which is made if need be.
WatchedFile *ledger_find(GTree *files, const char *path);

// Notes what the file held when it was compared.
void ledger_note_text(WatchedFile *file, GBytes *text, bool missing);

// Adds a copy of OBSERVATION, after the file's text has been noted.
void ledger_add(WatchedFile *file, const Observation *observation);

// WHO may be nullptr.
void ledger_obstruct(WatchedFile *file, const char *who, const char *why);

// Sorts the observations by round and test, and sets "again" in each mismatch of a selected test
// that has been repeated. Returns one that has not, or nullptr.
const Observation *ledger_pair(WatchedFile *file);
