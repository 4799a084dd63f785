// What builds and tests take from the machine. They see only the variables that are in the keys.
#pragma once

#include "sweep/digest.h"
#include "sweep/work.h"

typedef struct {
    GStrv configure_flags;
    GStrv build_environment, test_environment;
    char *runtest;   // the path of dotd-runtest
    char *build_key; // of the flags, the variables, the compilers and make's other programs
    char *test_key;  // of DejaGnu, dotd-runtest and the programs that tests use

    Digests *digests;
    GPtrArray *programs; // each path on PATH whose name has a "-"
} Settings;

// FLAGS are the user's for configure. Puts ccache's links in the work folder.
Settings *settings_new(const Work *work, Digests *digests, char *const *flags, GError **error);
void settings_free(Settings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)

// Returns a key of the compilers and other programs that are installed for TRIPLET.
char *settings_target_key(const Settings *settings, const char *triplet);
