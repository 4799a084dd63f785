// Writes Tcl's tokens in PCRE2's syntax, using only constructs whose meaning no version changes.
#pragma once

#include "match/syntax.h"

// Appends the tokens from FIRST up to END to PCRE. It must be compiled with DOTALL, without UTF.
void translate_tokens(const Syntax *syntax, guint first, guint end, GString *pcre);
