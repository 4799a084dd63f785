// Lays the units of a regex over a line, changing as few of them as it can.
#pragma once

#include "repair/unit.h"

typedef enum : guint8 {
    FATE_KEPT,
    FATE_REPLACED, // by other text, or by none
    FATE_INSERTED, // text without a unit: its tokens are an empty range
    FATE_UNPADDED, // a "0+" that has no zero to take
    FATE_BRANCH,   // the tokens are the branch of a group that the next placements are in
} Fate;

typedef struct {
    Unit unit;
    Fate fate;
    guint from; // the part of the line that it takes, or that takes its place
    guint to;
} Placement;

constexpr guint FIT_ANY_BRANCH = G_MAXUINT;

typedef struct {
    guint favourite;         // the branch to take where several are as near, or FIT_ANY_BRANCH
    const Placement *banned; // nullptr, or a change or a branch to do without
} FitRules;

// Returns an array of Placement, in order, for the tokens of "^REGEX$" between its anchors, and
// the cost of the changes. Returns nullptr if the regex and the line are too long for that.
GArray *fit_line(const Syntax *syntax, Span line, FitRules rules, guint *cost);
