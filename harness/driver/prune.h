// Drops the tool messages that binutils' suites do not count.
#pragma once

#include <glib.h>

// Appends OUTPUT to MESSAGES, less carriage returns and the lines that are always ignored.
void prune_append(GString *messages, GBytes *output);
