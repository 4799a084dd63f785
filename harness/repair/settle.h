// Finds one text for a file that holds for every test, target and run that compared it.
#pragma once

#include "repair/draft.h"
#include "repair/ledger.h"

// Repairs DRAFT, which starts as FILE's text, or says why it must be left alone.
bool settle_file(const Update *update, WatchedFile *file, Draft *draft, GError **error);

// After settle_file, returns a test on another target that fails with or without the repair, or
// nullptr.
const char *settle_find_outsider(const WatchedFile *file, const Draft *draft);

// Returns the first line of the file that a selected test does not match.
guint settle_first_mismatch(const WatchedFile *file);
