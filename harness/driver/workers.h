// Gives each test a clean scratch folder to run in, and keeps those of failures.
#pragma once

#include "driver/selection.h"
#include "driver/testcase.h"

typedef struct {
    Choice choice;
    GPtrArray *verdicts; // nullptr until it has run
    char *kept;          // the folder that holds its files, or nullptr
    double seconds;
} Job;

// Forgets a Job's verdicts. Its files stay.
void job_clear(gpointer data);

typedef struct Workers Workers;

// WRAPPER, which may be nullptr, must outlive the result.
Workers *workers_new(const char *wrapper, guint count, GError **error);

// Removes all files but those kept for failures; after Ctrl-C those too.
void workers_free(Workers *workers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workers, workers_free)

// Runs JOB for one of a Pool's workers. With an UPDATE, it keeps no files.
void workers_run(Workers *workers, Job *job, guint worker, Update *update);
