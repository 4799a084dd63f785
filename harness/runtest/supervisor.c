#include "runtest/supervisor.h"

#include "exec/interrupt.h"
#include "exec/process.h"
#include "runtest/request.h"
#include "runtest/session.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Orphans become our children, so this reaches every descendant, a generation at a time. Only we
// can reap them, so none of the ids can have passed to a stranger.
static void kill_descendants(void)
{
    g_autofree char *path = g_strdup_printf("/proc/self/task/%d/children", getpid());
    for (bool any = true; any;) {
        g_autofree char *list = nullptr;
        if (!g_file_get_contents(path, &list, nullptr, nullptr))
            return;
        g_auto(GStrv) words = g_strsplit(g_strstrip(list), " ", -1);
        any = words[0] != nullptr;
        for (char **word = words; *word; word++)
            kill((pid_t)strtol(*word, nullptr, 10), SIGKILL);
        for (char **word = words; *word; word++)
            waitpid((pid_t)strtol(*word, nullptr, 10), nullptr, 0);
    }
}

[[noreturn]] static void become_session(const sigset_t *mask)
{
    interrupt_release();
    sigprocmask(SIG_SETMASK, mask, nullptr);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    session_run();
}

static void wake_up(int)
{
}

static int await_session(pid_t session, const sigset_t *mask)
{
    int status = 0;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) != session;) {
        if (interrupt_signal())
            kill(session, SIGKILL);
        if (ended == 0)
            sigsuspend(mask);
    }
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    if (!interrupt_signal()) {
        const ProcessResult death = {.end = PROCESS_SIGNALED, .code = WTERMSIG(status)};
        g_autofree char *how = process_describe(&death);
        complain("the run %s; its .sum file is not complete", how);
    }
    return STATUS_TROUBLE;
}

int supervise_pass(void)
{
    sigset_t blocked, before;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGCHLD);
    interrupt_add_signals(&blocked);
    sigprocmask(SIG_BLOCK, &blocked, &before);
    signal(SIGCHLD, wake_up);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    fflush(nullptr);
    pid_t session = fork();
    if (session == 0)
        become_session(&before);
    int status = STATUS_TROUBLE;
    sigset_t waiting = before;
    sigdelset(&waiting, SIGCHLD);
    if (session < 0)
        complain("cannot start a process: %s", g_strerror(errno));
    else
        status = await_session(session, &waiting);
    kill_descendants();
    if (request.jobserver)
        jobserver_resize(request.jobserver, 1);
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return status;
}
