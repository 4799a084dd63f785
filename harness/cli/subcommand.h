// What the subcommands share. Each has a file of its own and a row in main.c.
#pragma once

#include "cli/options.h"
#include "report/status.h"

// ARGV[0] is the subcommand's name.
Status subcommand_run(int argc, char **argv);
Status subcommand_list(int argc, char **argv);
Status subcommand_targets(int argc, char **argv);
Status subcommand_sweep(int argc, char **argv);

Status subcommand_match(int argc, char **argv);
Status subcommand_lint(int argc, char **argv);

Status subcommand_compare(int argc, char **argv);
Status subcommand_report(int argc, char **argv);
Status subcommand_test_driver(int argc, char **argv);
