// Finds the .d files that the user named, and where their sources are.
#pragma once

#include <glib.h>

typedef struct {
    char *path;            // absolute
    char *srcdir, *subdir; // together, the folder of sources
    char *sources;
    char *label;     // what a test without #name: is named after
    char *suite;     // its top folder below expected/, or nullptr
    char *workplace; // how the working directory must end, or nullptr
} Folder;

typedef struct {
    const Folder *folder;
    char *path;    // as the user would write it
    char *stem;    // the file's name less ".d"
    char *name;    // as in a .sum file
    GStrv aliases; // with several "#as:" lines, what newer trees call each run; may be nullptr
    GStrv pattern_files; // the real paths of the other files that it compares with; may be nullptr
    guint tools;         // see Goals
    bool has_header;
    bool suite_named; // the user named its suite or something in it, not all of expected/
} TestFile;

typedef struct {
    GPtrArray *files;    // of TestFile, in a fixed order
    GHashTable *folders; // path to Folder
    GHashTable *seen;
    bool from_folders; // every operand was a folder
} Catalog;

// Reads the header of each file in PATHS, and of each .d file under each folder there. A file
// whose header is wrong is listed too, so that running it reports the fault.
Catalog *catalog_new(char *const *paths, GError **error);
void catalog_free(Catalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_free)

// Returns the name that newer trees give the run of the test NAME with one of its "#as:" lines.
char *test_variant_name(const char *name, const char *as_flags);

// Whether FILE is, or compares with, one of the files whose real paths are in PATHS.
bool test_file_uses(const TestFile *file, GHashTable *paths);

// Lists as well the tests in the folder PATH, but not in those below it.
bool catalog_add_neighbours(Catalog *catalog, const char *path, GError **error);

// Returns the absolute path of a file that a test names: beside the test, else among its sources.
// Sets FOUND, unless it is nullptr; a file that is in neither place is taken to be beside the test.
char *folder_locate(const Folder *folder, const char *name, bool *found);
