// Describes how a draft differs from the text that it started as.
#pragma once

#include "repair/draft.h"

// Appends a unified diff that "git apply" takes. OLD is nullptr for a new file.
void patch_append(GString *patch, const char *name, GBytes *old, const Draft *draft);

// Returns such as "lines 4, 9-11 (3 added, 2 removed)", counted in the new text.
char *patch_summary(GBytes *old, const Draft *draft);
