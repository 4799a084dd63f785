// The private copy of the sources. Every snapshot is built from this one path, so that the tools
// of two snapshots can be equal, and make goes from one to the next by what differs.
#pragma once

#include "sweep/snapshot.h"

// Makes the copy hold SNAPSHOT and nothing else. Each file written gets the current time.
// If TIMES is not nullptr, it gets the earlier time of each file that changes and is not yet in it.
bool copy_sync(Checkout *checkout, const Snapshot *snapshot, GHashTable *times, GError **error);

// Returns about how many more bytes the copy takes when it holds SNAPSHOT.
guint64 copy_space_needed(const Checkout *checkout, const Snapshot *snapshot);

GHashTable *copy_times_new(void);

// Gives the files their TIMES back. Only for a copy that holds again what it held then, and whose
// every tree either was never built meanwhile or has been built since.
void copy_restore_times(Checkout *checkout, const Snapshot *snapshot, GHashTable *times);
