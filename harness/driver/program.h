// Runs the program that a test linked, natively or under QEMU.
#pragma once

#include "driver/build.h"

// Checks its exit status and its output.
void program_check(Attempt *attempt, const Product *product);

// Fails, naming the package, if the emulator or the sysroot that TARGET needs is not installed.
bool program_can_run(const Target *target, GError **error);
