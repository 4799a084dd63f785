// A scout's private stand-in for the working folder, the "root". It starts empty, and each file
// is put there when something first asks for it. Paths are given as the lead would spell them.
#pragma once

#include "replay/place.h"
#include "replay/record.h"
#include "replay/state.h"

// How a view learns what other work will have left in the root.
typedef struct {
    // Returns false if the best guess is what NAME holds now. IS_NEEDED says that a command names
    // it as an input.
    bool (*find)(const char *name, Place place, bool is_needed, FileState *state);
    void (*publish)(const char *name, Place place, const FileState *state);
} Guesser;

// Makes the view in the new FOLDER, and forgets any that came with a fork.
bool view_open(const char *folder, const char *root, const Guesser *guesser);

// The folder that stands for the root.
const char *view_folder(void);

// Say whether the working folder is that one or the root.
void view_enter(void);
void view_leave(void);

// Returns the lead's spelling of an absolute PATH, which points into it.
const char *view_unmap(const char *path);

// Starts the work at PLACE, for which all that the view holds may be out of date.
void view_begin(Place place);

// Offers the files that were changed since view_begin to later scouts.
void view_publish(void);

// Puts STATE at NAME, below the root, as if a command had written it.
void view_adopt(const char *name, const FileState *state);

// Whether NAME is known, without looking, to be an empty file.
bool view_is_empty(const char *name);

// From here until view_take_facts, each use of a path is a fact of one command, whose words are
// ARGV.
void view_watch(char *const *argv);

// Notes that the command did something that facts cannot describe. WHY is for DOTD_TRACE.
void view_spoil(RecordKind kind, const char *why);
bool view_is_spoiled(void);

// Whether the real folder has what the command has seen so far.
bool view_is_true_so_far(void);

// Sets the record's kind and facts. Returns whether the command changed a file.
bool view_take_facts(Record *record);
