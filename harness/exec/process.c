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
constexpr int CHECK_INTERVAL_MS = 20;

// Most tools end within this time and print less than a pipe holds, so we need not wake for each
// of their writes.
constexpr int QUIET_START_MS = 3;

typedef enum {
    CAPTURE_PIPE,
    CAPTURE_FILE,
    CAPTURE_TERMINAL, // the caller's, which stays open and so has no end
} CaptureKind;

// One of a process's output streams. A tool may open it again by name, or pass it on to a process
// that outlives it, and only a pipe keeps all that is then written.
typedef struct {
    int ours, theirs; // -1 once closed
    CaptureKind kind;
    GString *text;
    int failure;
} Capture;

static int capture_open(Capture *capture, bool is_file)
{
    int ends[2];
    capture->kind = is_file ? CAPTURE_FILE : CAPTURE_PIPE;
    if (is_file ? (ends[0] = ends[1] = memfd_create("dotd-errors", MFD_CLOEXEC)) < 0
                : pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    capture->ours = ends[0];
    capture->theirs = ends[1];
    return is_file || fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? 0 : errno;
}

static void capture_hand_over(Capture *capture)
{
    if (capture->theirs >= 0 && capture->kind == CAPTURE_PIPE)
        close(capture->theirs);
    capture->theirs = -1;
}

static bool capture_is_flooded(const Capture *capture)
{
    struct stat status;
    return (gint64)capture->text->len > PROCESS_OUTPUT_LIMIT ||
           (capture->kind == CAPTURE_FILE && capture->ours >= 0 &&
            fstat(capture->ours, &status) == 0 && status.st_size > PROCESS_OUTPUT_LIMIT);
}

static void capture_let_go(Capture *capture)
{
    if (capture->ours >= 0 && capture->kind != CAPTURE_TERMINAL)
        close(capture->ours);
    capture->ours = -1;
}

// Takes what is there, and closes the capture at its end.
static void capture_read(Capture *capture)
{
    char chunk[1 << 16];
    while (capture->ours >= 0 && (gint64)capture->text->len <= PROCESS_OUTPUT_LIMIT) {
        ssize_t length = capture->kind == CAPTURE_FILE
                             ? pread(capture->ours, chunk, sizeof chunk, (off_t)capture->text->len)
                             : read(capture->ours, chunk, sizeof chunk);
        if (length < 0 && (errno == EAGAIN || errno == EINTR))
            return;
        if (length > 0) {
            g_string_append_len(capture->text, chunk, length);
        } else {
            capture->failure = length < 0 ? errno : 0;
            capture_let_go(capture);
        }
    }
}

// Returns what it held, or only the start of that after a flood.
static GBytes *capture_close(Capture *capture, ProcessResult *result)
{
    capture_read(capture);
    capture_let_go(capture);
    if ((gint64)capture->text->len > PROCESS_OUTPUT_LIMIT) {
        GString *start = g_string_new_len(capture->text->str, 4096);
        g_string_free(capture->text, true);
        capture->text = start;
        if (result->end == PROCESS_EXITED)
            result->end = PROCESS_FLOODED;
    }
    // Part of an output must not pass for the whole.
    if (capture->failure) {
        result->end = PROCESS_NOT_STARTED;
        result->code = capture->failure;
    }
    return g_string_free_to_bytes(capture->text);
}

// The launcher for a child of our own.
typedef struct {
    Launcher launcher;
    pid_t pid;
} Child;

static bool collect_child(Launcher *launcher, int *status, bool *left_running)
{
    const Child *child = (Child *)launcher;
    if (launcher->event >= 0)
        close(launcher->event);
    if (TEMP_FAILURE_RETRY(waitpid(child->pid, status, 0)) < 0)
        return false;
    // While a group has members, its id cannot pass to another.
    *left_running = kill(-child->pid, SIGKILL) == 0;
    return true;
}

static int start_child(Launcher *launcher, pid_t *pid, char *const *argv,
                       const ProcessOptions *options, int output, int errors)
{
    Child *child = (Child *)launcher;
    int failure = spawn(pid, argv, options, output, errors);
    child->pid = *pid;
    if (failure || (launcher->event = (int)syscall(SYS_pidfd_open, *pid, 0)) >= 0)
        return failure;
    failure = errno;
    kill(-*pid, SIGKILL);
    collect_child(launcher, &(int){}, &(bool){});
    return failure;
}

int process_poll(const Attendant *attendant, struct pollfd *events, nfds_t count, int milliseconds)
{
    return attendant ? attendant->poll(events, count, milliseconds)
                     : (int)TEMP_FAILURE_RETRY(poll(events, count, milliseconds));
}

static bool has_open_pipe(const Capture captures[2])
{
    return (captures[0].kind == CAPTURE_PIPE && captures[0].ours >= 0) ||
           (captures[1].kind == CAPTURE_PIPE && captures[1].ours >= 0);
}

// Returns when the process has ended and its pipes are closed, or when it must be ended.
static ProcessEnd watch(const Launcher *launcher, const ProcessOptions *options,
                        Capture captures[2])
{
    const Attendant *attendant = options->attendant;
    const gint64 start = g_get_monotonic_time();
    struct pollfd events[] = {{launcher->event, POLLIN, 0}, {-1, POLLIN, 0}, {-1, POLLIN, 0}};
    process_poll(attendant, events, 1, QUIET_START_MS);
    for (gint64 last_event = start, last_asked = start;;) {
        const gint64 now = g_get_monotonic_time();
        if (events[0].revents || events[1].revents || events[2].revents)
            last_event = now;
        for (int i = 0; i < 2; i++) {
            if (captures[i].kind == CAPTURE_FILE)
                continue;
            if (events[0].revents || events[i + 1].revents)
                capture_read(&captures[i]);
            events[i + 1].fd = captures[i].ours;
        }
        if (events[0].revents)
            events[0].fd = -1;
        bool has_ended = events[0].fd < 0;
        if (has_ended && !has_open_pipe(captures))
            return PROCESS_EXITED;
        if (interrupt_signal())
            return PROCESS_INTERRUPTED;
        if (attendant && now - last_asked > CHECK_INTERVAL_MS * (gint64)1000) {
            last_asked = now;
            if (!attendant->is_wanted())
                return PROCESS_INTERRUPTED;
        }
        if (capture_is_flooded(&captures[0]) || capture_is_flooded(&captures[1]))
            return PROCESS_FLOODED;
        if (options->timeout > 0 && (double)(now - start) > options->timeout * G_USEC_PER_SEC)
            return PROCESS_TIMED_OUT;
        if (has_ended && !options->waits_for_streams &&
            now - last_event > PROCESS_LINGER_SECONDS * (gint64)G_USEC_PER_SEC)
            return PROCESS_EXITED;
        events[0].revents = events[1].revents = events[2].revents = 0;
        process_poll(attendant, events, G_N_ELEMENTS(events), CHECK_INTERVAL_MS);
    }
}

static void reap(pid_t pid, Launcher *launcher, ProcessResult *result, bool *left_running)
{
    // It is also named alone, in case it left its group.
    if (result->end != PROCESS_EXITED) {
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
    }
    int status = 0;
    if (!launcher->collect(launcher, &status, left_running)) {
        result->end = PROCESS_NOT_STARTED;
        result->code = errno;
        kill(-pid, SIGKILL);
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

// Returns 0 or an errno value. A stream that needs no capture stays closed.
static int open_captures(const ProcessOptions *options, Capture *output, Capture *errors)
{
    if (options->terminal) {
        *output = (Capture){options->terminal->master, options->terminal->slave, CAPTURE_TERMINAL,
                            output->text, 0};
        return 0;
    }
    bool hears_errors = is_heard(options, STDERR_FILENO);
    int failure = 0;
    if (is_heard(options, STDOUT_FILENO) || (hears_errors && options->merge_errors))
        failure = capture_open(output, false);
    if (!failure && hears_errors && !options->merge_errors)
        failure = capture_open(errors, options->errors_to_file);
    return failure;
}

ProcessResult process_run(char *const *argv, const ProcessOptions *options)
{
    Child child = {.launcher = {start_child, collect_child, -1}};
    Launcher *launcher = options->launcher ? options->launcher : &child.launcher;
    Capture captures[] = {{-1, -1, CAPTURE_PIPE, g_string_new(nullptr), 0},
                          {-1, -1, CAPTURE_PIPE, g_string_new(nullptr), 0}};
    Capture *output = &captures[0], *errors = &captures[1];
    ProcessResult result = {.end = PROCESS_NOT_STARTED,
                            .code = open_captures(options, output, errors)};
    pid_t pid = 0;
    if (interrupt_signal())
        result.end = PROCESS_INTERRUPTED;
    else if (result.code == 0)
        result.code =
            launcher->start(launcher, &pid, argv, options, output->theirs,
                            (options->merge_errors || options->terminal ? output : errors)->theirs);
    capture_hand_over(output);
    capture_hand_over(errors);
    if (result.end == PROCESS_NOT_STARTED && result.code == 0) {
        result.end = watch(launcher, options, captures);
        bool left_running = false;
        reap(pid, launcher, &result, &left_running);
        if (options->left_running)
            *options->left_running = left_running || has_open_pipe(captures);
    }
    result.errors = capture_close(errors, &result);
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
