// The time that commands slept in scouts, and that the lead therefore skipped. It stays skipped
// unless something is about to look at it.
#pragma once

#include <glib.h>

// Call before applying the record of a command that slept.
void skipped_time_add(gint64 microseconds);

// Waits that long, and moves the times of the files in ROOT to where they would be by now.
void skipped_time_make_up(const char *root);

void skipped_time_forget(void);
