// Configures and builds one tree from the private copy, with the sources' own configure and make.
//
// A tree's state file exists only while the tree is whole: it is removed before configure or make
// runs, and written when they have ended by themselves. A tree without it is made again.
#pragma once

#include "sweep/settings.h"
#include "sweep/slots.h"
#include "sweep/snapshot.h"

#define NATIVE_TARGET "native"

// What all trees have in common.
typedef struct {
    Checkout *checkout;
    const Settings *settings;
    Slots *slots;
    bool always_makes; // even where no source file that make looks at has changed
} Site;

typedef struct {
    const char *target; // a triplet or NATIVE_TARGET; nullptr for the tree of shared libraries
    char *folder, *state;
    char *key; // of the target and the programs installed for it
} Tree;

typedef enum {
    BUILD_UNTRIED,
    BUILD_DONE,
    BUILD_FAILED,
    BUILD_UNSUPPORTED, // configure says so
    BUILD_UNKNOWN,     // config.sub does not know the triplet
    BUILD_TROUBLE,     // it says nothing of the sources: a signal, a full disk
} BuildEnd;

typedef struct {
    BuildEnd end;
    char *message;     // unless it is done
    char *tools;       // products_key
    guint suites;      // a bit for each suite whose tools the target has
    bool has_warnings; // it was built without -Werror, which it fails
} Build;

void build_clear(Build *build);

// Writes the files that all builds need. Call it once.
bool site_prepare(const Site *site, GError **error);

// Returns the environment for make, which then builds no manuals.
GStrv site_environment(const Site *site, char **environment);

Tree *tree_new(const Site *site, const char *target);
void tree_free(Tree *tree);

// Whether building SNAPSHOT would configure the tree, with no answers from another.
bool tree_would_pioneer(const Site *site, const Tree *tree, const Snapshot *snapshot);

// The copy must hold SNAPSHOT, the shared libraries must be built from it, and the caller must
// have a slot. With FORGIVE, a warning that fails the build is allowed, now and from then on.
Build tree_build(const Site *site, const Tree *tree, const Snapshot *snapshot, bool forgive);

// Removes what the tests of the suite in FOLDER have left.
bool tree_tidy(const Tree *tree, const char *folder, GError **error);

// Whether the source file PATH is in a library that is built once for all targets.
bool tree_shares(const char *path);
