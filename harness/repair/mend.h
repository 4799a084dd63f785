// Makes one regex match a changed line, keeping all of it that still fits.
#pragma once

#include "match/pattern.h"
#include "repair/literal.h"

// The bytes of the regex from START up to END give way to those of the line from FROM up to TO.
typedef struct {
    gsize start;
    gsize end;
    gsize from;
    gsize to;
} Splice;

typedef struct {
    gsize column;     // the first byte of the line that the regex does not expect
    bool only_blanks; // they differ in nothing but white space
} Divergence;

// Returns an array of Splice, in order, after which "^REGEX$" matches LINE and no longer matches
// what it was written for. Returns nullptr if there is none. COMPILER must have no renames.
GArray *mend_plan(PatternCompiler *compiler, Span regex, const Quotable *line);

// Appends the part of REGEX from START up to END, with the splices that begin there applied.
void mend_apply(GString *result, Span regex, gsize start, gsize end, const GArray *splices,
                const Quotable *line);

// Tells whether SPLICES only swap words and numbers, so that each wildcard keeps its role.
bool mend_keeps_shape(Span regex, Span line, const GArray *splices);

// Finds where LINE parts from "^REGEX$". Returns false if it cannot tell.
bool mend_locate(PatternCompiler *compiler, Span regex, Span line, Divergence *divergence);
