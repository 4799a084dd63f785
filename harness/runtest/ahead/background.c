#include "runtest/ahead/background.h"

#include "exec/family.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool has_suites_child(pid_t parent)
{
    g_autoptr(GArray) children = family_children(parent);
    for (guint i = 0; children && i < children->len; i++) {
        pid_t child = g_array_index(children, pid_t, i);
        if (child != getpid() && family_member_kind(child) == MEMBER_OTHER)
            return true;
    }
    return !children;
}

// However the suite started it, it is the lead's child, or an orphan of one that the lead has
// waited for. Orphans go to the lead's parent.
bool background_is_running(void)
{
    static bool was_running;
    static long faults; // of the children that have been waited for
    struct rusage usage = {};
    siginfo_t info;
    getrusage(RUSAGE_CHILDREN, &usage);
    if (was_running || usage.ru_minflt != faults ||
        waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0) {
        faults = usage.ru_minflt;
        was_running = has_suites_child(getpid()) || has_suites_child(getppid());
    }
    return was_running;
}
