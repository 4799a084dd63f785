// The role of a fork of the lead that runs tests before the lead gets to them, in a view of its
// own, and records each command. Its Tcl may go wrong without harm: it reports nothing, and can
// change nothing outside its view.
#pragma once

#include "runtest/ahead/schedule.h"
#include "runtest/role.h"

// Returns the role for scouts whose views go in FOLDER, or nullptr and why this system cannot have
// any.
Role *scout_new(const char *folder, const char **obstacle);

// Returns true in the new process, which has assumed ROLE, and false in the caller, also if there
// is no new process.
bool scout_fork(Role *role, Tcl_Interp *interp, SlotKind kind, guint file);

// For a scout that was forked in the middle of an .exp file, at the end of that file.
void scout_leave_file(Role *role);
