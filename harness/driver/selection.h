// Turns the options that "dotd run" and "dotd list" share into the tests to run on each target.
#pragma once

#include "driver/catalog.h"
#include "driver/toolchain.h"
#include "report/failed.h"
#include "report/kept.h"
#include "report/shard.h"

typedef struct {
    GStrv targets, filters;
    gboolean all_targets, failed;
    char *shard;
    ToolChoice tools;
} SelectionOptions;

void selection_options_clear(SelectionOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SelectionOptions, selection_options_clear)

typedef struct {
    const TestFile *file;
    Toolchain *toolchain;
    Keeping keeping;
} Choice;

typedef struct {
    Targets *targets;
    Catalog *catalog;
    GPtrArray *toolchains;
    GArray *choices; // by target, then in the catalog's order
    FailedTests *failed;
    Shard shard;
    bool partial;        // only some of the folders' tests were asked for
    guint other_shards;  // how many tests --shard left to other machines
    GPtrArray *left_out; // the suites that belong to none of the targets
    GPtrArray *unserved; // the targets of --all-targets that the linker is not for
} Selection;

// PATHS may be empty, for expected/. Fails if a target or its tools are missing, or if nothing is
// selected in any shard.
Selection *selection_new(const SelectionOptions *options, char *const *paths, GError **error);
void selection_free(Selection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Selection, selection_free)

// Whether FILE is for TOOLCHAIN's target, going by the suites that target files claim.
bool selection_admits(const Selection *selection, const TestFile *file, const Toolchain *toolchain);

// Says which tests are to keep their files when they next run: those that fail for the first time
// in this process if FAILURES is set, and the last test if LAST is.
void selection_choose_keeping(Selection *selection, bool failures, bool last);

// What the record of failures knows FILE by.
char *selection_key(const TestFile *file);
