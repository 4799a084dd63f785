// Puts a tool inside another command, or under gdb. In a shared build of binutils a tool is a
// script of libtool's, and these reach the program behind it.
#pragma once

#include <glib.h>

// Makes the shell text *WRAPPER work from any folder. Fails if it is no command, or there is no
// such program.
bool wrap_check(char **wrapper, GError **error);

// Returns shell text that starts PROGRAM inside WRAPPER, and takes its arguments after it.
char *wrap_program(const char *wrapper, const char *program);

// Returns the linker in the folder that a compiler's -B option, which is WORD, names, or nullptr.
// The compiler runs in FOLDER.
char *wrap_find_linker(const char *word, const char *folder);

// Returns lines of shell that start the shell LINE's program, with its arguments, under gdb in
// FOLDER. If that is a compiler with a linker from -B, they debug the linker. Returns nullptr
// if LINE does not start with a program.
char *wrap_in_gdb(const char *line, const char *folder);

// Runs the shell script PATH on our terminal, and leaves Ctrl-C to it.
bool wrap_run_attached(const char *path, GError **error);
