#include "dejagnu/standby.h"

#include "dejagnu/chain.h"
#include "dejagnu/preload.h"
#include "dejagnu/record.h"
#include "dejagnu/trap.h"
#include "dejagnu/view.h"
#include "exec/self.h"
#include "exec/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    USES_BEFORE_STANDBY = 2,
    STANDBY_LIMIT = 16, // for one scout
    REPLY_MILLISECONDS = 2000,
};

typedef struct {
    Launcher launcher;
    guint uses;
    pid_t pid;
    int socket; // -1 unless it is on standby
    int core;   // that it is tied to, or -1
    GByteArray *facts;
} Standby;

static GHashTable *programs; // by name and environment
static guint standby_count;

static void standby_free(gpointer data)
{
    Standby *standby = data;
    g_clear_pointer(&standby->facts, g_byte_array_unref);
    g_free(standby);
}

void standby_reset(void)
{
    if (!programs)
        programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, standby_free);
    g_hash_table_remove_all(programs);
    standby_count = 0;
}

static void dismiss(Standby *standby)
{
    if (standby->pid > 0) {
        kill(-standby->pid, SIGKILL);
        waitpid(standby->pid, NULL, 0);
    }
    if (standby->socket >= 0)
        close(standby->socket);
    standby->socket = -1;
    standby->pid = 0;
}

static gboolean receive(Standby *standby, int *value)
{
    PreloadReply reply;
    if (!trap_serve_until(standby->socket, REPLY_MILLISECONDS) ||
        TEMP_FAILURE_RETRY(recv(standby->socket, &reply, sizeof reply, 0)) != sizeof reply) {
        dismiss(standby);
        errno = EPIPE;
        return FALSE;
    }
    *value = (int)reply.value;
    chain_add_child_time(reply.microseconds);
    return TRUE;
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
    g_autoptr(GString) words = g_string_new(NULL);
    for (; *argv; argv++)
        g_string_append_c(g_string_append(words, *argv), '\0');
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(2 * sizeof(int))] = {0};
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
        dismiss(standby);
        return EPIPE;
    }
    return receive(standby, pid) ? 0 : EPIPE;
}

static gboolean await_copy(Launcher *launcher, int milliseconds)
{
    return trap_serve_until(((Standby *)launcher)->socket, milliseconds);
}

static gboolean collect_copy(Launcher *launcher, int *status)
{
    return receive((Standby *)launcher, status);
}

// Returns the library's path, or NULL if it cannot be used.
static const char *find_library(void)
{
#if defined __x86_64__ || defined __aarch64__ || defined __riscv
    static char *path;
    if (!path)
        path = self_find("dotd-preload.so", PKGLIBDIR "/dotd-preload.so");
    return access(path, R_OK) == 0 ? path : NULL;
#else
    return NULL; // elsewhere a program's entry point passes other arguments
#endif
}

typedef struct {
    pid_t *pid;
    char *const *argv;
    ProcessOptions options;
    int messages;
} Loading;

static void start_loading(gpointer data)
{
    const Loading *loading = data;
    if (spawn(loading->pid, loading->argv, &loading->options, loading->messages, loading->messages))
        *loading->pid = 0;
}

// A script or a wrapper would have left some other program waiting.
static gboolean is_running(pid_t pid, const char *program)
{
    g_autofree char *link = g_strdup_printf("/proc/%d/exe", pid);
    struct stat running, wanted;
    return stat(link, &running) == 0 && stat(program, &wanted) == 0 &&
           running.st_dev == wanted.st_dev && running.st_ino == wanted.st_ino;
}

// Any other program would run, since only the dynamic loader brings in our library.
static gboolean is_dynamic(const char *program)
{
    char start[4096];
    int fd = open(program, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ssize_t length = fd < 0 ? 0 : read(fd, start, sizeof start);
    if (fd >= 0)
        close(fd);
    return length > 4 && memcmp(start, "\177ELF", 4) == 0 &&
           memmem(start, (gsize)length, "/ld-linux", strlen("/ld-linux"));
}

static void put_on_standby(Standby *standby, char *name)
{
    const char *library = find_library();
    g_autofree char *program = g_find_program_in_path(name);
    int sockets[2];
    if (!library || !program || !is_dynamic(program) || g_getenv("LD_PRELOAD") ||
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return;
    standby->socket = sockets[0];
    char *argv[] = {name, NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LD_PRELOAD", library, TRUE);
    const Redirection channel = {.fd = PRELOAD_SOCKET, .source_fd = sockets[1]};
    Loading loading = {
        .pid = &standby->pid,
        .argv = argv,
        .options = {.environment = environment, .redirections = &channel, .redirection_count = 1},
        .messages = memfd_create("dotd-loader", MFD_CLOEXEC)};
    view_watch(argv);
    if (loading.messages >= 0)
        trap_call(start_loading, &loading);
    close(sockets[1]);
    int pid = 0;
    gboolean ready = receive(standby, &pid) && pid == standby->pid;
    standby->facts = view_take_facts();
    // The loader's warnings belong in each command's output.
    if (ready && lseek(loading.messages, 0, SEEK_END) == 0 && standby->facts &&
        record_facts_are_old(standby->facts) && is_running(standby->pid, program))
        standby_count++;
    else
        dismiss(standby);
    close(loading.messages);
}

static gboolean fits_a_request(char *const *argv)
{
    gsize bytes = 0, words = g_strv_length(environ);
    for (; *argv; argv++, words++)
        bytes += strlen(*argv) + 1;
    return bytes <= PRELOAD_MAX_BYTES && words <= PRELOAD_MAX_WORDS;
}

Launcher *standby_find(char *const *argv, const GByteArray **facts)
{
    if (!fits_a_request(argv))
        return NULL;
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %s", record_environment(), argv[0]);
    Standby *standby = g_hash_table_lookup(programs, key);
    if (!standby) {
        standby = g_new(Standby, 1);
        *standby =
            (Standby){.launcher = {start_copy, await_copy, collect_copy}, .socket = -1, .core = -1};
        g_hash_table_insert(programs, g_steal_pointer(&key), standby);
    }
    if (standby->uses++ == USES_BEFORE_STANDBY && standby_count < STANDBY_LIMIT)
        put_on_standby(standby, argv[0]);
    if (standby->socket < 0)
        return NULL;
    *facts = standby->facts;
    return &standby->launcher;
}
