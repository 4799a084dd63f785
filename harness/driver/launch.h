// Starts a toolchain's tools and emulator, from a worker's programs on standby where it can.
#pragma once

#include "driver/toolchain.h"
#include "exec/standby-set.h"

// Returns a set for launch_tool with room for SIZE programs.
StandbySet *launch_standby_new(guint size);

// Like shell_run, for a LINE that starts with a tool or the emulator of TOOLCHAIN, and with that
// toolchain's OPTIONS.
ProcessResult launch_tool(StandbySet *set, Toolchain *toolchain, const char *line,
                          const ProcessOptions *options);
