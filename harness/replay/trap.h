// Runs a scout's commands with every path that they use passing through its view. The kernel
// stops a program at each such system call until we answer (seccomp's user notification), so
// static programs and the dynamic loader are seen too.
#pragma once

#include "replay/answer.h"

#include <poll.h>

// Sets up the trap for this process; again after each fork. Its programs can change only FOLDER.
// Returns false if the system does not allow it.
[[nodiscard]] bool trap_open(const char *folder);

// Starts a command's answers afresh, and returns them.
Answering *trap_begin_command(void);

// Calls START in the thread whose children are trapped, and serves them until it returns.
void trap_call(void (*start)(gpointer data), gpointer data);

// Like poll for at most three EVENTS, and serves the trapped programs meanwhile.
int trap_poll(struct pollfd *events, nfds_t count, int milliseconds);
