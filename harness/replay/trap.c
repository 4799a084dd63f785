#include "replay/trap.h"

#include "replay/syscalls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

// Linux 6.6 can hand the processor straight from a program to us and back.
#ifndef SECCOMP_IOCTL_NOTIF_SET_FLAGS
#define SECCOMP_IOCTL_NOTIF_SET_FLAGS SECCOMP_IOW(4, __u64)
#define SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP 1UL
#endif

// An answer is this, or the call's value, or its negated errno.
#define PROCEED G_MININT64

typedef struct seccomp_notif Notification;

// Only one thread is trapped, and it does nothing but run commands. Between them it sits in a
// trapped call of its own, so that one loop serves the programs and learns when they are done.
static struct {
    int listener, failure;
    pid_t thread;
    sem_t started;
    guint64 idle_request;
    void (*work)(gpointer data); // nullptr once it is done
    gpointer data;
    bool moved; // some process of this command has changed its working folder
} trap;

static void *run_commands(void *)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    trap.thread = gettid();
    int listener = trap.listener = syscalls_trap();
    trap.failure = errno;
    sem_post(&trap.started);
    while (listener >= 0 && syscall(SYS_getcwd, nullptr, 0) == 0 && trap.work) {
        trap.work(trap.data);
        trap.work = nullptr;
    }
    return nullptr;
}

static void answer(guint64 id, gint64 value)
{
    struct seccomp_notif_resp response = {.id = id};
    if (value == PROCEED)
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else if (value < 0)
        response.error = (gint32)value;
    else
        response.val = value;
    // It fails if a signal has ended the call, which the program may not be ready for.
    if (ioctl(trap.listener, SECCOMP_IOCTL_NOTIF_SEND, &response) != 0)
        view_spoil();
}

static gint64 refuse(void)
{
    view_spoil();
    return -EPERM;
}

static bool read_string(const Notification *request, int argument, char buffer[PATH_MAX])
{
    enum {
        CHUNK = 256,
        SMALLEST_PAGE = 4096
    };
    guint64 address = request->data.args[argument];
    for (gsize done = 0, size; done + CHUNK <= PATH_MAX; done += size) {
        // The next page may not be mapped.
        size = MIN(CHUNK, SMALLEST_PAGE - (address + done) % SMALLEST_PAGE);
        const struct iovec local = {buffer + done, size};
        const struct iovec remote = {(void *)(guintptr)(address + done), size};
        if (process_vm_readv((pid_t)request->pid, &local, 1, &remote, 1, 0) != (ssize_t)size)
            return false;
        if (memchr(buffer + done, '\0', size))
            return true;
    }
    return false;
}

// Stores BYTES where the argument points, and returns VALUE.
static gint64 give(const Notification *request, int argument, void *bytes, gsize size, gint64 value)
{
    const struct iovec local = {bytes, size};
    const struct iovec remote = {(void *)(guintptr)request->data.args[argument], size};
    return process_vm_writev((pid_t)request->pid, &local, 1, &remote, 1, 0) == (ssize_t)size
               ? value
               : refuse();
}

static char *folder_of(const Notification *request, int fd)
{
    g_autofree char *link = fd == AT_FDCWD ? g_strdup_printf("/proc/%u/cwd", request->pid)
                                           : g_strdup_printf("/proc/%u/fd/%d", request->pid, fd);
    return g_file_read_link(link, nullptr);
}

static Route route_argument(const Notification *request, int argument, bool at, Use use,
                            char elsewhere[PATH_MAX])
{
    char path[PATH_MAX];
    // With no path the call is about a descriptor, whose opening we saw.
    if (request->data.args[argument] == 0)
        return ROUTE_AS_GIVEN;
    if (!read_string(request, argument, path))
        return ROUTE_FORBIDDEN;
    if (*path == '\0')
        return ROUTE_AS_GIVEN;
    if (strcmp(path, "/proc/self/exe") == 0) {
        g_autofree char *link = g_strdup_printf("/proc/%u/exe", request->pid);
        g_autofree char *program = g_file_read_link(link, nullptr);
        if (program && view_unmap(program) != program && (use & USE_NO_FOLLOW)) {
            g_strlcpy(elsewhere, link, PATH_MAX);
            return ROUTE_ELSEWHERE;
        }
    }
    int fd = at ? (int)request->data.args[argument - 1] : AT_FDCWD;
    if (*path == '/' || (fd == AT_FDCWD && !trap.moved))
        return view_route(path, use, elsewhere);
    g_autofree char *folder = folder_of(request, fd);
    g_autofree char *whole = folder ? g_strconcat(folder, "/", path, nullptr) : nullptr;
    return whole ? view_route(whole, use, elsewhere) : ROUTE_FORBIDDEN;
}

