// The report formats. Each is one file, and one row in report-files.c. A writer leaves it to its
// caller to check the stream for errors.
#pragma once

#include "report/result-set.h"

// Lines that dotd adds to the heading of a .sum file.
#define SUM_PARTIAL "Partial run: only some tests were selected"
#define SUM_WITH_ERRORS "Written by dotd, with any errors of the run"

// DejaGnu's .sum file. Several suites give what "cat" would make of their separate files.
void sum_write(FILE *out, const ResultSet *set);

// The same with the reason, diff and commands before each result, as in DejaGnu's .log file.
void log_write(FILE *out, const ResultSet *set);

// JUnit XML, as GitLab and Jenkins read it.
void junit_write(FILE *out, const ResultSet *set);

// One page that needs no other file.
void html_write(FILE *out, const ResultSet *set);

// The unexpected results and the errors, as --known-failures reads them.
void known_failures_write(FILE *out, const ResultSet *set);

// The "=== TOOL Summary ===" block alone.
void sum_write_summary(FILE *out, const char *tool, const guint *counts);
