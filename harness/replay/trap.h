// Runs a scout's commands with every path that they use passing through its view. The kernel
// stops a program at each such system call until we answer (seccomp's user notification), so
// static programs and the dynamic loader are seen too.
#pragma once

#include "exec/process.h"

// Sets up the trap for this process; again after each fork. Returns false, with errno set, if the
// system does not allow it.
bool trap_open(void);

// Calls WORK in the thread whose children are trapped, and serves them until it returns.
void trap_call(void (*work)(gpointer data), gpointer data);

// Serves the trapped programs until FD is readable, or for about MILLISECONDS. Returns whether it
// is.
bool trap_serve_until(int fd, int milliseconds);

// Like process_run. A launcher must start trapped programs, and serve them.
// The programs are told that they run in the real working folder.
ProcessResult trap_run(char *const *argv, const ProcessOptions *options);
