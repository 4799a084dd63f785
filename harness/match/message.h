// The "#error:" or "#warning:" lines of a .d file, which together are one unanchored regex.
#pragma once

#include "match/compared.h"
#include "match/text.h"

typedef struct {
    guint number; // of the line
    Span value;   // in the file's text
} MessagePart;

// Returns "error" or "warning".
const char *message_directive(ComparisonKind kind);

// Returns an array of MessagePart: the directives of that kind in the header of TEXT.
GArray *message_parts(Span text, ComparisonKind kind);

// Returns the values of PARTS with nothing between them, as upstream joins them.
GString *message_join(const GArray *parts);

// Returns the line of the first such directive, or 1.
guint message_line(const Comparison *comparison);

// Searches the output for COMPARISON's message. Its text must be there.
MatchVerdict message_verdict(const Comparison *comparison, GError **error);
