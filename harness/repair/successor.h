// How likely it is that a word of a line, or a part of one, is the new form of a regex's word.
#pragma once

#include "repair/unit.h"

typedef struct {
    const Syntax *syntax;
    const Unit *unit; // the regex's word
    Span old;         // its text
    Span word;        // of the line, whole
} Succession;

constexpr guint SUCCESSOR_NONE = G_MAXUINT;

// Returns the cost of giving the unit's place to the word's bytes from FROM up to TO, or
// SUCCESSOR_NONE. Wildcards beside the unit are to take the rest.
guint successor_cost(const Succession *succession, guint from, guint to);
