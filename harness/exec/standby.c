#include "exec/standby.h"

#include "exec/preload.h"
#include "exec/self.h"
#include "exec/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    // Giving up on these costs only speed.
    BRIEF_WAIT_MILLISECONDS = 2000,
    // Giving up on a copy loses its result.
    COPY_WAIT_MILLISECONDS = 60000,
};

static bool wait_for_reply(const Standby *standby, int milliseconds)
{
    struct pollfd event = {.fd = standby->socket, .events = POLLIN};
    return process_poll(standby->attendant, &event, 1, milliseconds) > 0;
}

void standby_dismiss(Standby *standby)
{
    if (standby->pid == 0)
        return;
    kill(-standby->pid, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(standby->pid, nullptr, 0));
    close(standby->socket);
    standby->pid = 0;
    if (standby->libraries)
        g_string_free(g_steal_pointer(&standby->libraries), true);
}

static bool receive(Standby *standby, int milliseconds, PreloadReply *reply)
{
    if (wait_for_reply(standby, milliseconds) &&
        TEMP_FAILURE_RETRY(recv(standby->socket, reply, sizeof *reply, 0)) == sizeof *reply)
        return true;
    standby_dismiss(standby);
    errno = EPIPE;
    return false;
}

static bool hear_of_copy(Standby *standby, int *value)
{
    PreloadReply reply;
    if (!receive(standby, COPY_WAIT_MILLISECONDS, &reply))
        return false;
    *value = (int)reply.value;
    if (standby->attendant)
        standby->attendant->add_time(reply.detail);
    return true;
}

// The copy then starts on our core, which is about to fall idle, where the kernel would often
// choose a busy one. It unties itself.
static void keep_near(Standby *standby)
{
    int core = sched_getcpu();
    if (core < 0 || core == standby->core)
        return;
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET((size_t)core, &cores);
    sched_setaffinity(standby->pid, sizeof cores, &cores);
    standby->core = core;
}

static int start_copy(Launcher *launcher, pid_t *pid, char *const *argv,
                      const ProcessOptions *options, int output, int errors)
{
    Standby *standby = (Standby *)launcher;
    int streams[] = {-1, output, errors};
    for (guint i = 0; i < options->redirection_count; i++) {
        const Redirection *to = &options->redirections[i];
        streams[to->fd] = to->source_fd <= STDERR_FILENO ? streams[to->source_fd] : to->source_fd;
    }
    g_autoptr(GString) words = g_string_append_c(g_string_new(options->folder), '\0');
    for (; *argv; argv++)
        g_string_append_c(g_string_append(words, *argv), '\0');
    alignas(struct cmsghdr) char control[CMSG_SPACE(2 * sizeof(int))] = {};
    struct iovec part = {words->str, words->len};
    const struct msghdr message = {.msg_iov = &part,
                                   .msg_iovlen = 1,
                                   .msg_control = control,
                                   .msg_controllen = sizeof control};
    struct cmsghdr *rights = (struct cmsghdr *)control;
    rights->cmsg_len = CMSG_LEN(2 * sizeof(int));
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(rights), streams + STDOUT_FILENO, 2 * sizeof(int));
    keep_near(standby);
    if (sendmsg(standby->socket, &message, MSG_NOSIGNAL) < 0) {
        standby_dismiss(standby);
        return EPIPE;
    }
    return hear_of_copy(standby, pid) ? 0 : EPIPE;
}

static bool collect_copy(Launcher *launcher, int *status, bool *left_running)
{
    if (!hear_of_copy((Standby *)launcher, status))
        return false;
    *left_running = *status & PRELOAD_LEFT_RUNNING;
    *status &= ~PRELOAD_LEFT_RUNNING;
    return true;
}

// Returns the library's path, or nullptr if it cannot be used.
static char *find_library(void)
{
#if defined __x86_64__ || defined __aarch64__ || defined __riscv
    g_autofree char *path = self_find("dotd-preload.so", PKGLIBDIR "/dotd-preload.so");
    // LD_PRELOAD has no way to quote these.
    return access(path, R_OK) == 0 && !strpbrk(path, " :$") ? g_steal_pointer(&path) : nullptr;
#else
    return nullptr; // elsewhere a program's entry point passes other arguments
#endif
}

static guint64 stamp_of(const GString *paths)
{
    guint64 stamp = 0;
    for (const char *path = paths->str; path < paths->str + paths->len; path += strlen(path) + 1) {
        struct stat file;
        if (stat(path, &file) == 0)
            stamp = (stamp * 31 + file.st_ino) * 31 + (guint64)file.st_ctim.tv_sec * 1000000000 +
                    (guint64)file.st_ctim.tv_nsec;
    }
    return stamp;
}

