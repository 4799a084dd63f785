// How the authors of some expectations spell the parts of a dump that they do not check.
#pragma once

#include "repair/literal.h"

typedef struct {
    char *address; // before the colon of an instruction's line
    char *gap;     // for blanks that hold a tab; "" keeps the tabs
    char *label;   // for the address before a "<symbol>"; "0+" keeps its digits
    char *symbol;  // for the name in a "<symbol>" before an instruction; "" keeps it
    guint8 bare;
} Style;

// Returns the marks that the patterns in TEXT mostly leave without a backslash.
guint8 style_bare_marks(Span text);

// Returns the style of the files of its sort beside PATH, or the usual one where they have none.
// PATH may be nullptr.
Style style_of_neighbours(const char *path);
void style_clear(Style *style);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Style, style_clear)
