// A pattern such as ".*: Error: .*bad operand.*" checks a message by one phrase, and leaves the
// names in it free.
#pragma once

#include "match/pattern.h"
#include "repair/literal.h"

// Returns REGEX with the opening phrase of LINE's message in place of its own, or nullptr unless it
// is such a pattern and all of its phrase is gone.
GString *phrase_replace(PatternCompiler *compiler, Span regex, const Quotable *line);
