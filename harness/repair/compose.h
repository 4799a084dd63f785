// Writes the pattern for a line of a dump as a maintainer would: a class for where it is and how it
// is padded, and all that it says as it is.
#pragma once

#include "repair/style.h"

// With a STYLE of nullptr only the name of the dumped file is left free.
GString *compose(const Style *style, const Quotable *line);
