// The role that goes through an .exp file without running its tools. The first pass of a selection
// does so with every file, to learn each test's names, inputs and outputs; later passes do so with
// the files that are left out, for the variables that they set.
#pragma once

#include "runtest/role.h"

Role *rehearsal_new(void);

// Saves the index. In the first pass, also notes the tests that are to run.
void rehearsal_finish(Role *role);
