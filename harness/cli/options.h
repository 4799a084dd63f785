// The options that more than one command has. Each function gives an entry that fills its argument.
#pragma once

#include <glib.h>

GOptionEntry option_jobs(int *jobs);
GOptionEntry option_timeout(double *seconds);
GOptionEntry option_filter(GStrv *globs);
GOptionEntry option_failed(gboolean *is_set);
GOptionEntry option_shard(char **text);
GOptionEntry option_update(gboolean *is_set);
GOptionEntry option_record(gboolean *is_set);
GOptionEntry option_dry_run(gboolean *is_set);

// Takes CONTEXT's options out of ARGV, leaving the command's name and its operands. Handles
// --help. Prints the cause and returns false on a bad option.
[[nodiscard]] bool options_parse(GOptionContext *context, int *argc, char ***argv);

// Prints the cause and returns false unless the values of -j and --timeout make sense.
[[nodiscard]] bool options_check_limits(int jobs, double timeout);
