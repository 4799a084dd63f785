// What is compared, and what can come of it.
#pragma once

#include <glib.h>

typedef enum {
    MATCH_YES,
    MATCH_NO,
    MATCH_ERROR, // unreadable file, bad regex, or a limit: never a verdict on the output
} MatchVerdict;

typedef enum {
    COMPARISON_LINES,   // the file's pattern lines, as upstream's regexp_diff reads them
    COMPARISON_ERROR,   // the file's "#error:" lines, joined into one unanchored regex
    COMPARISON_WARNING, // likewise "#warning:"
    COMPARISON_DG,      // the regex of one dg-error or dg-warning in a source file
} ComparisonKind;

typedef struct {
    ComparisonKind kind;
    const char *path;    // the expectation file
    GBytes *text;        // its contents as the caller read them; nullptr to read them now
    GBytes *output;      // what the tool printed
    const char *message; // for a message: the regex as the caller put it together
    const char *const
        *renames; // nullptr, or pairs of regex and replacement applied to each pattern
    guint line;   // for COMPARISON_DG: where the directive is
} Comparison;
