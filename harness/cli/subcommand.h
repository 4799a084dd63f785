// What the subcommands share. Each has a file of its own and a row in main.c.
#pragma once

#include "report/status.h"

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
