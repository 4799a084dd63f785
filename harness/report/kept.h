// The scripts in the folder that keeps a test's files.
#pragma once

#include "report/status.h"

#define KEPT_REPRODUCE "reproduce.sh"
#define KEPT_GDB "gdb.sh"

// What "git bisect run" takes for a commit that cannot be tested.
constexpr int KEPT_CANNOT_TELL = 125;

// Which tests keep their files.
typedef enum {
    KEEP_FAILURES,
    KEEP_NOTHING,
    KEEP_ALWAYS,
} Keeping;

// Starts a script that works in FOLDER, with the variables of this run that bear on the tools.
// PURPOSE is its first comment.
GString *kept_script_new(const char *purpose, const char *folder);

// Writes SCRIPT as the program NAME in the folder KEPT, and frees it.
void kept_script_save(GString *script, const char *kept, const char *name);

// Writes the script that starts the shell LINE under gdb in KEPT.
void kept_write_gdb(const char *kept, const char *line);

// Prints the cause and returns false unless gdb is installed.
bool kept_can_debug(void);

// Runs KEPT's script for gdb, and returns STATUS unless there is none. KEPT may be nullptr.
Status kept_debug(const char *kept, Status status);
