// Starts a program, and nothing more.
#pragma once

#include "exec/process.h"

// Starts ARGV as process_run describes, with OUTPUT and ERRORS as its streams unless they are -1.
// Our own descriptors 0 to 2 must be open.
// Returns 0 and sets PID, or returns an errno value.
int spawn(pid_t *pid, char *const *argv, const ProcessOptions *options, int output, int errors);
