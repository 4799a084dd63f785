// --repeat: counts each test's outcomes over several rounds of one selection.
#pragma once

#include "report/result.h"

#include <stdio.h>

// The counts are in a file in memory, so each round may run in another child process.
typedef struct Tally Tally;

Tally *tally_new(guint rounds, GError **error);
void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)

// Starts the next round, from what the last one saved.
void tally_begin_round(Tally *tally);

// Saves the round. Fails if its counts are lost.
bool tally_end_round(Tally *tally, GError **error);

// TALLY may be nullptr, for a run of one round.
bool tally_is_first_round(const Tally *tally);
bool tally_is_last_round(const Tally *tally);

// Whether an earlier round gave the result that RESULT is about to be counted as.
bool tally_has(const Tally *tally, const Result *result);

// Counts RESULT, and returns the worst that its test has given. That lasts as long as RESULT and
// the round.
Result tally_add(Tally *tally, const Result *result);

// Names the tests that vary, or with VERBOSE all. Returns false if one varies in a way that its
// worst result does not show.
bool tally_print(const Tally *tally, FILE *out, bool verbose);
