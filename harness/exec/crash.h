// Decides whether a tool crashed, and shows where.
#pragma once

#include "exec/process.h"

// Returns how the tool NAME crashed, hung or ran wild, as one line, or nullptr if it did not.
// MESSAGES is what it printed, in which a tool may report a crash with an ordinary status.
char *crash_describe(const char *name, const ProcessResult *result, const char *messages);

// Whether the tool lacked something of the machine. It then did not give the error that a test may
// expect, however loose its pattern.
bool crash_lacked_resources(const ProcessResult *result, const char *messages);

// Whether a program brings the signal on itself.
bool crash_is_fault(int signal_number);

// Whether crash_backtrace would try.
bool crash_wants_backtrace(int signal_number);

// Runs the shell LINE again, under gdb, and returns its backtrace and the instructions around
// SIGNAL_NUMBER's fault. Returns nullptr if gdb is not installed, the signal is not one that a
// program brings on itself, the crash does not recur, or this process has already shown a few.
char *crash_backtrace(const char *line, int signal_number, const ProcessOptions *options);
