// Finds which result of one run is which in another.
#pragma once

#include "report/result-set.h"

// One of OLD and NEW may be nullptr. NAME is their entry_test_name, and lasts for the call.
typedef void (*PairFunction)(const Entry *old, const Entry *new, const char *name, gpointer data);

// Calls FUNCTION for each test whose outcome differs between the suites, one of which may be
// nullptr. A test is known by its name and the last component of its group. With PARTIAL, NEW ran
// only some tests, and those that it lacks are left out.
void pairing_find_differences(const Suite *old, const Suite *new, bool partial,
                              PairFunction function, gpointer data);

// Returns the notices of SUITE beyond those that OTHER, which may be nullptr, has too.
GPtrArray *pairing_extra_notices(const Suite *suite, const Suite *other);
