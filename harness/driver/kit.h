// One worker's tools, which it keeps on standby while its tests use one toolchain.
#pragma once

#include "driver/toolchain.h"

typedef struct Kit Kit;

// At most SIZE tools are on standby, and each holds a descriptor.
Kit *kit_new(guint size);
void kit_free(Kit *kit);

// Like shell_run, for a LINE whose first word is the path of the toolchain's TOOL.
ProcessResult kit_run(Kit *kit, Toolchain *toolchain, Tool tool, const char *line,
                      const ProcessOptions *options);
