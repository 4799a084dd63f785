// Substitutes into a directive's value on its way to a shell line. A path stays one word,
// whatever it holds and whichever quotes it lands in.
#pragma once

#include "driver/toolchain.h"

typedef struct {
    Toolchain *toolchain;
    const char *srcdir, *subdir; // nullptr outside a test
    // Finds a variable, a proc or flags. Only expand_all needs it; see feature_scope.
    bool (*look_up)(Toolchain *toolchain, const char *section, const char *key, const char **value,
                    GError **error);
} Scope;

// Appends TEXT to LINE with Tcl's substitution: backslashes, $VARIABLES and [procs]. Fails on a
// name that the target does not define.
bool expand_all(GString *line, const char *text, const Scope *scope, GError **error);

// Appends TEXT with only $srcdir and $subdir replaced.
void expand_folders(GString *line, const char *text, const Scope *scope);

// Returns the file name TEXT with those two replaced, and nothing quoted.
char *expand_file_name(const char *text, const Scope *scope);
