#include "replay/trap.h"

#include "replay/sandbox.h"
#include "replay/syscalls.h"
#include "replay/view.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// Linux 6.6 can hand the processor straight from a program to us and back.
#ifndef SECCOMP_IOCTL_NOTIF_SET_FLAGS
#define SECCOMP_IOCTL_NOTIF_SET_FLAGS SECCOMP_IOW(4, __u64)
#define SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP 1UL
#endif

// Only one thread is trapped, and it does nothing but start commands. Between them it sits in a
// trapped call of its own, so that one loop serves the programs and learns when it is done.
static struct {
    Answering answering;
    const char *folder;
    pid_t thread;
    sem_t started;
    guint64 idle_request, next_id;
    void (*work)(gpointer data); // nullptr once it is done
    gpointer data;
} trap;

static void *start_commands(void *)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    trap.thread = gettid();
    int listener = trap.answering.listener = sandbox_narrow(trap.folder) ? syscalls_trap() : -1;
    sem_post(&trap.started);
    while (listener >= 0 && syscall(SYS_getcwd, nullptr, 0) == 0 && trap.work) {
        trap.work(trap.data);
        trap.work = nullptr;
    }
    return nullptr;
}

static void send_answer(guint64 id, gint64 value)
{
    struct seccomp_notif_resp response = {.id = id};
    if (value == ANSWER_PROCEED)
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else if (value < 0)
        response.error = (gint32)value;
    else
        response.val = value;
    if (ioctl(trap.answering.listener, SECCOMP_IOCTL_NOTIF_SEND, &response) != 0)
        view_spoil(RECORD_VOID, "it was killed in a call");
}

// Returns whether the trapped thread has finished its work.
static bool serve_one(void)
{
    struct seccomp_notif request = {};
    if (ioctl(trap.answering.listener, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) {
        if (errno != EINTR && errno != ENOENT)
            _exit(EXIT_FAILURE);
        return false;
    }
    // Until we have taken a call, a signal can end it with an error that it never has otherwise.
    // The kernel numbers the calls, and each process's exit is one, so that leaves a gap.
    if (request.id != trap.next_id)
        view_spoil(RECORD_VOID, "a signal interrupted a call");
    trap.next_id = request.id + 1;
    bool is_ours = (pid_t)request.pid == trap.thread;
    if (is_ours && request.data.nr == SYS_getcwd) {
        trap.idle_request = request.id;
        return true;
    }
    if (is_ours)
        send_answer(request.id, request.data.nr == SYS_openat ? ANSWER_PROCEED : -ENOSYS);
    else
        send_answer(request.id, answer_call(&trap.answering, &request));
    return false;
}

static void serve_until_idle(void)
{
    while (!serve_one()) {
    }
}

int trap_poll(struct pollfd *events, nfds_t count, int milliseconds)
{
    struct pollfd all[4] = {{trap.answering.listener, POLLIN, 0}};
    g_assert(count < G_N_ELEMENTS(all));
    memcpy(all + 1, events, count * sizeof *events);
    const gint64 end = g_get_monotonic_time() + (gint64)milliseconds * 1000;
    int ready;
    do {
        ready = (int)TEMP_FAILURE_RETRY(poll(all, count + 1, milliseconds));
        if (ready > 0 && all[0].revents) {
            serve_one();
            ready--;
        }
    } while (ready == 0 && all[0].revents && g_get_monotonic_time() < end);
    memcpy(events, all + 1, count * sizeof *events);
    return ready;
}

bool trap_open(const char *folder)
{
    pthread_t thread;
    trap.folder = folder;
    sem_init(&trap.started, 0, 0);
    if (pthread_create(&thread, nullptr, start_commands, nullptr) != 0)
        return false;
    TEMP_FAILURE_RETRY(sem_wait(&trap.started));
    if (trap.answering.listener < 0)
        return false;
    ioctl(trap.answering.listener, SECCOMP_IOCTL_NOTIF_SET_FLAGS,
          SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP);
    serve_until_idle();
    return true;
}

Answering *trap_begin_command(void)
{
    trap.answering =
        (Answering){.listener = trap.answering.listener, .stand_in = trap.answering.stand_in};
    return &trap.answering;
}

void trap_call(void (*start)(gpointer data), gpointer data)
{
    trap.work = start;
    trap.data = data;
    // After Ctrl-Z the thread may sit in a new call, and the first answer does not start it.
    while (trap.work) {
        send_answer(trap.idle_request, 0);
        serve_until_idle();
    }
}
