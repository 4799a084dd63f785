// One comparison of a tool's output with an expectation: the way into this folder for the
// driver and for the runtest stand-in. Safe to use from several threads.
#pragma once

#include "match/compared.h"

// Gives upstream's verdict. Sets ERROR, with file and line, exactly when it is MATCH_ERROR.
MatchVerdict comparison_verdict(const Comparison *comparison, GError **error);

// Copies COMPARISON into LOADED with its text, and returns a reference to that text or nullptr.
GBytes *comparison_load(const Comparison *comparison, Comparison *loaded, GError **error);
