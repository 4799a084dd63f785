// The one record that every report is made from.
#pragma once

#include <glib.h>

typedef enum {
    OUTCOME_PASS,
    OUTCOME_FAIL,
    OUTCOME_XPASS,
    OUTCOME_XFAIL,
    OUTCOME_KPASS,
    OUTCOME_KFAIL,
    OUTCOME_UNRESOLVED,
    OUTCOME_UNTESTED,
    OUTCOME_UNSUPPORTED,
    OUTCOME_COUNT,
} Outcome;

typedef enum {
    KIND_PASS,
    KIND_SURPRISE_PASS, // XPASS, KPASS
    KIND_FAILURE,       // FAIL, UNRESOLVED
    KIND_KNOWN_FAILURE, // XFAIL, KFAIL
    KIND_SKIP,          // UNTESTED, UNSUPPORTED
    KIND_COUNT,
} OutcomeKind;

// Borrows its strings. Those after "name" may be nullptr.
typedef struct {
    Outcome outcome;
    const char *target;   // the target's name
    const char *group;    // the .exp file or the .d file's folder, as "Running GROUP ..." shows it
    const char *name;     // as in a .sum file
    const char *file;     // the .d file or other expectation
    const char *reason;   // one line: why it failed, was skipped or is expected to fail
    const char *detail;   // the whole diff, a tool's messages, a backtrace
    const char *commands; // shell lines that reproduce it
    const char *kept;     // the folder that holds its files
    const char *alias;    // another name that a list of known failures may have for it
    guint line;           // in "file", or 0 if the reason or the detail tells
    double seconds;
} Result;

// Returns RESULT's file, reason, detail and commands as whole lines of text, which may be none.
char *result_evidence(const Result *result);

// Returns the line of RESULT's file that it is about, or 1.
guint result_line(const Result *result);

// Returns "PASS" and the like.
const char *outcome_name(Outcome outcome);

// Returns "expected passes" and the like, as in DejaGnu's summary.
const char *outcome_plural(Outcome outcome);

OutcomeKind outcome_kind(Outcome outcome);

// Whether the outcome makes a run fail.
bool outcome_is_unexpected(Outcome outcome);
