// One line of an expectation, ready to be tried on lines of output.
#pragma once

#include "match/regex.h"

// Most lines are fixed text around a few wildcards. The fixed ends are compared directly, so only
// the middle needs PCRE2, and lines with the same middle share its code.
typedef struct {
    Regex *middle;    // nullptr if it is empty or ".*"
    bool open_middle; // the middle is ".*"
    guint head;       // how many fixed bytes come before the middle
    guint tail;       // and after it
    guchar fixed[];   // those bytes, then a mask for them that is zero for a "."
} Pattern;

// Turns lines into patterns, for one comparison.
typedef struct {
    const char *const *renames; // as in a Comparison
    GString *renamed;
    Syntax *syntax; // of the line compiled last
} PatternCompiler;

PatternCompiler *pattern_compiler_new(const char *const *renames);
void pattern_compiler_free(PatternCompiler *compiler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PatternCompiler, pattern_compiler_free)

// Gives LINE with the renames applied. RENAMED lasts until the compiler's next use.
bool pattern_rename(PatternCompiler *compiler, Span line, Span *renamed, GError **error);

// Leaves the tokens of "^LINE$", after the renames, in the compiler's syntax.
bool pattern_parse(PatternCompiler *compiler, Span line, GError **error);

// Compiles "^LINE$" after the renames. Returns nullptr with "bad regex: CAUSE" in ERROR.
Pattern *pattern_compile(PatternCompiler *compiler, Span line, GError **error);

void pattern_free(Pattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pattern, pattern_free)

MatchVerdict pattern_match(const Pattern *pattern, Span line, GError **error);
