#include "replay/answer.h"

#include "replay/caller.h"
#include "replay/interpreter.h"
#include "replay/route.h"
#include "replay/sandbox.h"
#include "replay/syscalls.h"
#include "replay/view.h"

#include <errno.h>
#include <fcntl.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>

typedef struct seccomp_notif Notification;

// A call with a path, and where that leads.
typedef struct {
    Answering *answering;
    const Notification *request;
    const Syscall *call;
    Use use;
    char given[PATH_MAX], path[PATH_MAX];
} PathCall;

constexpr gint64 REFUSED = ANSWER_PROCEED + 1;

static gint64 refuse(const char *why)
{
    view_spoil(RECORD_VOID, why);
    return REFUSED;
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
               : refuse("its memory cannot be written");
}

static char *folder_of(const Notification *request, int fd)
{
    g_autofree char *link = fd == AT_FDCWD ? g_strdup_printf("/proc/%u/cwd", request->pid)
                                           : g_strdup_printf("/proc/%u/fd/%d", request->pid, fd);
    return g_file_read_link(link, nullptr);
}

// A program in the view is told that it is in the real folder.
static bool is_own_program_in_view(PathCall *call)
{
    if (strcmp(call->given, "/proc/self/exe") != 0 || !(call->use & USE_NO_FOLLOW))
        return false;
    g_snprintf(call->path, PATH_MAX, "/proc/%u/exe", call->request->pid);
    g_autofree char *program = g_file_read_link(call->path, nullptr);
    return program && view_unmap(program) != program;
}

static Route route_argument(PathCall *call, int argument)
{
    const Notification *request = call->request;
    const __u64 *arguments = request->data.args;
    *call->given = '\0';
    if (argument != SYSCALL_NO_PATH && arguments[argument] != 0 &&
        !read_string(request, argument, call->given))
        return ROUTE_FORBIDDEN;
    if (is_own_program_in_view(call))
        return ROUTE_ELSEWHERE;
    if (call->use == USE_READ && !call->answering->is_copy &&
        caller_describes_itself((pid_t)request->pid, call->given))
        return ROUTE_AS_GIVEN;
    int fd = argument == SYSCALL_NO_PATH ? (int)arguments[0]
             : call->call->at            ? (int)arguments[argument - 1]
                                         : AT_FDCWD;
    bool is_about_fd = argument == SYSCALL_NO_PATH || arguments[argument] == 0 ||
                       (*call->given == '\0' && call->call->flags &&
                        (arguments[call->call->flags] & AT_EMPTY_PATH));
    if (*call->given == '\0' && !is_about_fd)
        return ROUTE_MISSING;
    if (*call->given == '/' || (fd == AT_FDCWD && !call->answering->moved && !is_about_fd))
        return route_path(call->given, call->use, (pid_t)request->pid, call->path);
    g_autofree char *folder = folder_of(request, fd);
    // A pipe, or a file that has lost its name.
    if (!folder || *folder != '/' || g_str_has_suffix(folder, " (deleted)"))
        return is_about_fd && !(call->use & USE_CHANGES) ? ROUTE_AS_GIVEN : ROUTE_FORBIDDEN;
    g_autofree char *whole = g_strconcat(folder, is_about_fd ? "" : "/", call->given, nullptr);
    return route_path(whole, call->use, (pid_t)request->pid, call->path);
}

Use answer_use_of_open(int flags)
{
    if ((flags & O_TMPFILE) == O_TMPFILE)
        return 0;
    Use use = flags & (O_NOFOLLOW | O_EXCL) ? USE_NO_FOLLOW : 0;
    if ((flags & (O_CREAT | O_TRUNC | O_EXCL)) == (O_CREAT | O_TRUNC))
        return use | USE_REPLACE | ((flags & O_ACCMODE) == O_RDWR ? USE_AS_OUTPUT : 0);
    return use | USE_READ | (flags & (O_ACCMODE | O_CREAT | O_TRUNC) ? USE_WRITE : 0);
}

