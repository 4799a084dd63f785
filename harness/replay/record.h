// What a scout hands to the lead: a command's result, everything that the command saw of the file
// system, and everything that it changed. The lead uses a record only if it sees the same.
#pragma once

#include "exec/process.h"
#include "replay/place.h"

// Whether a record can serve, or why it only tells the lead not to wait. Of two that
// apply, the later one counts.
typedef enum : guint8 {
    RECORD_SOUND,
    RECORD_VOID,
    RECORD_LOOKED_AT_TIMES,
    RECORD_PAUSE,   // it did nothing but sleep
    RECORD_CRASHED, // its facts say whether the lead would have given it the same files
} RecordKind;

typedef struct {
    RecordKind kind;
    ProcessResult result;
    GBytes *facts;
    gint64 started; // by the monotonic clock, in microseconds
    gint64 slept;   // how long it took, if it slept at all
} Record;

void record_clear(Record *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, record_clear)

// Call before the first fork.
bool records_open(void);

// Returns a hash of the environment, for a key.
guint64 record_environment(void);

// Offers the record of the work that KEY describes, done at PLACE. Its streams and facts may be
// nullptr.
void record_publish(Place place, const GString *key, const Record *record);

typedef struct {
    Place step;
    const GString *key;
    gint64 horizon; // records that were started before it do not serve
    // Called with the shared lock. Waits a little and returns true if a record may yet come.
    bool (*wait)(void);
} RecordQuery;

// Takes the next record for the query whose facts hold, and changes no file.
bool record_take(const RecordQuery *query, Record *record);

// Returns how many records have been offered and not yet dropped.
guint records_count(void);

// Drops the records of the steps before STEP. Returns the start of the first blob that the others
// may need.
guint64 records_drop(Place step);
