// What an update is asked to do, and whose comparisons it is being shown.
#pragma once

#include <glib.h>

typedef struct {
    gboolean dry_run; // print a patch for "git apply" and write nothing
    gboolean record;  // give a body to files without patterns, and create missing ones
} UpdateOptions;

typedef enum : guint8 {
    ROUND_SELECTED,      // the tests that the user chose: only files that fail here are repaired
    ROUND_REPEAT,        // the same tests again, from fresh processes
    ROUND_SHARERS,       // other tests that use those files
    ROUND_OTHER_TARGETS, // targets that the user did not choose, which a test may not be meant for
} Round;
