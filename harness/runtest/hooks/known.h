// Which of the procs that have a shortcut, or that one stands for, have the text that it was
// written for. Those are DejaGnu 1.6.3's, and binutils' own since 2.40. Any other version runs as
// written.
#pragma once

#include "runtest/hook.h"

typedef enum : guint32 {
    KNOWN_BUILTINS = 1 << 0, // the commands of Tcl and Expect that these procs call
    KNOWN_VERBOSE = 1 << 1,
    KNOWN_IS_REMOTE = 1 << 2,
    KNOWN_ISREMOTE = 1 << 3,
    KNOWN_ISTARGET = 1 << 4,
    KNOWN_GETENV = 1 << 5,
    KNOWN_WHICH = 1 << 6,
    KNOWN_GETDIRS = 1 << 7,
    KNOWN_TARGET_INFO = 1 << 8,
    KNOWN_BOARD_INFO = 1 << 9,
    KNOWN_PRUNE_WARNINGS = 1 << 10,
    KNOWN_REMOTE_FILE = 1 << 11,
    KNOWN_CALL_REMOTE = 1 << 12,
    KNOWN_STANDARD_FILE = 1 << 13,
    KNOWN_REMOTE_UPLOAD = 1 << 14,
    KNOWN_REMOTE_EXEC = 1 << 15,
    KNOWN_LOCAL_EXEC = 1 << 16,
    KNOWN_CLOSE_WAIT_PROGRAM = 1 << 17,
    KNOWN_FILE_CONTENTS = 1 << 18,
    KNOWN_REGEXP_DIFF = 1 << 19,
} Known;

void known_watch_builtins(Tcl_Interp *interp);

// Call when the proc NAME has been defined.
void known_note_proc(Tcl_Interp *interp, const char *name, const char *parameters,
                     const char *body);

// Whether all of WANTED and the built-in commands are in place, under their own names and untraced.
bool known_are(Known wanted);
