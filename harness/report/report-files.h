// The report files that a user asked for.
#pragma once

#include "report/result-set.h"

typedef struct {
    char *sum, *log, *junit, *html, *baseline; // files, or nullptr
    char *failure_list;                        // --write-known-failures
    GStrv known_failures;                      // files, or nullptr
    gboolean verbose;                          // name passes too
} ReportOptions;

// These give the options that fill OPTIONS: as an array of GOptionEntry, or as a group.
GArray *report_options_entries(ReportOptions *options);
GOptionGroup *report_options_group(ReportOptions *options);
void report_options_clear(ReportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportOptions, report_options_clear)

typedef struct ReportFiles ReportFiles;

// Makes SET keep the notes that the reports need, if they need any.
bool report_files_prepare(const ReportOptions *options, ResultSet *set, GError **error);

// Creates or empties each report, so that an earlier run's cannot be taken for this one's. Refuses
// one that is another report, a list of known failures, or a file that SET or BASELINE was read
// from. BASELINE may be nullptr.
ReportFiles *report_files_open(const ReportOptions *options, const ResultSet *set,
                               const ResultSet *baseline, GError **error);

// Writes each report that it can, and fails if there is one that it cannot. That one is left empty.
bool report_files_write(ReportFiles *files, const ResultSet *set, GError **error);

void report_files_free(ReportFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportFiles, report_files_free)
