// The options that more than one command has. Each function gives an entry that fills its argument.
#pragma once

#include "report/tally.h"

GOptionEntry option_jobs(int *jobs);
GOptionEntry option_timeout(double *seconds);
GOptionEntry option_filter(GStrv *globs);
GOptionEntry option_failed(gboolean *is_set);
GOptionEntry option_shard(char **text);
GOptionEntry option_update(gboolean *is_set);
GOptionEntry option_record(gboolean *is_set);
GOptionEntry option_dry_run(gboolean *is_set);

// The options for hunting a failure.
typedef struct {
    char *wrapper;
    int rounds;
    gboolean gdb, no_keep;
    Tally *tally; // nullptr for one round
} DebugOptions;

// Returns an array of the GOptionEntry that fill OPTIONS.
GArray *debug_options_entries(DebugOptions *options);

// Completes OPTIONS once they are parsed, or prints the cause and returns false. UPDATES says that
// the run repairs files.
[[nodiscard]] bool debug_options_check(DebugOptions *options, bool updates);

void debug_options_clear(DebugOptions *options);

// Returns the nullptr-terminated WORDS as shell text after --failed, less the options that write
// files.
char *options_for_rerun(char *const *words);

// Takes CONTEXT's options out of ARGV, leaving the command's name and its operands. Handles
// --help. Prints the cause and returns false on a bad option.
[[nodiscard]] bool options_parse(GOptionContext *context, int *argc, char ***argv);

// Prints the cause and returns false unless the values of -j and --timeout make sense.
[[nodiscard]] bool options_check_limits(int jobs, double timeout);
