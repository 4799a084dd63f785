// Names the parts of a change of which a sweep says nothing.
#pragma once

#include "sweep/farm.h"

// Prints the files that differ from OLD and that no target of NEW used, and the generated files
// that are older than their changed sources.
void blind_spots_print(const Farm *farm, const Snapshot *old, const Tour *new, bool verbose);
