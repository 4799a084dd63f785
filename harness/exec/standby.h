// Half of a short tool's time goes to loading it. So the loader brings up a program that runs
// often, which stops before its constructors and main, and is forked for each command.
#pragma once

#include "exec/process.h"

// Starts as zeros, and serves one thread at a time.
typedef struct {
    Launcher launcher;
    const Attendant *attendant; // or nullptr
    GBytes *notes;              // its owner's, about how it was loaded
    pid_t pid;                  // 0 unless the program is on standby
    int socket;
    int core;           // that it is tied to, or -1
    GString *libraries; // their paths, each with a NUL
    guint64 stamp;      // of their files, when they were loaded
} Standby;

// Loads the program NAME with the folder, environment, input and attendant of OPTIONS. Returns
// false if its copies would not do what a fresh start does. Such a program may have run, without
// arguments.
bool standby_load(Standby *standby, const char *name, const ProcessOptions *options);

// Whether the program on standby is the file that NAME stands for now, with the same libraries.
bool standby_is_of(const Standby *standby, const char *name);

// Returns the launcher for ARGV, or nullptr if it has to be started in the usual way. The launcher
// keeps the environment that the program was loaded in, and redirects only one output to the other,
// or to an open descriptor.
Launcher *standby_launcher(Standby *standby, char *const *argv, const ProcessOptions *options);

// Ends the program, if there is one.
void standby_dismiss(Standby *standby);
