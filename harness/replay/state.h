// What is at a path, in enough detail to tell whether another path holds the same, or to put it
// there.
#pragma once

#include "replay/shared.h"

#include <sys/stat.h>

// Larger files make a command run in order.
constexpr gint64 STATE_SIZE_LIMIT = (gint64)256 << 20;

typedef enum {
    STATE_MISSING,
    STATE_DENIED, // in a folder that the user may not search
    STATE_FOLDER,
    STATE_LINK,    // "contents" is its target
    STATE_FILE,    // known by "contents"
    STATE_SETTLED, // known by its inode and times, and not copied
    STATE_UNKNOWN, // unreadable, too large or a device: equal to nothing
} StateKind;

typedef struct {
    StateKind kind;
    mode_t mode;
    gint64 modified, changed; // in nanoseconds
    guint64 inode, size;
    Blob contents;
} FileState;

// Marks the start of the run. A file that has not changed since then is "settled".
void state_start_clock(void);
bool state_is_settled(const struct stat *status);

// The time of a file that a test wrote says nothing; one that a test chose is part of its state.
bool state_is_chosen_time(gint64 time);

typedef enum {
    CAPTURE_CONTENTS,       // copy a file's contents
    CAPTURE_UNLESS_SETTLED, // only if it has changed during the run
} Capture;

// Whether both come from one capture, or from captures of one untouched file.
bool state_is_same(const FileState *a, const FileState *b);

// None of these follows a link in PATH's last component.
FileState state_capture(const char *path, Capture capture);
bool state_holds(const FileState *state, const char *path);

// Makes PATH hold STATE. A settled file is copied from ORIGIN. Sets errno on failure.
bool state_install(const FileState *state, const char *path, const char *origin);
