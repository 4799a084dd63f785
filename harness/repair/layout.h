// A regex as fit_line laid it over a line: what that says of the old line and of each change.
#pragma once

#include "repair/claims.h"
#include "repair/fit.h"

typedef struct {
    const Syntax *syntax;
    const Quotable *line;
    Placement *placed;
    guint count;
} Layout;

// What is taken from the wildcards beside a change, because they would hide it. Never a value.
typedef enum {
    FENCE_NONE,
    FENCE_AFTER,
    FENCE_BEFORE,
    FENCE_BOTH,
} Fence;

static inline bool placement_is_change(const Placement *placement)
{
    return placement->fate != FATE_KEPT && placement->fate != FATE_BRANCH;
}

static inline bool layout_is_kept_broad(const Layout *layout, guint index)
{
    return index < layout->count && layout->placed[index].fate == FATE_KEPT &&
           unit_is_broad(layout->syntax, &layout->placed[index].unit);
}

static inline Span layout_text(const Layout *layout, const Placement *placement)
{
    return span_slice(layout->line->text, placement->from, placement->to);
}

// Gives up the wildcards that only belonged to text which is gone.
void layout_tidy(const Layout *layout);

void layout_fence_in(const Layout *layout, Fence fence);

// Returns the line with the changes undone, and adds them to DIFFERENCES.
GString *layout_guess_old_line(const Layout *layout, GArray *differences);

// Tells whether a placement is between two broad wildcards, with no name to hold its place.
bool layout_is_adrift(const Layout *layout, guint index);

// Tells whether the next thing but blanks in that DIRECTION is a broad wildcard that takes a word.
bool layout_is_beside_words(const Layout *layout, guint index, int direction);
