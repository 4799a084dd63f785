#include "exec/family.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char scout_score[] = "1000\n";

static char *read_about(pid_t process, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/%s", process, process, name);
    char *text = nullptr;
    g_file_get_contents(path, &text, nullptr, nullptr);
    return text;
}

GArray *family_children(pid_t parent)
{
    g_autofree char *list = read_about(parent, "children");
    GArray *children = list ? g_array_new(false, false, sizeof(pid_t)) : nullptr;
    for (char *rest = list; rest && g_ascii_isdigit(*rest); rest += *rest == ' ') {
        pid_t child = (pid_t)strtol(rest, &rest, 10);
        g_array_append_val(children, child);
    }
    return children;
}

static long count_filters(const char *status)
{
    static const char label[] = "\nSeccomp_filters:";
    const char *field = status ? strstr(status, label) : nullptr;
    return field ? strtol(field + strlen(label), nullptr, 10) : 0;
}

MemberKind family_member_kind(pid_t process)
{
    static long own_filters = -1;
    if (own_filters < 0) {
        g_autofree char *own = read_about(getpid(), "status");
        own_filters = count_filters(own);
    }
    g_autofree char *score = read_about(process, "oom_score_adj");
    g_autofree char *status = read_about(process, "status");
    // Once its first thread has ended, a process looks dead while the others go on.
    if (!status || (strstr(status, "\nState:\tZ") && strstr(status, "\nThreads:\t1\n")))
        return MEMBER_ENDED;
    return count_filters(status) > own_filters && (!score || strcmp(score, scout_score) == 0)
               ? MEMBER_SCOUT
               : MEMBER_OTHER;
}

bool family_mark_as_scout(void)
{
    int fd = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);
    bool marked = fd >= 0 && write(fd, scout_score, strlen(scout_score)) > 0;
    if (fd >= 0)
        close(fd);
    return marked;
}

// Orphans become our children, so this reaches every descendant, a generation at a time. Only we
// can reap them, so none of the ids can have passed to a stranger.
void family_kill(bool only_scouts)
{
    for (bool any = true; any;) {
        g_autoptr(GArray) children = family_children(getpid());
        for (guint i = children ? children->len : 0; i-- > 0;) {
            pid_t child = g_array_index(children, pid_t, i);
            if (only_scouts && family_member_kind(child) == MEMBER_OTHER)
                g_array_remove_index_fast(children, i);
            else
                kill(child, SIGKILL);
        }
        any = children && children->len > 0;
        for (guint i = 0; any && i < children->len; i++)
            waitpid(g_array_index(children, pid_t, i), nullptr, 0);
    }
}
