// What the user asked of "dotd sweep".
#pragma once

#include "report/report-files.h"
#include "sweep/target-list.h"

typedef struct {
    char *root;    // of the sources
    char *work;    // the work folder
    char *against; // a commit, or nullptr for HEAD
    char *bisect;  // "GOOD..BAD", or nullptr
    TargetList targets;
    guint suites; // a bit for each
    Shard shard;
    GStrv configure_flags, filters;
    guint jobs;
    char *timeout; // in seconds, or nullptr
    gboolean fresh, update, dry_run;
    ReportOptions report;
    char *old_sum; // a file for the old side's results, or nullptr
} SweepRequest;
