// Shows where a tool crashed.
#pragma once

#include "exec/process.h"

// Runs the shell LINE again, under gdb, and returns its backtrace and the instructions around
// SIGNAL_NUMBER's fault. Returns nullptr if gdb is not installed, the signal is not one that a
// program brings on itself, the crash does not recur, or this process has already shown a few.
char *crash_backtrace(const char *line, int signal_number, const ProcessOptions *options);
