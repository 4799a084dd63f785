// One program that a test runs, however it asked.
#pragma once

#include "exec/shell.h"

typedef struct {
    ShellCommand words;  // a Redirection's path is owned, as shell_parse leaves it
    bool merge_errors;   // into the output
    bool is_tcls;        // it gets the lead's input, and a file for its errors
    bool needs_terminal; // Expect spawns it
    double timeout;
    bool is_estimate; // a scout can only guess at what the original would do with it
} Invocation;

void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

// Adds a redirection of FD: to PATH, or if that is nullptr to standard output.
void invocation_redirect(Invocation *invocation, int fd, const char *path, int open_flags);

// Returns the LINE of "sh -c LINE", or nullptr.
const char *invocation_shell_line(const Invocation *invocation);

// Fills DIRECT and returns true if it has a shell that only starts one program.
bool invocation_drop_shell(const Invocation *invocation, Invocation *direct);

// Returns it as a line of shell.
char *invocation_line(const Invocation *invocation);

// Describes all that it is given, files apart. LINE is its invocation_line.
GString *invocation_key(const Invocation *invocation, const char *line);

// The result points into INVOCATION.
ProcessOptions invocation_options(const Invocation *invocation);

// Whether its only purpose is to let time pass.
bool invocation_is_pause(const Invocation *invocation);

// Returns RESULT with a shell's report of a signal read as that signal. The streams are borrowed.
ProcessResult invocation_decode(const Invocation *invocation, ProcessResult result);
