// A scout's private stand-in for the working folder, the "root". It starts empty, and each file
// is put there when something first asks for it. Paths are given as the lead would spell them.
#pragma once

#include "replay/place.h"
#include "replay/state.h"

#include <limits.h>

// What an operation does with a path. No bit means that it only looks, as stat does.
typedef enum {
    USE_NO_FOLLOW = 1, // it means a link itself
    USE_READ = 2,
    USE_WRITE = 4,
    USE_REPLACE = 8,    // it writes, whatever was there before
    USE_RENEW = 16,     // with USE_WRITE: the permissions may change too
    USE_AS_OUTPUT = 32, // it opens the file as BFD opens what it writes
    USE_KEEP_OPEN = 64, // it may go on writing after later commands have run
} Use;

typedef enum {
    ROUTE_AS_GIVEN, // the path leads to the right place by itself
    ROUTE_ELSEWHERE,
    ROUTE_MISSING,   // it leads to the wrong place, and the right one has no such file
    ROUTE_FORBIDDEN, // it would change something that is not the scout's own
} Route;

// How a view learns what other work will have left in the root.
typedef struct {
    // Returns false if the best guess is what NAME holds now. IS_NEEDED says that a command names
    // it as an input.
    bool (*find)(const char *name, Place place, bool is_needed, FileState *state);
    void (*publish)(const char *name, Place place, const FileState *state);
} Guesser;

// Makes the view in the new FOLDER, and forgets any that came with a fork.
bool view_open(const char *folder, const char *root, const Guesser *guesser);

// Say whether the working folder is the view's or the root.
void view_enter(void);
void view_leave(void);

// The folder that stands for the root.
const char *view_folder(void);

// Returns the lead's spelling of an absolute PATH, which points into it.
const char *view_unmap(const char *path);

// Starts the work at PLACE, for which all that the view holds may be out of date.
void view_begin(Place place);

// Offers the files that were changed since view_begin to later scouts.
void view_publish(void);

// Gets PATH ready for USE from the view's folder. For ROUTE_ELSEWHERE, fills ELSEWHERE.
Route view_route(const char *path, Use use, char elsewhere[PATH_MAX]);

// Returns the path that this process is to USE in place of PATH, or nullptr if there is none.
const char *view_path(const char *path, Use use, char buffer[PATH_MAX]);

// Puts STATE at NAME, below the root, as if a command had written it.
void view_adopt(const char *name, const FileState *state);

// Whether NAME is known, without looking, to be an empty file.
bool view_is_empty(const char *name);

// Between these, view_route gathers the facts of one command, whose words are ARGV.
void view_watch(char *const *argv);

// Returns the facts, or nullptr if the command did something that they cannot describe.
GByteArray *view_take_facts(void);
void view_spoil(void);
