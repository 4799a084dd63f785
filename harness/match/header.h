// The "#name: value" lines at the top of a .d file, before any is given a meaning.
#pragma once

#include "match/text.h"

typedef struct {
    char *name; // may hold hyphens, which upstream reads as a comment and dotd as its own
    char *value;
    guint line;
} HeaderLine;

// Splits the header as upstream does, past any BOM. Returns an array of HeaderLine, or nullptr with
// PATH and line in ERROR if the header holds a NUL byte, as a UTF-16 file does.
GArray *header_parse(const char *path, GBytes *text, GError **error);

// Finds the name and value in one line. Returns false if it is not of that form.
bool header_split(Span line, Span *name, Span *value);

// Gives the next line of the header, or returns false at the first line that is not part of it.
bool header_next(LineReader *reader, Span *line);

// Counts the lines of the header, comments included.
guint header_length(Span text);

// Returns the number of the header's last "#name: value" line, or 0.
guint header_last_directive(Span text);

// Tells whether two texts have the same directives, or are both refused by header_parse.
bool header_same_directives(GBytes *one, GBytes *other);
