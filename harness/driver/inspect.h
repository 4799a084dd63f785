// Compares what the tools made and said with a test's expectations.
#pragma once

#include "driver/build.h"

// Checks that the steps ended as the test says, with the messages that it expects.
void inspect_messages(Attempt *attempt, const Product *product);

// Checks only that the steps succeeded.
void inspect_status(Attempt *attempt, const Product *product);

void inspect_map(Attempt *attempt, const Product *product);

// Runs the test's dump program and each "#also-dump:".
void inspect_dumps(Attempt *attempt, const Product *product);

// Matches OUTPUT, which WHAT describes, with the pattern file that the test calls NAME.
void inspect_output(Attempt *attempt, const char *name, GBytes *output, const char *what);

// Names the test and its variant for --update's messages.
char *inspect_who(const Attempt *attempt);
