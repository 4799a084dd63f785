// Finds what must not be written as a literal: what differs between two runs, and what names this
// machine or this day.
#pragma once

#include "repair/literal.h"

// What a repair is given besides the comparison.
typedef struct {
    const char *const *machine_paths; // nullptr, or folders and tools; ends in nullptr
    GBytes *again;                    // the output of a second run, or nullptr
    bool record;                      // a file without patterns is to get a body
} Setting;

typedef struct Unsteady Unsteady;

// For an output with LINE_COUNT lines that are not empty. SETTING must outlive the result.
Unsteady *unsteady_new(const Setting *setting, guint line_count);
void unsteady_free(Unsteady *unsteady);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unsteady, unsteady_free)

// LINE is the one at INDEX among those.
Quotable unsteady_mark_line(const Unsteady *unsteady, Span line, guint index);

// Likewise for a whole output.
Quotable unsteady_mark_text(const Setting *setting, Span text);
