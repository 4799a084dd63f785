#include "exec/process.h"

#include "exec/interrupt.h"
#include "exec/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// How often a running process is checked against its limits.
enum {
    CHECK_INTERVAL_MS = 20
};

// Output goes to a file in memory, not a pipe: the child never waits for us, we never wake for
// it, and a grandchild that holds the file open cannot stall anyone.
static int capture_open(void)
{
    int fd = memfd_create("dotd-output", MFD_CLOEXEC);
    // Appending keeps the order when a tool opens /dev/stdout again.
    if (fd >= 0 && fcntl(fd, F_SETFL, O_APPEND) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

static gint64 capture_size(int fd)
{
    struct stat status;
    return fd >= 0 && fstat(fd, &status) == 0 ? status.st_size : 0;
}

// Closes FD and returns what it holds, or only the start of it after a flood.
static GBytes *capture_close(int fd, ProcessResult *result)
{
    size_t size = (size_t)capture_size(fd);
    if (size > PROCESS_OUTPUT_LIMIT) {
        size = 4096;
        if (result->end == PROCESS_EXITED)
            result->end = PROCESS_FLOODED;
    }
    char *bytes = g_malloc(size + 1);
    if (size > 0 && pread(fd, bytes, size, 0) != (ssize_t)size) {
        // Part of an output must not pass for the whole.
        result->end = PROCESS_NOT_STARTED;
        result->code = EIO;
        size = 0;
    }
    bytes[size] = '\0';
    if (fd >= 0)
        close(fd);
    return g_bytes_new_take(bytes, size);
}

// The launcher for a child of our own.
typedef struct {
    Launcher launcher;
    pid_t pid;
    int exit_event;
} Child;

static int start_child(Launcher *launcher, pid_t *pid, char *const *argv,
                       const ProcessOptions *options, int output, int errors)
{
    Child *child = (Child *)launcher;
    int failure = spawn(&child->pid, argv, options, output, errors);
    if (!failure)
        child->exit_event = (int)syscall(SYS_pidfd_open, child->pid, 0);
    *pid = child->pid;
    return failure;
}

static bool await_child(Launcher *launcher, int milliseconds)
{
    const Child *child = (Child *)launcher;
    // Without a descriptor to spare, poll ignores the entry and we look every millisecond.
    struct pollfd event = {.fd = child->exit_event, .events = POLLIN};
    siginfo_t info = {};
    return poll(&event, 1, event.fd < 0 ? 1 : milliseconds) > 0 ||
           waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static bool collect_child(Launcher *launcher, int *status)
{
    const Child *child = (Child *)launcher;
    if (child->exit_event >= 0)
        close(child->exit_event);
    return TEMP_FAILURE_RETRY(waitpid(child->pid, status, 0)) >= 0;
}

// Returns when the process has ended or must be ended, and leaves it unreaped.
static ProcessEnd watch(Launcher *launcher, double timeout, int output, int errors)
{
    gint64 start = g_get_monotonic_time();
    while (!launcher->await(launcher, CHECK_INTERVAL_MS)) {
        if (interrupt_signal())
            return PROCESS_INTERRUPTED;
        if (MAX(capture_size(output), capture_size(errors)) > PROCESS_OUTPUT_LIMIT)
            return PROCESS_FLOODED;
        if (timeout > 0 && (double)(g_get_monotonic_time() - start) > timeout * 1e6)
            return PROCESS_TIMED_OUT;
    }
    return PROCESS_EXITED;
}

static void reap(pid_t pid, Launcher *launcher, ProcessResult *result)
{
    // The unreaped leader keeps the group's id from being reused. It is also named alone, in
    // case it left its group.
    kill(-pid, SIGKILL);
    if (result->end != PROCESS_EXITED)
        kill(pid, SIGKILL);
    int status = 0;
    if (!launcher->collect(launcher, &status)) {
        result->end = PROCESS_NOT_STARTED;
        result->code = errno;
    } else if (result->end == PROCESS_EXITED && WIFSIGNALED(status)) {
        result->end = PROCESS_SIGNALED;
        result->code = WTERMSIG(status);
    } else if (result->end == PROCESS_EXITED) {
        result->code = WEXITSTATUS(status);
    }
}

// Whether anything can reach the capture on FD, or the redirections replace it first.
// A path may lead back to it.
static bool is_heard(const ProcessOptions *options, int fd)
{
    for (guint i = 0; i < options->redirection_count; i++) {
        const Redirection *to = &options->redirections[i];
        if (to->path || to->source_fd == fd)
            break;
        if (to->fd == fd)
            return false;
    }
    return true;
}

// Returns 0 or an errno value. A stream that needs no capture stays -1.
static int open_captures(const ProcessOptions *options, int *output, int *errors)
{
    bool hears_errors = is_heard(options, STDERR_FILENO);
    if ((is_heard(options, STDOUT_FILENO) || (hears_errors && options->merge_errors)) &&
        (*output = capture_open()) < 0)
        return errno;
    if (hears_errors && (*errors = options->merge_errors ? *output : capture_open()) < 0)
        return errno;
    return 0;
}

ProcessResult process_run(char *const *argv, const ProcessOptions *options)
{
    Child child = {.launcher = {start_child, await_child, collect_child}};
    Launcher *launcher = options->launcher ? options->launcher : &child.launcher;
    int output = -1, errors = -1;
    ProcessResult result = {PROCESS_NOT_STARTED, open_captures(options, &output, &errors), nullptr,
                            nullptr};
    pid_t pid = 0;
    if (interrupt_signal()) {
        result.end = PROCESS_INTERRUPTED;
    } else if (result.code == 0 && (result.code = launcher->start(launcher, &pid, argv, options,
                                                                  output, errors)) == 0) {
        result.end = watch(launcher, options->timeout, output, errors);
        reap(pid, launcher, &result);
    }
    result.errors = capture_close(errors == output ? -1 : errors, &result);
    result.output = capture_close(output, &result);
    return result;
}

void process_result_clear(ProcessResult *result)
{
    g_clear_pointer(&result->output, g_bytes_unref);
    g_clear_pointer(&result->errors, g_bytes_unref);
}

const char *process_text(GBytes *stream)
{
    return g_bytes_get_size(stream) > 0 ? g_bytes_get_data(stream, nullptr) : "";
}

bool process_succeeded(const ProcessResult *result)
{
    return result->end == PROCESS_EXITED && result->code == 0;
}

char *process_describe(const ProcessResult *result)
{
    switch (result->end) {
    case PROCESS_EXITED:
        return g_strdup_printf("exited with status %d", result->code);
    case PROCESS_SIGNALED: {
        const char *name = sigabbrev_np(result->code);
        return name ? g_strdup_printf("was killed by SIG%s (%s)", name, sigdescr_np(result->code))
                    : g_strdup_printf("was killed by signal %d", result->code);
    }
    case PROCESS_TIMED_OUT:
        return g_strdup("timed out");
    case PROCESS_FLOODED:
        return g_strdup_printf("printed more than %d MiB", (int)(PROCESS_OUTPUT_LIMIT >> 20));
    case PROCESS_INTERRUPTED:
        return g_strdup("was interrupted");
    case PROCESS_NOT_STARTED:
        return g_strdup_printf("could not be run: %s", g_strerror(result->code));
    }
    g_assert_not_reached();
}
