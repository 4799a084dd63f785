// The inside of a view, for view.c, which keeps it, and route.c, which walks paths through it.
#pragma once

#include "replay/state.h"
#include "replay/use.h"

#include <limits.h>

// What is known of one path.
typedef struct {
    char *path;       // absolute, without links
    const char *name; // relative to the root; nullptr outside it
    FileState state;
    char *target; // of a link
    guint work;   // "state" was chosen during this piece of work
    bool stale;   // the view's copy may have changed since
    bool real;    // "state" is that of the real path
    bool present, dirty, kept_open;

    guint command; // the rest is about this command
    FileState seen;
    bool looked; // it learnt something of "seen"
    bool read;   // and what it learnt may matter
    bool written, renewed;
    bool is_output; // it is what the command is for
    bool by_bfd;
    mode_t first_mode; // of what it wrote, if it has "renewed" that since
    bool is_temporary; // outside the root, and made by this command
} ViewEntry;

const char *view_root(void);
bool view_is_entered(void);
bool view_is_watching(void);

// Returns what follows FOLDER in PATH, or nullptr if PATH is not FOLDER or below it.
const char *path_below(const char *folder, const char *path);

// Returns the entry for PATH, with a state that suits USE.
ViewEntry *view_entry(const char *path, Use use);

// Puts ENTRY in the view. Beside the root, a link to the real thing stands for it.
void view_bring(ViewEntry *entry);

// Returns BUFFER, with where the view keeps ENTRY.
const char *view_private_path(const ViewEntry *entry, char buffer[PATH_MAX]);

bool view_is_folder(const ViewEntry *entry);

// Returns nullptr if it is not a link now.
const char *view_link_target(ViewEntry *entry);

// Notes that the process CALLER, or with 0 this one, makes that USE of ENTRY.
void view_note_use(ViewEntry *entry, Use use, pid_t caller);