// Opens or, with FLAGS of O_DIRECTORY, makes the file under the caller's umask.
static int make_as_caller(const PathCall *call, int flags, mode_t mode)
{
    long mask = caller_status((pid_t)call->request->pid, "\nUmask:", 8);
    if (mask < 0)
        refuse("its umask is unknown");
    mode_t ours = umask((mode_t)mask);
    int answer = flags == O_DIRECTORY ? mkdir(call->path, mode) : open(call->path, flags, mode);
    umask(ours);
    return answer;
}

// The kernel's refusal of our own process, or a lack of ours, is not the command's.
static gint64 failure(void)
{
    return errno == ENOENT || errno == EEXIST || errno == EINVAL || errno == EISDIR ||
                   errno == ENOTDIR || errno == ELOOP
               ? -errno
               : refuse(g_strerror(errno));
}

// Takes FD, which may be -1 with errno set.
static gint64 hand_over(const PathCall *call, int fd, int flags)
{
    if (fd < 0)
        return failure();
    struct seccomp_notif_addfd addition = {
        .id = call->request->id, .srcfd = (guint32)fd, .newfd_flags = (guint32)flags & O_CLOEXEC};
    int added = ioctl(call->answering->listener, SECCOMP_IOCTL_NOTIF_ADDFD, &addition);
    close(fd);
    return added >= 0 ? added : refuse("it cannot be given a descriptor");
}

static gint64 open_for(const PathCall *call, int flags, mode_t mode)
{
    return hand_over(call,
                     flags & O_CREAT ? make_as_caller(call, flags | O_CLOEXEC, mode)
                                     : open(call->path, flags | O_CLOEXEC),
                     flags);
}

