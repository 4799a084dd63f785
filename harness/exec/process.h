// Runs one program to its end, within limits. Safe to use from several threads.
#pragma once

#include "exec/spawn.h"

// The most that a process may print on one captured stream.
constexpr gint64 PROCESS_OUTPUT_LIMIT = (gint64)256 << 20;

// How long what a process leaves behind may hold its streams open in silence.
constexpr int PROCESS_LINGER_SECONDS = 3;

typedef enum {
    PROCESS_EXITED,      // "code" is the exit status
    PROCESS_SIGNALED,    // "code" is the signal
    PROCESS_TIMED_OUT,   // killed by us
    PROCESS_FLOODED,     // printed more than PROCESS_OUTPUT_LIMIT
    PROCESS_INTERRUPTED, // see interrupt.h
    PROCESS_NOT_STARTED, // "code" is an errno value
} ProcessEnd;

// A way to start a program.
struct Launcher {
    // Like spawn. Also sets "event".
    int (*start)(Launcher *launcher, pid_t *pid, char *const *argv, const ProcessOptions *options,
                 int output, int errors);
    // Waits for the program's status, and ends the rest of its process group. Sets LEFT_RUNNING if
    // there was a rest. Returns false, with errno set, if the status is lost.
    bool (*collect)(Launcher *launcher, int *status, bool *left_running);
    int event; // becomes readable when the program has ended
};

typedef struct {
    ProcessEnd end;
    int code;
    GBytes *output, *errors; // never nullptr; a NUL that is not counted follows the bytes
} ProcessResult;

// Runs ARGV, found on PATH, in a process group of its own, until it has ended and its streams are
// closed. Nothing in that group outlives the call.
ProcessResult process_run(char *const *argv, const ProcessOptions *options);

// Polls through ATTENDANT, if that is not nullptr.
int process_poll(const Attendant *attendant, struct pollfd *events, nfds_t count, int milliseconds);

void process_result_clear(ProcessResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProcessResult, process_result_clear)

// Returns a captured stream as a string, which a NUL byte in it cuts short.
const char *process_text(GBytes *stream);

bool process_succeeded(const ProcessResult *result);

// Returns how it ended, to follow a program's name: "was killed by SIGSEGV (Segmentation fault)".
char *process_describe(const ProcessResult *result);
