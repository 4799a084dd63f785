// What one run of dotd-runtest was asked to do.
#pragma once

#include "exec/jobserver.h"
#include "report/report-files.h"
#include "report/shard.h"
#include "report/status.h"
#include "report/tally.h"

// Selecting and updating need to see the suite before the run that counts.
typedef enum {
    PASS_REHEARSE, // finds the selected tests and what they need, running next to nothing
    PASS_FIND,     // finds the mismatches that make a test fail
    PASS_REPAIR,   // goes on past those, and rewrites their files
    PASS_FINAL,
} Pass;

typedef struct {
    GPtrArray *arguments; // for runtest
    char *driver;         // runtest.exp
    guint jobs;
    Jobserver *jobserver; // nullptr, or what limits the jobs further
    gboolean update, record, dry_run, failed, statistics, audit;
    char *save_outputs; // --save-outputs, or nullptr
    GStrv filters;      // or nullptr
    Shard shard;
    ReportOptions report;
    char *wrapper;  // --wrap, or nullptr
    Tally *tally;   // --repeat, or nullptr
    bool keeps;     // the files of failures
    char *to_debug; // with --gdb: PATH_MAX bytes that all processes share, for a kept folder
    char *rerun;    // the shell line that runs the failures again

    Pass pass;
    bool is_trial; // a final pass whose results are not the run's
    char *root;    // the working folder
    char *sources; // the source tree, once runtest has found it
    char *scratch; // a private folder that lasts for all passes
    char *views;   // likewise, for the scouts: in memory if there is plenty
} Request;

extern Request request;

// Whether this pass goes on past a mismatch as if it were a match.
bool request_excuses_mismatches(void);

// Whether --filter, --failed or --shard leaves tests out.
bool request_selects(void);
