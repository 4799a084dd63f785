// Answers questions about a toolchain from its target file, then from targets/defaults.
#pragma once

#include "driver/expand.h"

// Sets *VALUE to the last setting of KEY in SECTION whose condition holds, or to nullptr. Fails if
// a condition cannot be answered.
bool feature_lookup(Toolchain *toolchain, const char *section, const char *key, const char **value,
                    GError **error);

// Returns the scope in which TOOLCHAIN's variables and procs are known, outside any test.
Scope feature_scope(Toolchain *toolchain);

// Sets *HOLDS for the predicate NAME. Fails if it is unknown, or its probe does not end normally.
bool feature_predicate(Toolchain *toolchain, const char *name, bool *holds, GError **error);

// Sets *HOLDS for one word of a .d file's target list: a glob, [predicate] or ![predicate].
bool feature_match(Toolchain *toolchain, const char *term, bool *holds, GError **error);
