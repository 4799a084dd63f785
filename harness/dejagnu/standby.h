// Half of a short tool's time goes to loading it. So a scout has the loader bring up a program that
// it runs often, stops it before its constructors and main, and forks that for each command.
#pragma once

#include "exec/process.h"

// Forgets the programs that came with a fork.
void standby_reset(void);

// Returns the launcher for the command, or NULL if it has to be started in the usual way. Sets
// FACTS to what loading the program saw. Call while no command is watched.
Launcher *standby_find(char *const *argv, const GByteArray **facts);
