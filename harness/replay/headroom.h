// Whether the machine can spare what scouts use. They must never starve the lead, and a command
// that met a shortage says nothing of what the lead would get.
#pragma once

#include <glib.h>

// Returns nullptr, or what is short: processes, descriptors, memory, or room in FOLDER. All but the
// last may be a moment old.
const char *headroom_shortage(const char *folder);

// Returns how many processes the kernel has killed for want of memory.
guint64 headroom_kills(void);
