#include "exec/spawn.h"

#include "exec/own-calls.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// Returns /dev/null, which stays open for all children, or -1.
static int empty_input(void)
{
    static atomic_int kept = -1;
    int fd = kept;
    if (fd >= 0 || (fd = open("/dev/null", O_RDONLY | O_CLOEXEC)) < 0)
        return fd;
    int other = -1;
    if (!atomic_compare_exchange_strong(&kept, &other, fd))
        close(fd);
    return kept;
}

void spawn_hold_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

void spawn_silence(int fd)
{
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0 && nowhere != fd) {
        dup2(nowhere, fd);
        close(nowhere);
    }
}

static bool copy_descriptor(int from, int to)
{
    return (from == to ? fcntl(to, F_SETFD, 0) : dup2(from, to)) >= 0;
}

static bool redirect(const Redirection *to)
{
    int fd = to->path ? open(to->path, to->open_flags | O_CLOEXEC, 0666) : to->source_fd;
    return fd >= 0 && copy_descriptor(fd, to->fd) && (!to->path || fd == to->fd || close(fd) == 0);
}

// Runs in the child, on the parent's memory: it may only make system calls. Returns on failure.
static void become(char *const *argv, const ProcessOptions *options, const int streams[3])
{
    if (own_setpgid(0) != 0)
        return;
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (streams[fd] >= 0 && !copy_descriptor(streams[fd], fd))
            return;
    }
    if (options->folder && chdir(options->folder) != 0)
        return;
    for (guint i = 0; i < options->redirection_count; i++) {
        if (!redirect(&options->redirections[i]))
            return;
    }
    sigset_t none;
    sigemptyset(&none);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (options->terminal)
        signal(SIGHUP, SIG_IGN);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    char *const *environment = options->environment ? options->environment : environ;
    // execvpe would hand a program for another machine to the shell.
    if (strchr(argv[0], '/'))
        execve(argv[0], argv, environment);
    else
        execvpe(argv[0], argv, environment);
}

// posix_spawn maps a stack and resets 64 signals for each child, which is a twentieth of a short
// tool's time. Our handlers only set flags, so one that runs in the child does no harm.
static int spawn_here(pid_t *pid, char *const *argv, const ProcessOptions *options, int output,
                      int errors)
{
    const int input = options->terminal ? options->terminal->slave : options->input;
    const int streams[] = {input > 0 ? input : empty_input(), output, errors};
    if (streams[STDIN_FILENO] < 0)
        return errno;
    volatile int failure = 0;
    // NOLINTBEGIN(*.vfork,*.Vfork,bugprone-unsafe-functions)
    pid_t child = vfork();
    if (child == 0) {
        become(argv, options, streams);
        failure = errno;
        _exit(EXIT_FAILURE);
    }
    // NOLINTEND(*.vfork,*.Vfork,bugprone-unsafe-functions)
    if (child < 0)
        return errno;
    if (failure)
        TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
    *pid = child;
    return failure;
}

typedef struct {
    pid_t *pid;
    char *const *argv;
    const ProcessOptions *options;
    int output, errors, failure;
} Start;

static void start_attended(gpointer data)
{
    Start *start = data;
    start->failure =
        spawn_here(start->pid, start->argv, start->options, start->output, start->errors);
}

int spawn(pid_t *pid, char *const *argv, const ProcessOptions *options, int output, int errors)
{
    Start start = {pid, argv, options, output, errors, 0};
    if (options->attendant)
        options->attendant->call(start_attended, &start);
    else
        start_attended(&start);
    return start.failure;
}
