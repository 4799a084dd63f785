// What a program on standby and its owner say to each other, over a SOCK_SEQPACKET socket.
// The owner sends a command's folder, which is empty for no change, and its words, each with a NUL,
// and the descriptors for its two outputs.
#pragma once

#include <stdint.h>

enum {
    // The program's end. Each copy replaces its standard output, and may inherit any other number.
    PRELOAD_SOCKET = 1,
    PRELOAD_LEFT_RUNNING = 1 << 16, // beside a wait status: its group had to be ended
    PRELOAD_MAX_BYTES = 16 << 10,
    PRELOAD_MAX_WORDS = 2048, // the environment's included
};

// The program first sends its own process id, then its libraries' paths in one message, each with a
// NUL. For each command it sends the copy's id, and later its wait status.
typedef struct {
    int64_t value;
    // With its own id, its first free descriptor. With a status, microseconds of processor time.
    int64_t detail;
} PreloadReply;
