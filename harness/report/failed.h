// --failed: remembers which tests failed when they last ran. The record is a file under
// $XDG_STATE_HOME/dotd, one for each working folder and tool.
#pragma once

#include <glib.h>

typedef struct FailedTests FailedTests;

// Reads the record of TOOL for the current folder. A missing record is an empty one.
FailedTests *failed_tests_load(const char *tool);

void failed_tests_free(FailedTests *tests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FailedTests, failed_tests_free)

// Whether the record, as loaded, has the test that the caller knows as KEY.
bool failed_tests_has(const FailedTests *tests, const char *target, const char *key);

// Returns how many tests the record had when it was loaded.
guint failed_tests_count(const FailedTests *tests);

// Notes a result of this run. If a key is noted several times, one failure is enough.
void failed_tests_note(FailedTests *tests, const char *target, const char *key, bool failed);

// Whether a failure of the test has been noted.
bool failed_tests_noted(const FailedTests *tests, const char *target, const char *key);

// Applies the notes to the record as it is now, under a lock, so that tests which did not run keep
// their state and other runs lose nothing. Touches no file if there is nothing to change.
bool failed_tests_save(const FailedTests *tests, GError **error);
