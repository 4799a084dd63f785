// What /proc says of a process that waits in a trapped call, and what it may ask there itself.
#pragma once

#include <sys/types.h>

// Returns the number that follows NAME in its status, or -1.
long caller_status(pid_t caller, const char *name, int base);

// Sanitizers read their program's description, and look for leaks from a child that traces it.
// These say whether a call does only that. In a copy from a standby, neither is as for the lead.
bool caller_describes_itself(pid_t caller, const char *path);
bool caller_traces_parent(pid_t caller, long action, pid_t target);
