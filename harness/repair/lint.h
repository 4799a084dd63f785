// Finds expectations that check less than they seem to.
#pragma once

#include "match/text.h"

// What a .d file's header says about other files and tests.
typedef struct {
    char *name; // nullptr without "#name:"
    guint name_line;
    GPtrArray *named_files; // its other expectations, as written
    const char *unused;     // why its own patterns are never compared, or nullptr
} LintedTest;

void linted_test_clear(LintedTest *test);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LintedTest, linted_test_clear)

// Adds a line "PATH:LINE: MESSAGE" to FINDINGS.
void lint_report(GString *findings, const char *path, guint line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// Checks the directives of a .d file, and fills in TEST.
void lint_header(GString *findings, const char *path, GBytes *text, LintedTest *test);

// Checks the patterns and markers of any expectation. Returns the line of its first pattern, or 0.
guint lint_body(GString *findings, const char *path, Span text);
