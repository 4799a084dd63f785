// The work folder, which one sweep has at a time.
//
//   source/    the private copy of the sources
//   shared/    the libraries that do not depend on the target
//   trees/     a build tree for each target
//   answers/   what configure has found out about the host
//   records/   results and the like, each named by a key of all that it depends on
//   run/       what lasts for one sweep
#pragma once

#include <glib.h>

typedef struct {
    char *root, *source, *shared, *trees, *answers, *records, *run;
    int lock;
} Work;

// Returns the default folder for the sources at ROOT.
char *work_default(const char *root);

// Makes FOLDER if need be, and waits for any other sweep to leave it. Refuses a folder that holds
// anything else, or lies in the sources at ROOT, which may be nullptr.
Work *work_open(const char *folder, const char *root, GError **error);
void work_close(Work *work);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Work, work_close)

// Removes all that sweeps have put in the folder, and sets FREED to its size in bytes.
bool work_clean(Work *work, guint64 *freed, GError **error);

guint64 work_free_space(const Work *work);

// Whether the disk is full, or OUTPUT says that one was. Nothing made then can be trusted.
bool work_ran_out(const Work *work, const char *output);

char *work_record(const Work *work, const char *key, const char *suffix);

// Whether the record at PATH exists. It then counts as used today.
bool work_has_record(const char *path);

// Removes the records that no sweep has used for two weeks.
void work_prune(const Work *work);
