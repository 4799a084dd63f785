// Writes output as regex text that means itself to both Tcl and PCRE2.
#pragma once

#include "match/text.h"

// Why a byte is written as a wildcard.
typedef enum : guint8 {
    HIDE_NOT,
    HIDE_MACHINE, // it names this machine or this day
    HIDE_NUMBER,  // from here on, it differs from run to run
    HIDE_WORD,
    HIDE_TEXT,
} Hiding;

// The marks that a file's author leaves without a backslash. These are bits.
typedef enum : guint8 {
    BARE_DOTS = 1,
    BARE_BRACES = 2,
    BARE_BRACKET = 4, // the closing one
} Bare;

// Output to be quoted.
typedef struct {
    Span text;
    guint8 *hidden; // a Hiding for each byte; nullptr if all are HIDE_NOT
    guint8 bare;
} Quotable;

void quotable_clear(Quotable *quotable);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Quotable, quotable_clear)

// Hides those of the bytes from FROM up to TO that are not hidden yet.
void quotable_hide(Quotable *quotable, gsize from, gsize to, Hiding why);

// Tell whether any of those bytes is hidden, or differs from run to run.
bool quotable_hides(const Quotable *quotable, gsize from, gsize to);
bool quotable_varies(const Quotable *quotable, gsize from, gsize to);

// Appends the bytes from FROM up to TO, escaped, with a wildcard for each stretch that is hidden.
void literal_append(GString *regex, const Quotable *source, gsize from, gsize to);

// Escapes a first character that would make a line a comment, a directive or a negation.
void literal_guard_start(GString *line);

// Replaces blanks at the end of a line, which editors strip and git warns of, by a wildcard.
void literal_guard_end(GString *line);
