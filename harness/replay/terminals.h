// Pseudo-terminals for the commands that Expect would spawn. The lead opens them, since a scout
// that could open one could also write to the user's.
#pragma once

#include "exec/spawn.h"

// Opens up to COUNT, for this process and its forks to share.
void terminals_open(guint count);

bool terminals_own(int fd);

// Returns one that no other process is using, or nullptr.
const Terminal *terminal_take(void);

// Call only if nothing can still write to it, and all that was written has been read.
void terminal_give_back(const Terminal *terminal);
