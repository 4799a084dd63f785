// Makes a test's name or a tool's output fit to be shown.
#pragma once

#include <glib.h>
#include <stdio.h>

// Returns TEXT as valid UTF-8 that neither a terminal nor an XML parser acts on. Invalid bytes
// and control characters, tab and newline apart, are spelled "\xNN".
char *text_printable(const char *text);

// Writes text_printable(TEXT).
void text_print(FILE *stream, const char *text);

// Returns the first MAX_LINES lines of TEXT, with the middle taken out of any that is longer than
// MAX_WIDTH bytes, and a last line that counts the rest. Returns NULL if TEXT fits as it is.
char *text_shorten(const char *text, guint max_lines, gsize max_width);

// Returns "s" unless COUNT is 1.
const char *text_plural(guint count);
