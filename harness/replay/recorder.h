// Runs commands in a view, and makes their records.
#pragma once

#include "replay/view.h"

// What a command would inherit from the lead, besides the streams that it is given.
typedef struct {
    bool has_input; // standard input is not /dev/null
    bool input_is_terminal;
    int stand_in; // for that input, and for any other descriptor that it would inherit
} Inheritance;

// Points all of a new scout's descriptors away from the lead's files. Tcl still has their numbers.
// INHERITANCE starts as zeros, and is passed on from scout to scout.
[[nodiscard]] bool recorder_detach(Inheritance *inheritance);

// Call after view_open, with the same FOLDER. IS_AWAITED says whether the lead is waiting for the
// record of a key with that hash.
[[nodiscard]] bool recorder_open(const char *folder, const Inheritance *inheritance,
                                 bool (*is_awaited)(guint key_hash));

// No two commands between calls of this have the same addresses.
void recorder_begin_test(void);

typedef struct {
    char *const *argv;
    ProcessOptions options;
    bool inherits_input;
    bool needs_terminal;
    bool skips_shell;                      // the suite asked sh to start it
    void (*link_script)(const char *path); // see go_between_script; nullptr to run scripts whole
    Place place;
    const GString *key; // nullptr for a command that needs no record
} Recording;

// Returns what the command did, which is no more than a guess unless its record is sound.
ProcessResult recorder_run(const Recording *recording);
