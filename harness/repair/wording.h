// Gives the regex for each line that a repair changes or adds.
#pragma once

#include "repair/align.h"
#include "repair/unsteady.h"

typedef struct Wording Wording;

// The arguments must outlive the result.
Wording *wording_new(Sides *sides, const GArray *edits, const Comparison *comparison,
                     const Setting *setting);
void wording_free(Wording *wording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Wording, wording_free)

// Returns the regex for the line of EDIT, one of the edits, and adds to REMARKS. It matches none of
// the lines from SKIPPED_FROM up to its own. Returns nullptr with the reason in ERROR if any would
// claim less than the old one.
GString *wording_write(Wording *wording, const Edit *edit, guint skipped_from, guint8 *remarks,
                       GError **error);
