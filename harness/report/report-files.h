// The report files that a user asked for.
#pragma once

#include "report/result-set.h"

typedef struct {
    char *sum, *junit, *html, *baseline; // files, or NULL
    gboolean verbose;                    // name passes too
} ReportOptions;

// Returns a group of --sum, --junit, --html, --baseline and --verbose that fills OPTIONS.
GOptionGroup *report_options_group(ReportOptions *options);
void report_options_clear(ReportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportOptions, report_options_clear)

typedef struct ReportFiles ReportFiles;

// Creates or empties each report, so that an earlier run's cannot be taken for this one's, and
// makes SET keep the notes that they need. Refuses a report that is another report or one of
// INPUTS, an array of paths.
ReportFiles *report_files_open(const ReportOptions *options, const GPtrArray *inputs,
                               ResultSet *set, GError **error);

// Writes each report that it can, and fails if there is one that it cannot. That one is left empty.
gboolean report_files_write(ReportFiles *files, const ResultSet *set, GError **error);

void report_files_free(ReportFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportFiles, report_files_free)
