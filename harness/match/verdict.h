// The exact matcher: upstream's regexp_diff, quirks included.
#pragma once

#include "match/expectation.h"

// Told of each step that matched, with the line it took and that line's number.
typedef struct {
    void (*matched)(const Step *step, Span line, guint number, gpointer data);
    gpointer data;
} VerdictWitness;

// Compares the output with the pattern lines of COMPARISON, whose text must be there. WITNESS may
// be NULL. A regex is compiled only when reached, so a bad one that is never tried is no error.
MatchVerdict verdict_of_lines(const Comparison *comparison, const VerdictWitness *witness,
                              GError **error);
