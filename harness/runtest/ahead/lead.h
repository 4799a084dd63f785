// The process whose results count. It runs every line of Tcl in order, in the real folder, and
// forks scouts that run the same commands ahead of it.
#pragma once

#include "exec/process.h"
#include "runtest/ahead/schedule.h"
#include "runtest/hook.h"

// These two may return in a new scout as well.
void lead_enter_file(Tcl_Interp *interp, guint file, bool may_scout);
void lead_reach(Tcl_Interp *interp, Place place, bool is_test);

void lead_leave_file(void);

// Takes over the work that KEY describes from a scout, or returns false.
bool lead_replay(const GString *key, ProcessResult *result);

// Counts the lead as a job while it runs a command itself.
void lead_set_busy(bool busy);

void lead_print_statistics(void);
