// Reads DejaGnu's .sum files.
#pragma once

#include "report/result-set.h"

// Adds the results in SUM to SET. It may hold several runs, one after another. Fails, naming PATH,
// unless there is a run and each has its summary. Warns if a summary's counts are wrong.
// LOG is nullptr or the run's .log file, whose lines before each result become that result's
// detail.
bool sum_parse(ResultSet *set, const char *path, FILE *sum, FILE *log, GError **error);

// Parses the file PATH, or each *.sum file below the folder PATH in order of name. If SET keeps
// notes, takes them from the .log file beside each.
bool sum_read(ResultSet *set, const char *path, GError **error);

// Returns a new set with what sum_read finds at PATH.
ResultSet *sum_load(const char *path, GError **error);
