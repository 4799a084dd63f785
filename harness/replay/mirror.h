// Shows where a tool crashed, without repeating what it did to the real folder.
#pragma once

#include <glib.h>

// Like crash_backtrace, for a LINE that ran in ROOT. It runs again in a sandbox, in a likeness of
// ROOT that is made below SCRATCH. Returns nullptr where the kernel has no sandbox.
char *mirror_backtrace(const char *line, int signal_number, const char *root, const char *scratch);
