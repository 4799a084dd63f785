// The one job count that builds and tests share: a jobserver, as make would start.
#pragma once

#include <glib.h>

typedef struct {
    char *path;  // of the FIFO
    char *flags; // for MAKEFLAGS, in a process that has the FIFO open as these two:
    int fd;
} Slots;

constexpr int SLOTS_READ_FD = 8;
constexpr int SLOTS_WRITE_FD = 9;

// Makes the FIFO in FOLDER.
Slots *slots_new(const char *folder, guint count, GError **error);
void slots_free(Slots *slots);

// Waits for a slot, which covers one child. Returns false, without one, after Ctrl-C.
bool slots_take(Slots *slots);
void slots_give(Slots *slots);
