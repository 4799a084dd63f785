// Runs one program to its end, within limits. Safe to use from several threads.
#pragma once

#include <glib.h>
#include <poll.h>
#include <sys/types.h>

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

// Opens "path" as "fd", or with no path makes "fd" a copy of "source_fd".
typedef struct {
    int fd;
    const char *path;
    int open_flags;
    int source_fd;
} Redirection;

typedef struct Launcher Launcher;

// For programs that need their owner's help to make progress.
typedef struct {
    // Calls START, which starts a program.
    void (*call)(void (*start)(gpointer data), gpointer data);
    // Like poll, and helps the programs meanwhile.
    int (*poll)(struct pollfd *events, nfds_t count, int milliseconds);
    // Asked now and then during a long run. Returns false to interrupt it.
    bool (*is_wanted)(void);
    // Learns of the processor time of a program that is not our child.
    void (*add_time)(gint64 microseconds);
} Attendant;

typedef struct {
    const char *folder;              // the working directory; nullptr for ours
    char *const *environment;        // nullptr for ours
    double timeout;                  // in seconds; 0 for none
    bool merge_errors;               // standard error goes to "output" too
    const Redirection *redirections; // applied in order, after the captures are set up
    guint redirection_count;
    Launcher *launcher;         // nullptr to start a child of our own
    int input;                  // a descriptor for standard input, or 0 for /dev/null
    bool errors_to_file;        // standard error is a file and not a pipe, as under Tcl's exec
    bool waits_for_streams;     // until the time-out, and not only PROCESS_LINGER_SECONDS
    const Attendant *attendant; // or nullptr
    bool *left_running;         // nullptr, or set if something that it started had to be ended
} ProcessOptions;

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