// bash opens its terminal as it starts, only to see whether it can.
static gint64 open_terminal(const PathCall *call, int flags)
{
    if (!call->answering->has_terminal) {
        int fd = open(call->given, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (fd < 0)
            return errno == ENXIO ? -ENXIO : failure();
        close(fd);
    }
    return flags & O_NONBLOCK ? hand_over(call, dup(call->answering->stand_in), flags)
                              : refuse(call->given);
}

// Such a file has no name, and goes with its process, so the view can hold it.
static gint64 open_nameless(const PathCall *call, int flags, mode_t mode)
{
    return access(call->path, W_OK | X_OK) == 0 && g_file_test(call->path, G_FILE_TEST_IS_DIR)
               ? hand_over(call, open(view_folder(), flags | O_CLOEXEC, mode), flags)
               : refuse(call->given);
}

// Landlock does not govern these calls, so they are never left to the program. Opening the file for
// writing has the kernel check where it is.
static gint64 change_details(const PathCall *call, const __u64 *after)
{
    if (call->call->kind == SYSCALL_TOUCH && after[0] != 0) {
        view_spoil(RECORD_LOOKED_AT_TIMES, "it sets a file's time");
        return 0;
    }
    int fd = open(call->path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return errno == ENOENT ? -ENOENT : refuse("it changes what it cannot write");
    bool done = call->call->kind == SYSCALL_CHMOD ? sandbox_set_mode(fd, (mode_t)after[0])
                                                  : sandbox_set_time(fd, nullptr);
    close(fd);
    return done ? 0 : refuse("its change fails");
}

// "ls -l" asks every file for attributes that few have.
static gint64 answer_missing_attribute(const PathCall *call)
{
    char name[PATH_MAX];
    return read_string(call->request, 1, name) &&
                   (call->use & USE_NO_FOLLOW ? lgetxattr : getxattr)(call->path, name, nullptr,
                                                                      0) < 0
               ? -errno
               : refuse(call->given);
}

// Makes the call ourselves, in the right place.
static gint64 emulate(const PathCall *call)
{
    const Notification *request = call->request;
    const int at = MAX(call->call->path, 0);
    const __u64 *after = request->data.args + at + 1;
    const char *path = call->path;
    int follow = call->use & USE_NO_FOLLOW ? AT_SYMLINK_NOFOLLOW : 0;
    switch (call->call->kind) {
    case SYSCALL_OPEN:
        return open_for(call, (int)after[0], (mode_t)after[1]);
    case SYSCALL_STAT: {
        struct stat status;
        return fstatat(AT_FDCWD, path, &status, follow) == 0
                   ? give(request, at + 1, &status, sizeof status, 0)
                   : failure();
    }
    case SYSCALL_STATX: {
        struct statx status;
        return statx(AT_FDCWD, path, follow, (guint)after[1], &status) == 0
                   ? give(request, at + 3, &status, sizeof status, 0)
                   : failure();
    }
    case SYSCALL_ACCESS:
        return faccessat(AT_FDCWD, path, (int)after[0], follow) == 0 ? 0 : -errno;
    case SYSCALL_READLINK: {
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return failure();
        const char *shown = view_unmap(target);
        gsize length = MIN(strlen(shown), after[1]);
        return give(request, at + 1, (char *)shown, length, (gint64)length);
    }
    case SYSCALL_GETXATTR:
        return answer_missing_attribute(call);
    case SYSCALL_UNLINK:
        return unlinkat(AT_FDCWD, path, call->call->flags ? (int)after[0] : 0) == 0 ? 0 : failure();
    case SYSCALL_MKDIR:
        return make_as_caller(call, O_DIRECTORY, (mode_t)after[0]) == 0 ? 0 : failure();
    case SYSCALL_CHMOD:
    case SYSCALL_TOUCH:
        return change_details(call, after);
    case SYSCALL_CHDIR:
        // From a real folder, later paths are routed like any absolute one.
        return *call->given == '/' && access(call->given, X_OK) == 0 && access(path, X_OK) == 0 &&
                       g_file_test(path, G_FILE_TEST_IS_DIR)
                   ? ANSWER_PROCEED
                   : refuse(call->given);
    default:
        return refuse(call->given);
    }
}

static gint64 answer_getcwd(const Answering *answering, const Notification *request)
{
    g_autofree char *folder =
        answering->moved ? folder_of(request, AT_FDCWD) : g_strdup(view_folder());
    if (!folder)
        return refuse("its folder is unknown");
    const char *shown = *view_unmap(folder) ? view_unmap(folder) : "/";
    gsize size = strlen(shown) + 1;
    return size > request->data.args[1] ? -ERANGE
                                        : give(request, 0, (char *)shown, size, (gint64)size);
}

// The C library looks for a name server's socket before it reads /etc/passwd.
static gint64 answer_connect(PathCall *call)
{
    struct seccomp_notif shifted = *call->request;
    shifted.data.args[1] += offsetof(struct sockaddr_un, sun_path);
    return read_string(&shifted, 1, call->given) && *call->given == '/' &&
                   route_path(call->given, USE_READ, (pid_t)shifted.pid, call->path) ==
                       ROUTE_MISSING
               ? -ENOENT
               : refuse("it connects to a socket");
}

static gint64 answer_rename(PathCall *call)
{
    const Syscall *row = call->call;
    const Use use = USE_NO_FOLLOW | USE_WRITE | USE_RENEW;
    bool replaces = !row->flags || call->request->data.args[row->flags] == 0;
    call->use = use | USE_READ;
    if (route_argument(call, row->path) != ROUTE_AS_GIVEN)
        return refuse(call->given);
    // If it fails, what was there stays, and must have been known.
    call->use = use | (replaces && access(call->path, F_OK) == 0 ? USE_REPLACE : USE_READ);
    return route_argument(call, row->path * 2 + 1) == ROUTE_AS_GIVEN ? ANSWER_PROCEED
                                                                     : refuse(call->given);
}

static gint64 answer_exec(PathCall *call)
{
    constexpr int INTERPRETER_LIMIT = 6; // more than the kernel follows
    for (int i = 0; i < INTERPRETER_LIMIT; i++) {
        bool is_ordinary;
        // The view has no copy of a file that is run by its real path.
        g_autofree char *interpreter =
            interpreter_of(i == 0 && *call->given == '/' ? call->given : call->path, &is_ordinary);
        if (!is_ordinary)
            return refuse("it starts a program that is special or cannot be read");
        if (!interpreter)
            return ANSWER_PROCEED;
        if ((*interpreter != '/' && call->answering->moved) ||
            route_path(interpreter, call->use, (pid_t)call->request->pid, call->path) !=
                ROUTE_AS_GIVEN)
            break;
        g_strlcpy(call->path, interpreter, PATH_MAX);
    }
    return refuse("its interpreter is not in place");
}

static gint64 answer_path(PathCall *call)
{
    const Syscall *row = call->call;
    const __u64 *arguments = call->request->data.args;
    call->use = row->use;
    const bool opens = row->kind == SYSCALL_OPEN;
    const int flags = opens ? (int)arguments[row->path + 1] : 0;
    if ((flags & O_TRUNC) && (flags & O_ACCMODE) == O_RDONLY)
        return refuse("it empties a file that it opens for reading");
    if (opens)
        call->use = answer_use_of_open(flags);
    if (row->flags && (arguments[row->flags] & AT_SYMLINK_NOFOLLOW))
        call->use |= USE_NO_FOLLOW;
    Route route = route_argument(call, row->path);
    call->answering->moved |= row->kind == SYSCALL_CHDIR;
    if (route == ROUTE_MISSING)
        return -ENOENT;
    if (route == ROUTE_FORBIDDEN)
        return opens && strcmp(call->given, "/dev/tty") == 0 ? open_terminal(call, flags)
                                                             : refuse(call->given);
    if (row->kind == SYSCALL_EXEC && route == ROUTE_AS_GIVEN)
        return answer_exec(call);
    if ((flags & O_TMPFILE) == O_TMPFILE)
        return open_nameless(call, flags, (mode_t)arguments[row->path + 2]);
    return route == ROUTE_AS_GIVEN && row->kind != SYSCALL_CHMOD && row->kind != SYSCALL_TOUCH
               ? ANSWER_PROCEED
               : emulate(call);
}

static gint64 answer_ioctl(const Answering *answering, int fd, guint32 request)
{
    if (!syscall_is_harmless_ioctl(request) || (fd == STDIN_FILENO && answering->input_is_terminal))
        return refuse("it makes an ioctl");
    if (answering->has_terminal)
        view_spoil(RECORD_VOID, "it may ask about its terminal");
    return ANSWER_PROCEED;
}

static gint64 answer(Answering *answering, const Notification *request)
{
    PathCall call;
    call.answering = answering;
    call.request = request;
    call.call = syscall_find(request->data.arch, request->data.nr);
    const __u64 *arguments = request->data.args;
    switch (call.call->kind) {
    case SYSCALL_REFUSED:
        g_snprintf(call.given, PATH_MAX, "it makes system call %d", request->data.nr);
        return refuse(call.given);
    case SYSCALL_EXIT:
        return ANSWER_PROCEED;
    case SYSCALL_SLEEP:
        answering->slept = true;
        return ANSWER_PROCEED;
    case SYSCALL_KILL:
        return (pid_t)arguments[0] == (pid_t)request->pid ? ANSWER_PROCEED
                                                          : refuse("it signals another process");
    case SYSCALL_PTRACE:
        return !answering->is_copy && caller_traces_parent((pid_t)request->pid, (long)arguments[0],
                                                           (pid_t)arguments[1])
                   ? ANSWER_PROCEED
                   : refuse("it traces a process");
    case SYSCALL_IOCTL:
        return answer_ioctl(answering, (int)arguments[0], (guint32)arguments[1]);
    case SYSCALL_GETCWD:
        return answer_getcwd(answering, request);
    case SYSCALL_CONNECT:
        return answer_connect(&call);
    case SYSCALL_RENAME:
        return answer_rename(&call);
    default:
        return answer_path(&call);
    }
}

gint64 answer_call(Answering *answering, const Notification *request)
{
    gint64 value = answer(answering, request);
    answering->refused |= value == REFUSED;
    return value == REFUSED ? -EPERM : value;
}
