// Shares the machine with the make that started us.
#pragma once

#include <glib.h>

typedef struct Jobserver Jobserver;

// Returns make's jobserver if MAKEFLAGS names one that is really open, else nullptr. Call it before
// opening any file: make closes the descriptors for most rules, and still names them.
// Sets JOBS to the N of -jN in MAKEFLAGS, or to 0.
Jobserver *jobserver_open(guint *jobs);

// Takes or returns tokens, without waiting, to come as close as it can to WANTED jobs. Returns how
// many may run, which is at least 1. Forked processes share the count, one at a time, so a parent
// can return what a killed child took.
guint jobserver_resize(Jobserver *jobserver, guint wanted);
