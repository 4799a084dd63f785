// What a scout and a program on standby say to each other, over a SOCK_SEQPACKET socket.
// The scout sends a command's words, each with a NUL, and the descriptors for its two outputs.
#pragma once

#include <stdint.h>

enum {
    PRELOAD_SOCKET = 3, // the program's end
    PRELOAD_MAX_BYTES = 16 << 10,
    PRELOAD_MAX_WORDS = 2048, // the environment's included
};

// The program sends its own process id once. For each command it sends the copy's id, and later
// its wait status. The copy stays unreaped until the next command.
typedef struct {
    int64_t value;
    int64_t microseconds; // of processor time, with a status
} PreloadReply;
