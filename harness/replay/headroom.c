#include "replay/headroom.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

constexpr gint64 SPARE_TASKS = 256;
constexpr gint64 SPARE_MEMORY = (gint64)256 << 20;
constexpr guint64 SPARE_BYTES = (guint64)64 << 20;
constexpr rlim_t SPARE_DESCRIPTORS = 256;
constexpr rlim_t SPARE_FILE_SIZE = (rlim_t)1 << 30;
constexpr guint SPARE_INODES = 1000;
constexpr gint64 CHECK_MICROSECONDS = G_USEC_PER_SEC / 4;

// Returns the number after LABEL in the file, or FALLBACK.
static gint64 number_in(const char *folder, const char *name, const char *label, gint64 fallback)
{
    g_autofree char *path = g_build_filename(folder, name, nullptr), *text = nullptr;
    const char *found =
        g_file_get_contents(path, &text, nullptr, nullptr) ? strstr(text, label) : nullptr;
    char *end = nullptr;
    gint64 number = found ? g_ascii_strtoll(found + strlen(label), &end, 10) : 0;
    return found && end != found + strlen(label) ? number : fallback;
}

typedef struct {
    gint64 tasks, memory;
} Spare;

// A container's limits are those of its control group, and of the groups above.
static void mind_control_groups(Spare *spare)
{
    static const char top[] = "/sys/fs/cgroup";
    g_autofree char *text = nullptr;
    const char *line = g_file_get_contents("/proc/self/cgroup", &text, nullptr, nullptr)
                           ? strstr(text, "0::/")
                           : nullptr;
    if (!line)
        return;
    line += strlen("0::");
    g_autofree char *folder = g_strdup_printf("%s%.*s", top, (int)strcspn(line, "\n"), line);
    for (; strlen(folder) >= strlen(top); *strrchr(folder, '/') = '\0') {
        gint64 tasks = number_in(folder, "pids.max", "", -1);
        if (tasks >= 0)
            spare->tasks = MIN(spare->tasks, tasks - number_in(folder, "pids.current", "", 0));
        gint64 memory = number_in(folder, "memory.max", "", -1);
        if (memory >= 0)
            spare->memory =
                MIN(spare->memory, memory - number_in(folder, "memory.stat", "anon ", 0) -
                                       number_in(folder, "memory.stat", "\nshmem ", 0));
    }
}

static const char *find_shortage(void)
{
    Spare spare = {G_MAXINT64, number_in("/proc", "meminfo", "MemAvailable:", G_MAXINT) * 1024};
    struct rlimit tasks;
    // The machine's count of tasks is at least the user's.
    if (getrlimit(RLIMIT_NPROC, &tasks) == 0 && tasks.rlim_cur < G_MAXINT)
        spare.tasks = (gint64)tasks.rlim_cur - number_in("/proc", "loadavg", "/", 0);
    mind_control_groups(&spare);
    struct rlimit files, size;
    if ((getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < SPARE_DESCRIPTORS) ||
        (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur < SPARE_FILE_SIZE))
        return "the limit on open files or on their size is too low";
    return spare.tasks < SPARE_TASKS     ? "the limit on processes leaves too few"
           : spare.memory < SPARE_MEMORY ? "too little memory is free"
                                         : nullptr;
}

const char *headroom_shortage(const char *folder)
{
    static gint64 checked;
    static const char *shortage;
    gint64 now = g_get_monotonic_time();
    if (now - checked > CHECK_MICROSECONDS) {
        checked = now;
        shortage = find_shortage();
    }
    struct statvfs volume;
    bool has_room = statvfs(folder, &volume) == 0 &&
                    volume.f_bavail * volume.f_frsize > SPARE_BYTES &&
                    (volume.f_files == 0 || volume.f_favail > SPARE_INODES);
    return has_room ? shortage : "the scratch folder has too little room";
}

guint64 headroom_kills(void)
{
    return (guint64)number_in("/proc", "vmstat", "\noom_kill ", 0);
}
