// What an operation does with a path.
#pragma once

#include <glib.h>

typedef enum : guint16 {
    USE_LOOK = 0,      // it only asks whether something is there
    USE_NO_FOLLOW = 1, // it means a link itself
    USE_READ = 2,
    USE_WRITE = 4,
    USE_REPLACE = 8,    // it writes, whatever was there before
    USE_RENEW = 16,     // it changes more than the contents: the name or the permissions
    USE_AS_OUTPUT = 32, // it opens the file as BFD opens what it writes
    USE_KEEP_OPEN = 64, // it may go on writing after later commands have run
    USE_STAT = 128,     // it learns the times, the owner and the size
    USE_DETAILS = 256,  // it learns more than a view can show of any file in it
    USE_IN_PLACE = 512, // nobody can do it on the caller's behalf, so the path must be right
} Use;

constexpr Use USE_CHANGES = USE_WRITE | USE_REPLACE;
