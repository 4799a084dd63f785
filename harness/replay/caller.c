#include "replay/caller.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>

long caller_status(pid_t caller, const char *name, int base)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/status", caller), *text = nullptr;
    const char *field =
        g_file_get_contents(path, &text, nullptr, nullptr) ? strstr(text, name) : nullptr;
    return field ? strtol(field + strlen(name), nullptr, base) : -1;
}

// Returns -1 unless the caller is a bare clone, which sends no signal when it ends. No shell or
// harness starts one, so its parent is the same program as it would be for the lead.
static long parent_of_helper(pid_t caller)
{
    constexpr guint EXIT_SIGNAL_FIELD = 36; // counting from the end of the program's name
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", caller), *text = nullptr;
    if (!g_file_get_contents(path, &text, nullptr, nullptr) || !strrchr(text, ')'))
        return -1;
    g_auto(GStrv) fields = g_strsplit(strrchr(text, ')'), " ", -1);
    return g_strv_length(fields) > EXIT_SIGNAL_FIELD && strcmp(fields[EXIT_SIGNAL_FIELD], "0") == 0
               ? strtol(fields[2], nullptr, 10)
               : -1;
}

bool caller_describes_itself(pid_t caller, const char *path)
{
    if (strcmp(path, "/proc/self/cmdline") == 0 || strcmp(path, "/proc/self/environ") == 0)
        return true;
    if (!g_str_has_prefix(path, "/proc/") || !strstr(path, "/task"))
        return false;
    const long parent = parent_of_helper(caller);
    g_autofree char *threads = g_strdup_printf("/proc/%ld/task", parent);
    g_autofree char *status = g_strdup_printf("%s/%ld/status", threads, parent);
    return strcmp(path, threads) == 0 || strcmp(path, status) == 0;
}

// Process 0 is tried first, to see that no filter forbids the call.
bool caller_traces_parent(pid_t caller, long action, pid_t target)
{
    return action != PTRACE_TRACEME &&
           (target == 0 || (target > 0 && target == parent_of_helper(caller)));
}
