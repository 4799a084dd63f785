// A call of the tree's regexp_diff, which compares a tool's output with a pattern file.
#pragma once

#include "match/comparison.h"
#include "runtest/hook.h"

typedef struct {
    const Call *call;
    bool is_known; // the proc is the one that match/ implements
    char *output_path, *path;
    GStrv renames;
    Comparison comparison;
} DiffCall;

// Fails on words that only the proc can make sense of.
bool diff_call_parse(DiffCall *diff, const Call *call);

void diff_call_clear(DiffCall *diff);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DiffCall, diff_call_clear)

// Reads the two files into the comparison, unless they are there.
bool diff_call_read(DiffCall *diff);

// For files that have been read. MATCH_ERROR leaves the verdict to the proc.
MatchVerdict diff_call_judge(const DiffCall *diff);

// Describes all that the call is given, files apart.
GString *diff_call_key(const DiffCall *diff);
