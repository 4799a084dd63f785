// Bounds the search for an alignment, so that its cost grows with the files and not their product.
#pragma once

#include "repair/sides.h"

// A state of the search: the steps and lines before these are dealt with.
typedef struct {
    guint step;
    guint line;
} Place;

typedef struct {
    guint first;
    guint last;
} BandRow;

// Returns the lines worth trying before each step from START to END, both included. Rows never
// move backwards, and each overlaps the next.
BandRow *band_new(Sides *sides, Place start, Place end);
