// Runs a line of shell, without a shell where the line needs none.
#pragma once

#include "exec/process.h"

// A line that is one program with literal words and plain redirections.
typedef struct {
    GStrv argv;
    GArray *redirections; // of Redirection
} ShellCommand;

// Returns an empty array of Redirection that owns their paths.
GArray *shell_redirections_new(void);

// Fills COMMAND and returns true if running it is the same as running LINE in sh.
bool shell_parse(const char *line, ShellCommand *command);

void shell_command_clear(ShellCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShellCommand, shell_command_clear)

// Reads a shell's status of 128 + N as signal N, since that is all that it tells of a crash.
ProcessResult shell_decode_status(ProcessResult result);

// Runs LINE as "sh -c" would, and decodes the status if it takes a shell. OPTIONS has no
// redirections.
ProcessResult shell_run(const char *line, const ProcessOptions *options);

// Appends WORD so that a shell reads it as one word, with quotes only if it needs them.
void shell_append_word(GString *line, const char *word);
