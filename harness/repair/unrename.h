// Undoes a comparison's renames, so that a repaired pattern says ".text" where rx prints "P".
#pragma once

#include "match/pattern.h"

// Rewrites REGEX so that COMPILER's renames turn it into what it means now. OLD is the pattern
// that it replaces, whose spelling of the names is kept, or empty.
void unrename(PatternCompiler *compiler, GString *regex, Span old);
