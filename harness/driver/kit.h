// One worker's tools and emulator, which it keeps on standby while its tests use one toolchain.
#pragma once

#include "driver/toolchain.h"

typedef struct Kit Kit;

// At most SIZE programs are on standby, and each holds a descriptor.
Kit *kit_new(guint size);
void kit_free(Kit *kit);

// Like shell_run, for a LINE that starts with a tool or the emulator of TOOLCHAIN, and with that
// toolchain's OPTIONS.
ProcessResult kit_run(Kit *kit, Toolchain *toolchain, const char *line,
                      const ProcessOptions *options);
