// Pairs steps with lines at the least cost in edits. Both the diff and the repair read the result.
#pragma once

#include "repair/sides.h"

typedef enum {
    EDIT_KEEP,   // the step takes the line
    EDIT_PASS,   // an optional step takes nothing, or a skip ends on an empty line
    EDIT_CHANGE, // the line stands where the step's should
    EDIT_DELETE, // the step has no line
    EDIT_INSERT, // the line has no step; it comes before this one
    EDIT_LEAD,   // a skip stops too early, and would not if this line were its target
} EditKind;

typedef struct {
    EditKind kind;
    guint step;
    guint line; // for an edit without one, the next line
} Edit;

// Returns an array of Edit, in order. Lines that a skip or an open end passes over have none.
GArray *align(Sides *sides);

// Where two changes are only lines that swapped places, makes each an insertion and a deletion.
void align_split_swaps(Sides *sides, GArray *edits);

enum {
    ALIGN_NO_MOVE = G_MAXINT
};

// Finds lines that only moved: a deleted step that takes an inserted line nearby. Returns, for
// each edit, that step if the edit is either half of a move, or ALIGN_NO_MOVE.
guint *align_find_moves(Sides *sides, const GArray *edits);

static inline bool edit_is_difference(const Edit *edit)
{
    return edit->kind != EDIT_KEEP && edit->kind != EDIT_PASS;
}
