// Tcl regexes, translated for PCRE2 and run within limits. A Regex stays in the thread that made
// it.
#pragma once

#include "match/compared.h"
#include "match/syntax.h"

enum {
    REGEX_MAX_SUBJECT = 16 << 20
};

typedef struct Regex Regex;

// What a regex must match of a subject.
typedef enum {
    REACH_ANY_PART,
    REACH_START,
    REACH_WHOLE,
    REACH_COUNT,
} Reach;

// Compiles the tokens from FIRST up to END, which must be whole groups. Equal regexes share their
// code. Returns nullptr on failure.
Regex *regex_from_tokens(const Syntax *syntax, guint first, guint end, Reach reach, GError **error);

// Compiles an unanchored regex, or returns nullptr.
Regex *regex_new(Span source, GError **error);

void regex_unref(Regex *regex);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Regex, regex_unref)

// Searches SUBJECT. Running into a limit is MATCH_ERROR.
MatchVerdict regex_match(Regex *regex, Span subject, GError **error);

// Drops from SUBJECT all up to the end of the first match. Returns false if there is none, or if
// finding it is not quick.
bool regex_consume(Regex *regex, Span *subject);

// Replaces the first match in TEXT as Tcl's regsub does, with & and \N in REPLACEMENT.
bool regex_substitute(Regex *regex, GString *text, const char *replacement, GError **error);
