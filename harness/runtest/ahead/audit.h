// --audit: the lead runs every command itself, and names each record that would have served and
// differs. If one does, an ordinary run shows whether that changes a result.
#pragma once

#include "replay/record.h"
#include "runtest/command-call.h"

// ACTUAL is what the call's read_back gave.
void audit_command(const CommandCall *command, const Record *record, const ProcessResult *actual);

void audit_comparison(Tcl_Interp *interp, const char *path, bool is_same);

// Call after the final pass, which ended with STATUS. RUN_PASS runs another. Returns the status to
// exit with.
int audit_conclude(int status, int (*run_pass)(void));
