// What is at a path, in enough detail to tell whether another path holds the same, or to put it
// there.
#pragma once

#include "replay/shared.h"

#include <sys/stat.h>

// Larger files make a command run in order.
constexpr gint64 STATE_SIZE_LIMIT = (gint64)256 << 20;

typedef enum : guint8 {
    STATE_MISSING,
    STATE_DENIED, // in a folder that the user may not search
    STATE_FOLDER,
    STATE_LINK,    // "contents" is its target
    STATE_FILE,    // known by "contents"; it is the user's own, and has one name
    STATE_SETTLED, // known by its inode and times, and not copied
    STATE_UNKNOWN, // anything else: equal to nothing
} StateKind;

typedef struct {
    StateKind kind;
    bool is_ordinary; // a copy that the user makes has the same owner, group and number of names
    mode_t mode;
    gint64 modified, changed; // in nanoseconds
    guint64 inode, size;
    Blob contents;
} FileState;

// Marks the start of the run, in the folder ROOT. A file that has not changed since is "settled".
void state_start_clock(const char *root);
bool state_is_settled(const struct stat *status);

// Returns the time that a file written now would have at least, in nanoseconds.
gint64 state_now(void);

// The mode and the group of a new file in the root.
mode_t state_new_mode(void);
gid_t state_new_group(void);

bool state_is_ordinary(const struct stat *status);

typedef enum : guint8 {
    CAPTURE_CONTENTS,       // copy a file's contents
    CAPTURE_UNLESS_SETTLED, // only if it has changed during the run
    CAPTURE_IDENTITY,       // never: for what is outside the root
} Capture;

// Whether both come from one capture, or from captures of one untouched file.
bool state_is_same(const FileState *a, const FileState *b);

// None of these follows a link in PATH's last component.
FileState state_capture(const char *path, Capture capture);
bool state_holds(const FileState *state, const char *path);

// Makes PATH in a view hold STATE, with its time. A settled file is copied from ORIGIN.
bool state_copy(const FileState *state, const char *path, const char *origin);

// Makes the real PATH hold STATE, with a time after that of the file applied before it. Sets errno
// on failure.
bool state_apply(const FileState *state, const char *path);

// Notes that a file may just have been written in another way.
void state_note_write(void);

// Returns a time after those of all files so far, and no later than the next one's.
gint64 state_next_stamp(void);

// Waits, for a few milliseconds at most, until a new file would be newer than all those.
void state_pass_stamps(void);
