// One program that a test runs, however it asked. The lead takes a scout's result where it can.
#pragma once

#include "exec/shell.h"

typedef struct {
    ShellCommand words; // a Redirection's path is owned, as shell_parse leaves it
    bool merge_errors;  // into the output
    double timeout;
    bool is_estimate; // for a scout: the lead will do this another way, and needs no record
} Invocation;

void invocation_clear(Invocation *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

// Adds a redirection of FD: to PATH, or if that is nullptr to standard output.
void invocation_redirect(Invocation *command, int fd, const char *path, int open_flags);

// Whether it could tell that its output is not a pipe, or leaves a process running.
bool invocation_needs_dejagnu(const Invocation *command);

// Returns it as a line of shell.
char *invocation_line(const Invocation *command);

// In a pass that only pretends to run most commands, pretends and returns true.
bool invocation_pretend(const Invocation *command);

ProcessResult invocation_run(const Invocation *command);
