// Colour on a terminal.
#pragma once

#include <glib.h>
#include <stdio.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_HEADING,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_NOTABLE,
} Style;

// Whether STREAM is a terminal that understands escape sequences.
bool style_is_terminal(FILE *stream);

// Whether it is, and NO_COLOR does not forbid colour.
bool style_wanted(FILE *stream);

// Prints display_escape(TEXT), in STYLE if COLOUR is set.
void style_print(FILE *stream, bool colour, Style style, const char *text);
