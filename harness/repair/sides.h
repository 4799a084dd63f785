// The two sides of a comparison in memory, so that any step can be tried on any line.
#pragma once

#include "match/expectation.h"

enum {
    SIDES_MAX_LINES = 1000000, // on each side
    LIKENESS_FULL = 100,
    LIKENESS_ALIKE = 50, // above this, a line is taken for a new form of the pattern's line
};

typedef struct {
    Span text; // never empty
    guint number;
    bool follows_gap; // an empty line comes before it
} OutputLine;

typedef struct Fingerprint Fingerprint;
typedef struct Kin Kin;

typedef struct {
    Step *steps; // those with a pattern, up to any "#pass"
    guint step_count;
    OutputLine *lines; // and one more, without text, for the end of the output
    guint line_count;
    bool open_ended; // output after the last step is accepted
    bool has_skips;
    Pattern **patterns; // nullptr for a regex that does not compile
    PatternCompiler *compiler;
    Fingerprint *step_prints; // filled in when first needed
    Fingerprint *line_prints;
    Kin *kin; // by step
    gsize long_line_budget;
    guint kin_budget;
    guint searches; // for a step's line elsewhere
} Sides;

// COMPARISON must have its text, and outlive the result. Returns nullptr past SIDES_MAX_LINES.
Sides *sides_new(const Comparison *comparison, GError **error);
void sides_free(Sides *sides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sides, sides_free)

// Tells whether a step takes TEXT. One that runs into a limit does not.
bool sides_accepts(Sides *sides, guint step, Span text);

// The same for a line, but quicker when many pairs are tried. Also gives how much of the step's
// literal text the line has, from 0 to LIKENESS_FULL. A line that differs only in numbers is
// always more than LIKENESS_ALIKE.
bool sides_compare(Sides *sides, guint step, guint line, guint *likeness);

// Puts the text that every match of a step holds into LITERALS, with a newline for each wildcard.
void sides_literals(Sides *sides, guint step, GString *literals);

// Tells whether a step asks for any letter or digit.
bool sides_has_word(Sides *sides, guint step);
