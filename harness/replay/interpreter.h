// What the kernel reads by itself when it starts a program, with no system call for us to see.
#pragma once

// Returns the interpreter that the script or ELF file at PATH names, or nullptr. Sets IS_ORDINARY
// unless the file cannot be read, or would run with other privileges than its caller's.
char *interpreter_of(const char *path, bool *is_ordinary);
