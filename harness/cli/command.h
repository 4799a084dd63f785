// What the subcommands share. Each has a file of its own and a row in main.c.
#pragma once

#include <glib.h>

typedef enum {
    STATUS_EXPECTED = 0,
    STATUS_UNEXPECTED = 1, // a test failed, a file differs, lint found something
    STATUS_TROUBLE = 2,    // dotd could not do the job
} Status;

// Prints "dotd: MESSAGE" on standard error and returns STATUS_TROUBLE.
Status command_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

// Takes CONTEXT's options out of ARGV, leaving the command's name and its operands. Handles
// --help. Prints the cause and returns FALSE on a bad option.
gboolean command_parse(GOptionContext *context, int *argc, char ***argv);

// ARGV[0] is the subcommand's name.
Status command_run(int argc, char **argv);
Status command_list(int argc, char **argv);
Status command_targets(int argc, char **argv);

Status command_match(int argc, char **argv);
Status command_lint(int argc, char **argv);

Status command_compare(int argc, char **argv);
Status command_report(int argc, char **argv);
Status command_test_driver(int argc, char **argv);
