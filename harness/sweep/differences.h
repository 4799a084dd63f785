// The results that differ between two tours.
#pragma once

#include "sweep/tour.h"

typedef struct {
    guint target, suite;
    const Group *group;
    char *name;
    char *test_key; // names the test, in any run
    char *key;      // and its change

    // A result on one side or both, or an ERROR line that one side has.
    const Suite *new_suite;
    const Entry *old, *new;
    const Notice *notice;
    bool is_new_notice;

    bool is_flaky;          // it did not repeat
    bool needs_whole_suite; // it does not show when its .exp file runs alone
    bool passes_anyway;     // a new test that passes with the old tools too
} Difference;

// Returns an array of Difference for the targets that both tours built and ran. It borrows from
// the tours.
GPtrArray *differences_find(const Tour *old, const Tour *new);

// Returns those of CANDIDATES that also show between OLD and NEW, as a set.
GHashTable *differences_repeated(const GPtrArray *candidates, const Tour *old, const Tour *new);

// Likewise for those whose test is worse in NEW in any way.
GHashTable *differences_still_worse(const GPtrArray *candidates, const Tour *old, const Tour *new);

// Whether it makes the sweep fail.
bool difference_is_worse(const Difference *difference);

// Asks TOUR for as little as shows DIFFERENCE.
void difference_want(const Difference *difference, Tour *tour);

// Returns "ld-arm/arm-elf.exp: NAME", after "PASS -> FAIL: " or the like if WITH_CHANGE.
char *difference_describe(const Difference *difference, bool with_change);