static bool receive_libraries(Standby *standby)
{
    char paths[PRELOAD_MAX_BYTES];
    ssize_t length = wait_for_reply(standby, BRIEF_WAIT_MILLISECONDS)
                         ? TEMP_FAILURE_RETRY(recv(standby->socket, paths, sizeof paths, 0))
                         : 0;
    if (length <= 0)
        return false;
    standby->libraries = g_string_new_len(paths, length);
    standby->stamp = stamp_of(standby->libraries);
    return true;
}

bool standby_is_of(const Standby *standby, const char *name)
{
    if (standby->pid == 0)
        return false;
    g_autofree char *path = g_find_program_in_path(name);
    g_autofree char *link = g_strdup_printf("/proc/%d/exe", standby->pid);
    struct stat running, wanted;
    return path && stat(link, &running) == 0 && stat(path, &wanted) == 0 &&
           running.st_dev == wanted.st_dev && running.st_ino == wanted.st_ino &&
           stamp_of(standby->libraries) == standby->stamp;
}

// Any other program would run, since only the dynamic loader brings in our library.
static bool is_dynamic(const char *program)
{
    char start[4096];
    int fd = open(program, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ssize_t length = fd < 0 ? 0 : read(fd, start, sizeof start);
    if (fd >= 0)
        close(fd);
    return length > 4 && memcmp(start, "\177ELF", 4) == 0 &&
           memmem(start, (gsize)length, "/ld-linux", strlen("/ld-linux"));
}

static int first_descriptor_not_inherited(void)
{
    int fd = STDERR_FILENO + 1;
    while (fcntl(fd, F_GETFD) == 0)
        fd++;
    return fd;
}

// The loader's warnings belong in each command's output, a file that a library opened would be
// shared by the copies, and a wrapper would have left some other program waiting.
static bool loads_cleanly(Standby *standby, const char *program, int messages)
{
    PreloadReply reply;
    return receive(standby, BRIEF_WAIT_MILLISECONDS, &reply) && reply.value == standby->pid &&
           receive_libraries(standby) && lseek(messages, 0, SEEK_END) == 0 &&
           reply.detail == first_descriptor_not_inherited() && standby_is_of(standby, program);
}

static char *const *environment_of(const ProcessOptions *options)
{
    return options->environment ? options->environment : environ;
}

bool standby_load(Standby *standby, const char *name, const ProcessOptions *options)
{
    g_autofree char *library = find_library();
    g_autofree char *program = g_find_program_in_path(name);
    g_auto(GStrv) environment = g_strdupv((GStrv)environment_of(options));
    int sockets[2];
    if (!library || !program || !is_dynamic(program) ||
        g_environ_getenv(environment, "LD_PRELOAD") ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return false;
    standby->launcher = (Launcher){start_copy, collect_copy, sockets[0]};
    standby->attendant = options->attendant;
    standby->socket = sockets[0];
    standby->core = -1;
    const char *argv[] = {name, nullptr};
    environment = g_environ_setenv(environment, "LD_PRELOAD", library, true);
    const Redirection channel = {.fd = PRELOAD_SOCKET, .source_fd = sockets[1]};
    const ProcessOptions loading = {.folder = options->folder,
                                    .environment = environment,
                                    .redirections = &channel,
                                    .redirection_count = 1,
                                    .input = options->input,
                                    .terminal = options->terminal,
                                    .attendant = options->attendant};
    int messages = memfd_create("dotd-loader", MFD_CLOEXEC);
    if (messages < 0 || spawn(&standby->pid, (char *const *)argv, &loading, messages, messages))
        standby->pid = 0;
    close(sockets[1]);
    if (standby->pid == 0)
        close(standby->socket);
    else if (!loads_cleanly(standby, program, messages))
        standby_dismiss(standby);
    close(messages);
    return standby->pid != 0;
}

Launcher *standby_launcher(Standby *standby, char *const *argv, const ProcessOptions *options)
{
    if (standby->pid == 0)
        return nullptr;
    gsize bytes = 1 + (options->folder ? strlen(options->folder) : 0);
    gsize words = g_strv_length((GStrv)environment_of(options));
    for (; *argv; argv++, words++)
        bytes += strlen(*argv) + 1;
    return bytes <= PRELOAD_MAX_BYTES && words <= PRELOAD_MAX_WORDS ? &standby->launcher : nullptr;
}
