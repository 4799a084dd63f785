// What the subcommands share. Each has a file of its own and a row in main.c.
#pragma once

#include "report/status.h"

// Takes CONTEXT's options out of ARGV, leaving the command's name and its operands. Handles
// --help. Prints the cause and returns false on a bad option.
bool subcommand_parse(GOptionContext *context, int *argc, char ***argv);

// ARGV[0] is the subcommand's name.
Status subcommand_run(int argc, char **argv);
Status subcommand_list(int argc, char **argv);
Status subcommand_targets(int argc, char **argv);

Status subcommand_match(int argc, char **argv);
Status subcommand_lint(int argc, char **argv);

Status subcommand_compare(int argc, char **argv);
Status subcommand_report(int argc, char **argv);
Status subcommand_test_driver(int argc, char **argv);
