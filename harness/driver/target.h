// The targets that dotd knows: one for each target file, and any triplet without one.
#pragma once

#include "driver/target-file.h"

typedef struct {
    char *name;
    char *path;           // of its file, if the user gave that
    char *triplet;        // canonical: what a test's globs are matched against
    char *prefix;         // of the tools' names
    TargetFile *settings; // nullptr without a file
    const TargetFile *defaults;
} Target;

typedef struct {
    GPtrArray *all; // of Target: those with a file, by name
    GPtrArray *unlisted;
    TargetFile *defaults;
    char *data_folder;
} Targets;

// Reads every target file on the search path; the first of a name wins.
Targets *targets_load(GError **error);
void targets_free(Targets *targets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Targets, targets_free)

// NAME is a target's name, a triplet or the path of a target file. TARGETS owns the result.
const Target *targets_find(Targets *targets, const char *name, GError **error);

// The machine that dotd runs on.
const Target *targets_host(Targets *targets);

// Whether some target file lists FOLDER of expected/ as its suite.
bool targets_claim(const Targets *targets, const char *folder);

bool target_claims(const Target *target, const char *folder);

// Returns KEY of the file's [target] section, or nullptr if it is absent or empty.
const char *target_get(const Target *target, const char *key);

// Whether the host runs the target's programs without an emulator.
bool target_is_native(const Target *target);
