// --known-failures: lists of the unexpected results and errors that do not fail a run.
#pragma once

#include "report/result-set.h"

typedef struct KnownFailures KnownFailures;

// Reads the nullptr-terminated PATHS. Fails, with file and line, on a line that is no entry.
KnownFailures *known_failures_load(char *const *paths, GError **error);
void known_failures_free(KnownFailures *known);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KnownFailures, known_failures_free)

// Whether an entry that has not expired stands for the result or the error. KNOWN may be nullptr.
bool known_failures_excuse(const KnownFailures *known, const Entry *entry);
bool known_failures_excuse_error(const KnownFailures *known, const Notice *notice);

// Prints the entries that have expired or no longer fail, and returns whether none that fails has
// expired. With STRICT, any other unexpected result or error of RUN counts too. PARTIAL says that
// only some tests ran.
bool known_failures_judge(FILE *out, const KnownFailures *known, const ResultSet *run, bool strict,
                          bool partial);