static Use use_of_open(int flags)
{
    // Such a file has no name, and goes with its process.
    if ((flags & O_TMPFILE) == O_TMPFILE && (flags & O_EXCL))
        return 0;
    Use use = flags & (O_NOFOLLOW | O_EXCL) ? USE_NO_FOLLOW : 0;
    if ((flags & (O_CREAT | O_TRUNC | O_EXCL)) == (O_CREAT | O_TRUNC))
        return use | USE_REPLACE | ((flags & O_ACCMODE) == O_RDWR ? USE_AS_OUTPUT : 0);
    return use | USE_READ | (flags & (O_ACCMODE | O_CREAT | O_TRUNC) ? USE_WRITE : 0);
}

static gint64 open_for(const Notification *request, const char *path, int flags, mode_t mode)
{
    int fd = open(path, flags | O_CLOEXEC, mode);
    if (fd < 0)
        return errno == EMFILE ? refuse() : -errno;
    struct seccomp_notif_addfd addition = {
        .id = request->id, .srcfd = (guint32)fd, .newfd_flags = (guint32)flags & O_CLOEXEC};
    int added = ioctl(trap.listener, SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
    close(fd);
    return added >= 0 ? added : refuse();
}

// Makes the call ourselves, on PATH.
static gint64 emulate(const Notification *request, const Syscall *call, Use use, const char *path)
{
    const __u64 *after = request->data.args + call->path + 1;
    int follow = use & USE_NO_FOLLOW ? AT_SYMLINK_NOFOLLOW : 0;
    switch (call->kind) {
    case SYSCALL_OPEN:
        return open_for(request, path, (int)after[0], (mode_t)after[1]);
    case SYSCALL_STAT: {
        struct stat status;
        return fstatat(AT_FDCWD, path, &status, follow) == 0
                   ? give(request, call->path + 1, &status, sizeof status, 0)
                   : -errno;
    }
    case SYSCALL_STATX: {
        struct statx status;
        return statx(AT_FDCWD, path, follow, (guint)after[1], &status) == 0
                   ? give(request, call->path + 3, &status, sizeof status, 0)
                   : -errno;
    }
    case SYSCALL_ACCESS:
        return faccessat(AT_FDCWD, path, (int)after[0], follow) == 0 ? 0 : -errno;
    case SYSCALL_READLINK: {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return -errno;
        const char *shown = view_unmap(target);
        gsize length = MIN(strlen(shown), after[1]);
        return give(request, call->path + 1, (char *)shown, length, (gint64)length);
    }
    default:
        return refuse();
    }
}

static gint64 serve_getcwd(const Notification *request)
{
    g_autofree char *folder = trap.moved ? folder_of(request, AT_FDCWD) : g_strdup(view_folder());
    if (!folder)
        return refuse();
    const char *shown = view_unmap(folder);
    gsize size = strlen(shown) + 1;
    return size > request->data.args[1] ? -ERANGE
                                        : give(request, 0, (char *)shown, size, (gint64)size);
}

static gint64 serve_rename(const Notification *request, const Syscall *call)
{
    const Use use = USE_NO_FOLLOW | USE_WRITE | USE_RENEW;
    bool replaces = !call->flags || request->data.args[call->flags] == 0;
    char elsewhere[PATH_MAX];
    return route_argument(request, call->path, call->at, use | USE_READ, elsewhere) ==
                       ROUTE_AS_GIVEN &&
                   route_argument(request, call->path * 2 + 1, call->at,
                                  use | (replaces ? USE_REPLACE : USE_READ),
                                  elsewhere) == ROUTE_AS_GIVEN
               ? PROCEED
               : refuse();
}

static gint64 serve(const Notification *request)
{
    const Syscall *call = syscall_find(request->data.arch, request->data.nr);
    if (call->kind == SYSCALL_KILL)
        return request->data.args[0] == request->pid ? PROCEED : refuse();
    if (call->kind == SYSCALL_REFUSED)
        return refuse();
    if (call->kind == SYSCALL_GETCWD)
        return serve_getcwd(request);
    if (call->kind == SYSCALL_RENAME)
        return serve_rename(request, call);
    Use use = call->use;
    if (call->kind == SYSCALL_OPEN)
        use = use_of_open((int)request->data.args[call->path + 1]);
    if (call->flags && (request->data.args[call->flags] & AT_SYMLINK_NOFOLLOW))
        use |= USE_NO_FOLLOW;
    char elsewhere[PATH_MAX];
    Route route = route_argument(request, call->path, call->at, use, elsewhere);
    trap.moved |= call->kind == SYSCALL_CHDIR;
    switch (route) {
    case ROUTE_AS_GIVEN:
        return PROCEED;
    case ROUTE_ELSEWHERE:
        // From a real folder, later paths are routed like any absolute one.
        return call->kind == SYSCALL_CHDIR && access(view_unmap(elsewhere), X_OK) == 0
                   ? PROCEED
                   : emulate(request, call, use, elsewhere);
    case ROUTE_MISSING:
        return -ENOENT;
    default:
        return refuse();
    }
}

typedef enum {
    SERVED_CALL,
    SERVED_IDLE, // the trapped thread has finished its work
    SERVED_FAULT,
} Served;

static Served serve_one(void)
{
    Notification request = {};
    if (ioctl(trap.listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
        return errno == EINTR || errno == ENOENT ? SERVED_CALL : SERVED_FAULT;
    bool is_ours = (pid_t)request.pid == trap.thread;
    if (is_ours && request.data.nr == SYS_getcwd) {
        trap.idle_request = request.id;
        return SERVED_IDLE;
    }
    answer(request.id, is_ours ? PROCEED : serve(&request));
    return SERVED_CALL;
}

static bool serve_until_idle(void)
{
    Served served;
    do
        served = serve_one();
    while (served == SERVED_CALL);
    return served == SERVED_IDLE;
}

bool trap_serve_until(int fd, int milliseconds)
{
    struct pollfd events[] = {{fd, POLLIN, 0}, {trap.listener, POLLIN, 0}};
    gint64 end = g_get_monotonic_time() + (gint64)milliseconds * 1000;
    while (poll(events, G_N_ELEMENTS(events), milliseconds) > 0 && !events[0].revents) {
        if (serve_one() == SERVED_FAULT)
            _exit(EXIT_FAILURE);
        if (g_get_monotonic_time() > end)
            break;
    }
    return events[0].revents != 0;
}

bool trap_open(void)
{
    pthread_t thread;
    sem_init(&trap.started, 0, 0);
    errno = pthread_create(&thread, nullptr, run_commands, nullptr);
    if (errno != 0)
        return false;
    TEMP_FAILURE_RETRY(sem_wait(&trap.started));
    errno = trap.failure;
    if (trap.listener < 0)
        return false;
    ioctl(trap.listener, SECCOMP_IOCTL_NOTIF_SET_FLAGS, SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP);
    return serve_until_idle();
}

void trap_call(void (*work)(gpointer data), gpointer data)
{
    trap.work = work;
    trap.data = data;
    // After Ctrl-Z the thread sits in a new call, and the first answer does not start it.
    while (trap.work) {
        answer(trap.idle_request, 0);
        if (!serve_until_idle())
            _exit(EXIT_FAILURE);
    }
}

typedef struct {
    char *const *argv;
    ProcessOptions options;
    ProcessResult result;
} Run;

static void run_process(gpointer data)
{
    Run *run = data;
    run->result = process_run(run->argv, &run->options);
}

// Opens the file that TO names, which saves the program a trap. Returns false to leave that to it.
static bool open_output(Redirection *to)
{
    char elsewhere[PATH_MAX];
    Route route = view_route(to->path, use_of_open(to->open_flags), elsewhere);
    if (route != ROUTE_AS_GIVEN && route != ROUTE_ELSEWHERE)
        return false;
    to->source_fd =
        open(route == ROUTE_AS_GIVEN ? to->path : elsewhere, to->open_flags | O_CLOEXEC, 0666);
    if (to->source_fd >= 0)
        to->path = nullptr;
    return to->source_fd >= 0;
}

ProcessResult trap_run(char *const *argv, const ProcessOptions *options)
{
    const guint count = options->redirection_count;
    g_autofree Redirection *opened = g_memdup2(options->redirections, count * sizeof *opened);
    bool only_outputs = true;
    for (guint i = 0; i < count; i++)
        only_outputs &= (opened[i].fd == STDOUT_FILENO || opened[i].fd == STDERR_FILENO) &&
                        (!opened[i].path || (opened[i].open_flags & O_WRONLY));
    for (guint i = 0; only_outputs && i < count; i++)
        only_outputs = !opened[i].path || open_output(&opened[i]);
    trap.moved = false;
    Run run = {.argv = argv, .options = *options};
    run.options.redirections = opened;
    if (!only_outputs)
        run.options.launcher = nullptr;
    if (run.options.launcher)
        run_process(&run);
    else
        trap_call(run_process, &run);
    for (guint i = 0; i < count; i++) {
        if (options->redirections[i].path && !opened[i].path)
            close(opened[i].source_fd);
    }
    return run.result;
}
