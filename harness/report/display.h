// Makes a test's name or a tool's output fit to be shown.
#pragma once

#include <glib.h>
#include <stdio.h>

// Returns TEXT as valid UTF-8 that neither a terminal nor an XML parser acts on. Invalid bytes
// and control characters, tab and newline apart, are spelled "\xNN".
char *display_escape(const char *text);

// Writes display_escape(TEXT).
void display_print(FILE *stream, const char *text);

// Likewise with INDENT before each line of TEXT, whose lines are whole.
void display_print_indented(FILE *stream, const char *indent, const char *text);

// Returns the first MAX_LINES lines of TEXT, with the middle taken out of any that is longer than
// MAX_WIDTH bytes, and a last line that counts the rest. Returns nullptr if TEXT fits as it is.
char *display_shorten(const char *text, guint max_lines, gsize max_width);
