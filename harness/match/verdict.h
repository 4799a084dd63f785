// The exact matcher: upstream's regexp_diff, quirks included.
#pragma once

#include "match/expectation.h"

// Told of each step that matched, with the line it took and its number, unless MATCHED is nullptr.
typedef struct {
    void (*matched)(const Step *step, Span line, guint number, gpointer data);
    gpointer data;
    bool inverted; // set if a "#failif" was reached
} VerdictWitness;

// Compares the output with the pattern lines of COMPARISON, whose text must be there. WITNESS may
// be nullptr. A regex is compiled only when reached, so a bad one that is never tried is no error.
MatchVerdict verdict_of_lines(const Comparison *comparison, VerdictWitness *witness,
                              GError **error);
