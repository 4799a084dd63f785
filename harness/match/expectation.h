// An expectation file read as a series of steps. Comments and empty lines are not steps.
#pragma once

#include "match/pattern.h"

typedef enum {
    STEP_LINE,     // the next line must match
    STEP_OPTIONAL, // "#?": the next line is taken if it matches
    STEP_SKIP,     // "#..." and the line after it: lines are dropped until one matches
    STEP_REST,     // "#pass", or "#..." as the last line: the rest is accepted
    STEP_FAILIF,
} StepKind;

typedef struct {
    StepKind kind;
    bool negated;
    guint number; // of its line in the file; for a skip, of the target
    Span line;
    Span regex; // the line without "#?" and "!"
} Step;

// Starts reading TEXT, past any BOM.
LineReader expectation_reader(Span text);

// Gives the next step, or returns false at the end of the file.
bool expectation_next(LineReader *reader, Step *step);

// Fails, naming PATH, if TEXT was saved as UTF-16.
bool expectation_check_encoding(const char *path, Span text, GError **error);

static inline bool step_has_pattern(const Step *step)
{
    return step->kind != STEP_REST && step->kind != STEP_FAILIF;
}

// Tries LINE on PATTERN, which was compiled from STEP, and applies the step's "!".
MatchVerdict step_accepts(const Step *step, const Pattern *pattern, Span line, GError **error);
