// Who works where. The lead process runs the whole suite in order; scouts are forks of it that
// run ahead. Nothing here can change a result: a bad schedule only costs time.
#pragma once

#include "replay/place.h"

// Starts the schedule with the caller as lead, and room for JOBS busy processes.
bool schedule_open(guint jobs);
void schedule_set_jobs(guint jobs);

// Returns how many processes are busy or would like to be.
guint schedule_demand(void);

// The lead's side.

// Notes where the lead is. Returns true if no scout has worked there or will.
bool schedule_lead_reaches(Place place);
Place schedule_lead_place(void);
void schedule_lead_busy(bool busy);

// Whether a scout has begun another call than this one where the lead is.
bool schedule_lead_differs(guint64 signature);

// Call before looking for a record, and with 0 after.
void schedule_lead_awaits(guint key_hash);

// Called with the shared lock. Waits a little and returns true if scouts may yet make that record.
bool schedule_lead_waits(void);

// While the run is crowded with records, scouts work only just ahead of the lead.
void schedule_set_crowded(bool is_crowded);

// Returns the first blob that work in progress may have made.
guint64 schedule_first_blob(void);

// Gives the rest of the file to the next scout forked. With DISTRUST, the present scouts stop.
void schedule_restart(bool distrust);

// Frees the files from FIRST on that were begun in another ENVIRONMENT, for scouts yet to be
// forked.
void schedule_reopen(guint first, guint64 environment);

// Forking. The parent reserves a slot, which the child takes.

typedef enum {
    SLOT_IF_FREE, // only if a job is free
    SLOT_ALWAYS,
    SLOT_DISPATCHER, // for the process that only starts scouts on new files; the one before it
                     // retires
} SlotKind;

// Returns the slot, or 0. The child will be in FILE.
guint schedule_reserve(SlotKind kind, guint file);
void schedule_take_slot(guint slot);
void schedule_release(guint slot);

// The scouts' side.

typedef enum {
    CLAIM_MINE,
    CLAIM_TAKEN,
    CLAIM_STOP, // the caller must exit
} Claim;

// The dispatcher waits here until a job is free.
Claim schedule_claim_file(guint file, guint64 environment);

void schedule_wake_lead(void);

// A quick look, without the lock, for the many places that a scout only passes.
bool schedule_is_taken(Place place);

// Claims PLACE and all up to END. WORDS hints at the files that the work will make.
Claim schedule_claim(Place place, Place end, const char *words);

// Claims PLACE alone, ahead of its turn, unless it is taken.
bool schedule_claim_early(Place place);

// Says which call of a test proc the caller has met at STEP.
void schedule_note_call(Place step, guint64 signature);

// Call with a key's hash, made odd, and with 0 after the command. A scout that runs none for long
// is taken to be stuck.
void schedule_note_command(guint key_hash);

bool schedule_is_awaited(guint key_hash);

// Ends the work claimed last. With LEAVE_FILE, the caller will claim no more in its file.
void schedule_finish(bool leave_file);

// Called with the shared lock. Waits a little and returns true if earlier work in the caller's
// file is unfinished, and either hinted at STEM or STEM is nullptr.
bool schedule_await_earlier(const char *stem);
