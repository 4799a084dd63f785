// The check that every mended line must pass: it says of each field what the old pattern said.
#pragma once

#include "match/pattern.h"
#include "repair/literal.h"

// Where the new line differs from the old one.
typedef struct {
    gsize old_from, old_to;
    gsize from, to;
} Difference;

typedef struct {
    const Pattern *old_pattern;
    Span old_line; // one that it was written for
    const Pattern *pattern;
    const Quotable *line;
    const GArray *differences; // of Difference, in order
} Claims;

typedef enum {
    CLAIMS_KEPT,
    CLAIMS_LOST,   // the old line passes, or a field that was checked is now free
    CLAIMS_PINNED, // a field that was free is now checked
} ClaimsVerdict;

// Varies the two lines field by field, and compares the two patterns' answers.
ClaimsVerdict claims_compare(const Claims *claims);
