// Lays the units of one branch of a regex over a line, changing as few of them as it can.
#pragma once

#include "repair/unit.h"

typedef struct {
    Unit unit;
    bool kept;
    guint from; // the part of the line that it takes, or that takes its place
    guint to;
} Placement;

// Returns an array of Placement, one for each unit of the tokens from FIRST up to END, and the
// cost of the changes. Returns nullptr if the regex and the line are too long for that.
GArray *fit_branch(const Syntax *syntax, guint first, guint end, Span line, guint *cost);
