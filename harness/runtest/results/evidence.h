// What the test that is running has done, to show if it fails.
#pragma once

#include "exec/process.h"
#include "runtest/diff-call.h"
#include "runtest/results/steps.h"

// A command is about to run, or to be taken from a scout.
void evidence_note_command(const char *line);

// It has ended, or a program that Expect started has died from a signal.
void evidence_note_result(const ProcessResult *result);
void evidence_note_signal(int number);

// EXPLANATION is nullptr for a match. With one, DIFF's files have been read.
void evidence_note_comparison(const DiffCall *diff, const char *explanation);

// Keeps what the test has said about itself in the log since its last command.
void evidence_note_remark(const char *remark);

// A result has been given. Its commands stay until another runs, for a test with several results.
void evidence_spend(void);

// A new test starts. A crash in the code before it is still held against it.
void evidence_begin_test(void);

// Whether evidence_crash only tells of a command that took too long.
bool evidence_is_time_out(void);

// Whether a comparison has found a difference.
bool evidence_mismatches(void);

// These return nullptr if there is nothing to tell.
const char *evidence_crash(void);
const char *evidence_file(void);
char *evidence_detail(void);
char *evidence_commands(void); // the test's own, each after a newline

// Returns the test's steps, and those that build its inputs.
Recipe evidence_recipe(void);
