// Starts a program, and nothing more.
#pragma once

#include <glib.h>
#include <poll.h>
#include <sys/types.h>

// Opens "path" as "fd", or with no path makes "fd" a copy of "source_fd".
typedef struct {
    int fd;
    const char *path;
    int open_flags;
    int source_fd;
} Redirection;

// The master does not block.
typedef struct {
    int master, slave;
} Terminal;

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
    const Terminal *terminal;   // nullptr, or all three streams; SIGHUP is then ignored
    bool errors_to_file;        // standard error is a file and not a pipe, as under Tcl's exec
    bool waits_for_streams;     // until the time-out, and not only PROCESS_LINGER_SECONDS
    const Attendant *attendant; // or nullptr
    bool *left_running;         // nullptr, or set if something that it started had to be ended
} ProcessOptions;

// Fills those of descriptors 0 to 2 that are closed. Otherwise the next file opened would take the
// place, and get or lose some output. Each is opened the wrong way round, so that using it fails.
void spawn_hold_streams(void);

// Points FD at /dev/null.
void spawn_silence(int fd);

// Starts ARGV as process_run describes, with OUTPUT and ERRORS as its streams unless they are -1.
// Our own descriptors 0 to 2 must be open.
// Returns 0 and sets PID, or returns an errno value.
int spawn(pid_t *pid, char *const *argv, const ProcessOptions *options, int output, int errors);
