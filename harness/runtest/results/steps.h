// The commands and comparisons of the run so far, and which of them a test rests on.
#pragma once

#include <glib.h>

typedef struct {
    char *line; // of shell
    enum {
        RAN_WELL,
        RAN_BADLY,
        RAN_INTO_CRASH,
        ONLY_COMPARED
    } end;
} RunStep;

// Takes LINE, and returns the new step.
RunStep *steps_add(char *line);

// Returns the number that the next step will have.
guint steps_count(void);

// Returns the commands from number FIRST on, each after a newline, or nullptr if there are none.
char *steps_lines(guint first);

// What some steps do with files. Names are relative to the suite's folder.
typedef struct {
    GPtrArray *steps;     // of RunStep, in order
    GHashTable *files;    // that they may read or write
    GHashTable *outputs;  // that they write
    GHashTable *compared; // borrowed: path -> GBytes, for the outputs that differed; may be nullptr
} Recipe;

// Returns the steps from number FIRST on, after the earlier ones that build their inputs.
Recipe steps_trace(guint first);

void recipe_clear(Recipe *recipe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recipe, recipe_clear)

// Returns PATH from the suite's folder, or nullptr if it is elsewhere.
char *steps_relative_name(const char *path);

// Whether a step from number FIRST on writes the file PATH.
bool steps_write(guint first, const char *path);
