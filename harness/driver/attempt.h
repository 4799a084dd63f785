// One pass through a test's steps, for one of its "#as:" lines: builds each command, runs it, and
// gathers what went wrong. After a failure, the functions that build and run commands do nothing.
#pragma once

#include "driver/expand.h"
#include "driver/launch.h"
#include "driver/plan.h"
#include "repair/update.h"
#include "report/result.h"

typedef enum {
    BLAME_NONE,
    BLAME_MISMATCH, // the output differs from a file or regex, which --update can repair
    BLAME_STEP,     // a step ended otherwise than the test says
    BLAME_TOOL,     // a tool crashed, hung or flooded: never an expected failure
    BLAME_TEST,     // the test is faulty
    BLAME_MACHINE,  // a program is missing, or the disk is full
} Blame;

// One result of a test.
typedef struct {
    Outcome outcome;
    Blame blame;
    char *name, *file, *reason, *detail, *commands;
    char *suspect; // the command to debug, without --wrap, or nullptr
    char *alias;   // see Result
    guint line;    // likewise
} Verdict;

typedef struct {
    const Plan *plan;
    Value as_flags;
    const char *folder;  // the scratch folder, which holds tmpdir/
    const char *wrapper; // --wrap, or nullptr
    StandbySet *standby;
    Update *update; // nullptr unless expectations are being regenerated
    GPtrArray *verdicts;
    bool keeps_passes; // a pass has its commands too

    GString *command;   // the one being built
    gsize wrapper_end;  // in "command": where the wrapped tool's arguments start, or 0
    Tool tool;          // that it runs
    GString *commands;  // those run so far
    char *suspect;      // the one that failed, else the last link, else that of the tool under test
    guint suspect_line; // of its directive, or 0
    bool suspect_failed, suspect_links;

    // What is wrong with the result being worked on.
    Blame blame;
    char *file, *reason;
    GString *detail;
} Attempt;

void verdict_free(gpointer data);

// Completes an Attempt whose first eight fields are set.
void attempt_begin(Attempt *attempt);
void attempt_clear(Attempt *attempt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

// Whether steps can still run: nothing but a mismatch has happened.
bool attempt_is_alive(const Attempt *attempt);

// Notes a failure. The gravest one gives the reason, and each adds its DETAIL, which may be
// nullptr.
void attempt_fail(Attempt *attempt, Blame blame, const char *detail, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// Notes ERROR, which came from LINE of the .d file, or from elsewhere if that is 0.
void attempt_fail_with(Attempt *attempt, guint line, const GError *error);

// Ends the result being worked on, whose name is the test's followed by SUFFIX.
void attempt_conclude(Attempt *attempt, const char *suffix);

// Gives such a result as UNSUPPORTED.
void attempt_skip(Attempt *attempt, const char *suffix, const char *reason);

Scope attempt_scope(const Attempt *attempt);

// Returns the target's setting, or nullptr.
const char *attempt_setting(Attempt *attempt, const char *section, const char *key);

// Starts a command with TOOL and, if WITH_FLAGS, the target's flags for it. TOOL_NONE starts an
// empty one.
void command_start(Attempt *attempt, Tool tool, bool with_flags);

// Each adds to the command: shell text; one word that follows PREFIX; a value with Tcl's whole
// substitution; a value with only $srcdir and $subdir replaced.
void command_add_text(Attempt *attempt, const char *text);
void command_add_word(Attempt *attempt, const char *prefix, const char *word);
void command_add_tcl(Attempt *attempt, Value value);
void command_add_plain(Attempt *attempt, Value value);

// Runs the command, unless the attempt has failed, and returns whether it did. RESULT needs
// clearing.
bool command_spawn(Attempt *attempt, bool merge_errors, ProcessResult *result);

// Likewise for a tool. Returns true if it exited, with any status; else the attempt has failed.
bool command_execute(Attempt *attempt, bool merge_errors, ProcessResult *result);
