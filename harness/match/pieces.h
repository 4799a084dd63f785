// Tries a line's regex piece by piece. Its fixed text is compared directly, and PCRE2 gets only the
// wildcards in between, which most lines of a file share. So few lines need compiling.
#pragma once

#include "match/syntax.h"

// SYNTAX holds "^LINE$". true means that it matches TEXT. false means nothing, since a wildcard
// never gives back what it took.
bool pieces_match(const Syntax *syntax, Span text);
