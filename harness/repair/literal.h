// Writes output as regex text that means itself to both Tcl and PCRE2.
#pragma once

#include "match/text.h"

// Output to be quoted, with the places where it names a folder of this machine.
typedef struct {
    Span text;
    guint8 *hidden; // by byte; nullptr if there are none
} Quotable;

// MACHINE_PATHS is nullptr, or ends in nullptr.
Quotable quotable_of(Span text, const char *const *machine_paths);
void quotable_clear(Quotable *quotable);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Quotable, quotable_clear)

// Appends the bytes from FROM up to TO, escaped, with ".*" for each folder of this machine.
void literal_append(GString *regex, const Quotable *source, gsize from, gsize to);

// Escapes a first character that would make a line a comment, a directive or a negation.
void literal_guard_start(GString *line);
