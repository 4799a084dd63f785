// The scripts that a test's kept folder gets.
#pragma once

#include "driver/attempt.h"
#include "driver/selection.h"

// Writes one that runs CHOICE again, and one that debugs the first failure among VERDICTS, or else
// the last of them. WRAPPER may be nullptr.
void reproduce_write(const char *kept, const Choice *choice, const GPtrArray *verdicts,
                     const char *wrapper);
