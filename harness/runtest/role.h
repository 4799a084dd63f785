// What a process does with a file, a test, a command, a comparison and a result. The hooks call
// this table and know no role. Each role's struct starts with it.
#pragma once

#include "runtest/command-call.h"
#include "runtest/diff-call.h"
#include "runtest/test-call.h"

typedef enum : guint8 {
    TIME_SLEPT,
    TIME_READS_CLOCK,
    TIME_READS_FILE,
} TimeUse;

typedef struct Role Role;
struct Role {
    bool reports;       // its results and its log are the run's
    bool guesses;       // nothing rests on its Tcl being exact
    bool may_run_ahead; // in this file, tools run on this machine in the usual way

    // These stand for the Tcl command that was called, and return its code. A fork in the first
    // two returns with another role.
    int (*run_file)(Role *role, const Call *call, guint file, bool is_wanted);
    int (*run_tests)(Role *role, TestCall *tests);
    int (*run_command)(Role *role, const CommandCall *command);
    int (*compare)(Role *role, DiffCall *diff);

    // These four may be nullptr.
    void (*note_name)(Role *role, const char *name);   // of a result that it does not report
    void (*note_header)(Role *role, const char *text); // of a .d file that a test opens
    void (*note_time)(Role *role, TimeUse use);
    void (*leave)(Role *role); // ends a process that has no part in the end of the run

    // What the hooks do to files themselves. They return false to leave that to Tcl.
    bool (*write_file)(Role *role, const char *path, GBytes *contents);
    bool (*remove_file)(Role *role, const char *path, bool only_plain);
    bool (*is_empty_file)(Role *role, const char *path);
};

Role *role_current(void);

// Gives the process its role, and returns the one before.
Role *role_assume(Role *role);

// Calls "leave", if the role has it.
void role_leave(void);
