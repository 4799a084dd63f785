// Makes one regex match a changed line, keeping all that it claimed of the line's other fields.
#pragma once

#include "match/pattern.h"
#include "repair/fit.h"
#include "repair/literal.h"

// The bytes of the regex from START up to END give way to TEXT.
typedef struct {
    gsize start;
    gsize end;
    char *text;
} Splice;

typedef struct {
    const char *obstacle; // nullptr, or why the splices must not be used
    GArray *splices;      // in order
    GString *old_line;    // one that the regex was written for, or nullptr
    gsize replaced;       // how many bytes of the regex the line no longer has
    gsize last_change;    // where in the line it ends
    guint cost;
    guint8 remarks;
    bool keeps_shape; // only words and numbers are swapped, so each wildcard keeps its role
} Mend;

typedef struct {
    gsize column;     // the first byte of the line that the regex does not expect
    bool only_blanks; // they differ in nothing but white space
} Divergence;

// Plans the splices after which "^REGEX$" matches LINE and passes claims_compare. FAVOURITE is as
// in FitRules. COMPILER must have no renames.
Mend mend_plan(PatternCompiler *compiler, Span regex, const Quotable *line, guint favourite);
void mend_clear(Mend *mend);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mend, mend_clear)

// Appends the part of REGEX from START up to END, with the splices that begin there applied.
void mend_apply(GString *result, Span regex, gsize start, gsize end, const GArray *splices);

// Finds where LINE parts from "^REGEX$". Returns false if it cannot tell.
bool mend_locate(PatternCompiler *compiler, Span regex, Span line, Divergence *divergence);
