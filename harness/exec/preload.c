// The library that puts a program on standby: see standby.h. It is loaded into that program, and
// uses nothing but the C library.
#include "exec/preload.h"

#include "exec/own-calls.h"

#include <alloca.h>
#include <dlfcn.h>
#include <link.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    int outputs[2];
    size_t length;
    char bytes[PRELOAD_MAX_BYTES];
} Request;

static void reply(int64_t value, int64_t detail)
{
    const PreloadReply message = {value, detail};
    if (value < 0 || send(PRELOAD_SOCKET, &message, sizeof message, MSG_NOSIGNAL) < 0)
        _exit(EXIT_FAILURE);
}

static bool receive(Request *request)
{
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof request->outputs)];
    struct iovec part = {request->bytes, sizeof request->bytes};
    struct msghdr message = {.msg_iov = &part,
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    ssize_t length = recvmsg(PRELOAD_SOCKET, &message, 0);
    if (length <= 0 || message.msg_flags & (MSG_TRUNC | MSG_CTRUNC) || !CMSG_FIRSTHDR(&message))
        return false;
    request->length = (size_t)length;
    memcpy(request->outputs, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof request->outputs);
    return true;
}

static int64_t microseconds_of(struct timeval time)
{
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

static void report_end(pid_t copy)
{
    int status = 0;
    struct rusage usage = {};
    if (wait4(copy, &status, 0, &usage) != copy)
        _exit(EXIT_FAILURE);
    bool left_running = own_call(SYS_kill, -copy, SIGKILL, 0) == 0;
    reply(status | (left_running ? PRELOAD_LEFT_RUNNING : 0),
          microseconds_of(usage.ru_utime) + microseconds_of(usage.ru_stime));
}

static void name_libraries(char buffer[PRELOAD_MAX_BYTES])
{
    size_t length = 0;
    for (const struct link_map *library = _r_debug.r_map; library; library = library->l_next) {
        size_t size = strlen(library->l_name) + 1;
        if (length + size > PRELOAD_MAX_BYTES)
            _exit(EXIT_FAILURE);
        memcpy(buffer + length, library->l_name, size);
        length += size;
    }
    if (send(PRELOAD_SOCKET, buffer, length, MSG_NOSIGNAL) < 0)
        _exit(EXIT_FAILURE);
}

// Returns in each copy.
static void serve(Request *request)
{
    int first_free = dup(STDIN_FILENO);
    close(first_free);
    reply(getpid(), first_free);
    name_libraries(request->bytes);
    for (;;) {
        if (!receive(request))
            _exit(EXIT_SUCCESS);
        pid_t copy = fork();
        if (copy == 0)
            return;
        // The copy does this too, so that it holds before either goes on.
        if (copy > 0)
            own_setpgid(copy);
        close(request->outputs[0]);
        close(request->outputs[1]);
        reply(copy, 0);
        report_end(copy);
    }
}

// As after exec, the heap and the stack start at random, so output that depends on their addresses
// still varies. Returns the bytes of stack to skip.
static size_t take_over(const Request *request, const cpu_set_t *cores)
{
    uint16_t random[2] = {};
    if (getrandom(random, sizeof random, 0) < 0 ||
        sbrk((intptr_t)(random[0] % 256) * getpagesize()) == (void *)-1 ||
        sched_setaffinity(0, sizeof *cores, cores) != 0 || own_setpgid(0) != 0 ||
        (request->bytes[0] && chdir(request->bytes) != 0) ||
        dup2(request->outputs[0], STDOUT_FILENO) < 0 ||
        dup2(request->outputs[1], STDERR_FILENO) < 0)
        raise(SIGKILL);
    close(request->outputs[0]);
    close(request->outputs[1]);
    return (size_t)random[1] + 1;
}

// Lays out WORDS as the kernel does, with the environment after the arguments. Returns argc.
static int lay_out(Request *request, char **words)
{
    int count = 0;
    for (size_t at = strlen(request->bytes) + 1; at < request->length;
         at += strlen(request->bytes + at) + 1)
        words[count++] = request->bytes + at;
    for (int i = 0; environ[i]; i++)
        words[count + 1 + i] = environ[i];
    return count;
}

// A program's entry point calls this once it is loaded, before its constructors and main.
typedef int Start(void *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                  void *stack_end);
Start __libc_start_main;

int __libc_start_main(void *main, int argc, char **argv, void *init, void *fini, void *loader_fini,
                      void *stack_end)
{
    // Zeros end the environment and the auxiliary vector.
    static char *words[PRELOAD_MAX_WORDS + 4];
    static Request request;
    cpu_set_t cores;
    Start *start = (Start *)dlsym(RTLD_NEXT, "__libc_start_main");
    // A library's thread would not be in the copies.
    if (!start || argc != 1 || argv[1] || unsetenv("LD_PRELOAD") != 0 || !__libc_single_threaded ||
        sched_getaffinity(0, sizeof cores, &cores) != 0)
        _exit(EXIT_FAILURE);
    serve(&request);
    __asm__ volatile("" : : "r"(alloca(take_over(&request, &cores))));
    return start(main, lay_out(&request, words), words, init, fini, loader_fini, stack_end);
}
