// Keeps the programs that a scout runs often on standby.
#pragma once

#include "exec/process.h"

// Forgets the programs that came with a fork.
void preloaded_reset(void);

// Returns the launcher for the command, or nullptr if it has to be started in the usual way. Sets
// FACTS to what loading the program saw. Call while no command is watched.
Launcher *preloaded_find(char *const *argv, const ProcessOptions *options,
                         const GByteArray **facts);
