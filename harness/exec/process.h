// Runs one program to its end, within limits. Safe to use from several threads.
#pragma once

#include <glib.h>
#include <sys/types.h>

// The most that a process may print on one captured stream.
constexpr gint64 PROCESS_OUTPUT_LIMIT = (gint64)256 << 20;

typedef enum {
    PROCESS_EXITED,      // "code" is the exit status
    PROCESS_SIGNALED,    // "code" is the signal
    PROCESS_TIMED_OUT,   // killed by us
    PROCESS_FLOODED,     // printed more than PROCESS_OUTPUT_LIMIT
    PROCESS_INTERRUPTED, // see interrupt.h
    PROCESS_NOT_STARTED, // "code" is an errno value
} ProcessEnd;

// Opens "path" as "fd", or with no path makes "fd" a copy of "source_fd".
typedef struct {
    int fd;
    const char *path;
    int open_flags;
    int source_fd;
} Redirection;

typedef struct Launcher Launcher;

typedef struct {
    const char *folder;              // the working directory; nullptr for ours
    char *const *environment;        // nullptr for ours
    double timeout;                  // in seconds; 0 for none
    bool merge_errors;               // standard error goes to "output" too
    const Redirection *redirections; // applied in order, after the captures are set up
    guint redirection_count;
    Launcher *launcher; // nullptr to start a child of our own
} ProcessOptions;

// A way to start a program. Its process id must not pass to another before "collect".
struct Launcher {
    // Like spawn.
    int (*start)(Launcher *launcher, pid_t *pid, char *const *argv, const ProcessOptions *options,
                 int output, int errors);
    // Returns whether the program has ended, after waiting for that for MILLISECONDS at most.
    bool (*await)(Launcher *launcher, int milliseconds);
    // Waits for the program's status. Returns false, with errno set, if it is lost.
    bool (*collect)(Launcher *launcher, int *status);
};

typedef struct {
    ProcessEnd end;
    int code;
    GBytes *output, *errors; // never nullptr; a NUL that is not counted follows the bytes
} ProcessResult;

// Runs ARGV, found on PATH, in a process group of its own with /dev/null as input. Nothing in
// that group outlives the call.
ProcessResult process_run(char *const *argv, const ProcessOptions *options);

void process_result_clear(ProcessResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProcessResult, process_result_clear)

// Returns a captured stream as a string, which a NUL byte in it cuts short.
const char *process_text(GBytes *stream);

bool process_succeeded(const ProcessResult *result);

// Returns how it ended, to follow a program's name: "was killed by SIGSEGV (Segmentation fault)".
char *process_describe(const ProcessResult *result);
