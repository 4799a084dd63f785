// Says why work did not run ahead, in the file that $DOTD_TRACE names.
#pragma once

#include <glib.h>

// Call before the first fork.
void trace_open(void);

// The descriptor that a forked process must keep open, or -1.
int trace_descriptor(void);

void trace(const char *format, ...) G_GNUC_PRINTF(1, 2);
