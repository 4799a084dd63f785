#include "runtest/supervisor.h"

#include "exec/family.h"
#include "exec/interrupt.h"
#include "exec/process.h"
#include "runtest/request.h"
#include "runtest/session.h"
#include "runtest/workspace.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void wake_up(int)
{
}

// Returns CHILD's wait status. It is killed once interrupt_signal or the end of PARENT says so.
static int await(pid_t child, const sigset_t *mask, pid_t parent)
{
    sigset_t waiting = *mask;
    sigdelset(&waiting, SIGCHLD);
    int status = 0;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) != child;) {
        if (interrupt_signal() || (parent != 0 && getppid() != parent))
            kill(child, SIGKILL);
        if (ended == 0)
            sigsuspend(&waiting);
    }
    return status;
}

// What the suite itself leaves running outlives a whole run, as it outlives runtest, unless it
// may be a tool that hangs.
static void clean_up(int status)
{
    family_kill(WIFEXITED(status) && request.pass == PASS_FINAL && !interrupt_signal() &&
                !workspace_has_timeout());
}

// Stands between the top process and the session, in a process group of its own, so that it can
// clean up when those are killed outright. It ends as the session did.
[[noreturn]] static void keep_session(const sigset_t *mask, pid_t top)
{
    const pid_t keeper = getpid();
    prctl(PR_SET_PDEATHSIG, SIGCHLD);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    pid_t session = fork();
    if (session == 0) {
        interrupt_release();
        workspace_leave_locks();
        sigprocmask(SIG_SETMASK, mask, nullptr);
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != keeper)
            _exit(STATUS_TROUBLE);
        session_run();
    }
    if (session < 0)
        _exit(complain("cannot start a process: %s", g_strerror(errno)));
    prctl(PR_SET_NAME, "dotd-keeper");
    setpgid(0, 0);
    int status = await(session, mask, top);
    clean_up(status);
    if (getppid() != top)
        workspace_remove();
    if (WIFEXITED(status))
        _exit(WEXITSTATUS(status));
    prctl(PR_SET_DUMPABLE, 0);
    signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_SETMASK, mask, nullptr);
    raise(WTERMSIG(status));
    _exit(STATUS_TROUBLE);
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
    const pid_t top = getpid(), keeper = fork();
    if (keeper == 0)
        keep_session(&before, top);
    int status = keeper < 0
                     ? W_EXITCODE((int)complain("cannot start a process: %s", g_strerror(errno)), 0)
                     : await(keeper, &before, 0);
    clean_up(status);
    if (WIFSIGNALED(status) && !interrupt_signal()) {
        const ProcessResult death = {.end = PROCESS_SIGNALED, .code = WTERMSIG(status)};
        g_autofree char *how = process_describe(&death);
        complain("the run %s; its .sum file is not complete", how);
    }
    if (request.jobserver)
        jobserver_resize(request.jobserver, 1);
    sigprocmask(SIG_SETMASK, &before, nullptr);
    return WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_TROUBLE;
}
