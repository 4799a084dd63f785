// Sets of bytes, and Tcl's named character classes as the C locale (Latin-1) has them.
#pragma once

#include "match/text.h"

typedef struct {
    guint64 bits[4];
} ByteSet;

static inline bool byteset_has(const ByteSet *set, guchar byte)
{
    return (set->bits[byte / 64] >> (byte % 64) & 1) != 0;
}

// Adds FIRST to LAST. Characters above 255 are left out, since no byte is one.
void byteset_add(ByteSet *set, guint32 first, guint32 last);

// Adds a class such as "xdigit". Returns false if Tcl has no class of that name.
bool byteset_add_class(ByteSet *set, Span name);

// Adds the class of the escape \d, \s or \w, given its letter.
void byteset_add_escape(ByteSet *set, char letter);

// Returns the first byte from FROM on that is in SET, or is not, as MEMBER says; 256 if none is.
guint byteset_find(const ByteSet *set, guint from, bool member);

void byteset_invert(ByteSet *set);
