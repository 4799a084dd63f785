// The part of Tcl's syntax that directive values use: lists and backslashes.
#pragma once

#include <glib.h>

// Appends what the backslash sequence at TEXT stands for, and returns its end.
const char *words_unescape(GString *out, const char *text);

// Returns the first element of the Tcl list at *TEXT, and moves *TEXT to the next. Returns nullptr
// at the end, and also sets ERROR if a quote or brace is not closed.
char *words_take(const char **text, GError **error);

// Returns all elements, or nullptr with ERROR.
GStrv words_split(const char *text, GError **error);
