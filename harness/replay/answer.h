// Answers one system call that a trapped program is waiting in.
#pragma once

#include "replay/use.h"

#include <linux/seccomp.h>

// An answer is this, or the call's value, or its negated errno.
constexpr gint64 ANSWER_PROCEED = G_MININT64;

// What the answers for one command have in common. It starts as zeros.
typedef struct {
    int listener;
    int stand_in;           // a file whose use spoils the record
    bool input_is_terminal; // the lead's, for which the command has a stand-in
    bool has_terminal;      // for its streams, though not as its controlling one
    bool is_copy;           // it is a standby, or forked from one
    bool moved;             // some process has changed its working folder
    bool slept;
    bool refused; // some call got an error that it would not get from the kernel
} Answering;

gint64 answer_call(Answering *answering, const struct seccomp_notif *request);

// Returns what opening a file with FLAGS does to it.
Use answer_use_of_open(int flags);
