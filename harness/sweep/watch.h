// Notices which changed files of the suites are opened while the tests run. What it learns is kept,
// since the next sweep may reuse the results and run nothing.
#pragma once

#include "sweep/snapshot.h"

typedef struct Watch Watch;

// Watches those of FILES that are tests, in the copy, which must hold them. SCOPE is a key of the
// targets and tests that the sweep has.
Watch *watch_start(const Work *work, const GPtrArray *files, const char *scope);

// SUITES has a bit for each suite that has just run on every target.
void watch_finish(Watch *watch, guint suites);

// Neither is true of a file whose use is not known.
bool watch_says_opened(const Work *work, const SourceFile *file, const char *scope);
bool watch_says_unopened(const Work *work, const SourceFile *file, const char *scope);
