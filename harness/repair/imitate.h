// Writes the pattern for a new line of output in the style of the patterns around it.
#pragma once

#include "match/pattern.h"
#include "repair/literal.h"

// Returns a regex for LINE, or nullptr if no model fits. It takes wildcards for addresses, numbers
// and padding from the model that LINE resembles most, and none for words. MODELS holds Span, the
// likeliest first, and may be empty. COMPILER must have no renames.
GString *imitate(PatternCompiler *compiler, const GArray *models, const Quotable *line);
