// Programs on standby in a view. What loading one saw is part of each of its copies' records.
#pragma once

#include "exec/standby-set.h"

StandbySet *preloaded_new(void);

// Returns the launcher for the command, or nullptr if it has to be started in the usual way. Sets
// FACTS to what loading the program saw. Call while no command is watched.
Launcher *preloaded_find(StandbySet *set, char *const *argv, const ProcessOptions *options,
                         GBytes **facts);
