#include "runtest/workspace.h"

#include "exec/scratch.h"
#include "runtest/request.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

constexpr guint64 PLENTY_OF_MEMORY = (guint64)3 << 30;

// A run holds a lock on each of its folders. It makes the mark once it has the lock, so a folder
// with the mark and no lock is a dead run's.
static const char prefix[] = "dotd-runtest-", mark[] = "dotd-owns-this";

static int locks[2];
static guint lock_count;

static int lock(const char *folder)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

static void remove_dead_runs(const char *parent)
{
    g_autoptr(GDir) list = g_dir_open(parent, 0, nullptr);
    for (const char *name; list && (name = g_dir_read_name(list));) {
        g_autofree char *folder =
            g_str_has_prefix(name, prefix) ? g_build_filename(parent, name, nullptr) : nullptr;
        g_autofree char *marked = folder ? g_build_filename(folder, mark, nullptr) : nullptr;
        struct stat status;
        int fd = marked && access(marked, F_OK) == 0 ? lock(folder) : -1;
        if (fd >= 0 && fstat(fd, &status) == 0 && status.st_uid == geteuid())
            scratch_remove(folder);
        if (fd >= 0)
            close(fd);
    }
}

static char *create_in(const char *parent)
{
    remove_dead_runs(parent);
    g_autofree char *folder = g_strconcat(parent, "/", prefix, "XXXXXX", nullptr);
    if (!g_mkdtemp(folder))
        return nullptr;
    // Where locks do not work there is no mark, and the folder is never taken for dead.
    int fd = lock(folder);
    if (fd >= 0) {
        mkdirat(fd, mark, 0700);
        locks[lock_count++] = fd;
    }
    return g_steal_pointer(&folder);
}

static bool is_memory_plentiful(void)
{
    struct statvfs volume;
    return statvfs("/dev/shm", &volume) == 0 && !(volume.f_flag & ST_NOEXEC) &&
           volume.f_bavail * volume.f_frsize >= PLENTY_OF_MEMORY;
}

bool workspace_create(GError **error)
{
    g_autofree char *parent = g_canonicalize_filename(g_get_tmp_dir(), nullptr);
    if (!(request.scratch = create_in(parent)))
        return scratch_refuse(parent, error);
    if (!g_getenv("TMPDIR") && is_memory_plentiful())
        request.views = create_in("/dev/shm");
    else if (!g_getenv("TMPDIR"))
        remove_dead_runs("/dev/shm");
    if (!request.views)
        request.views = request.scratch;
    return true;
}

void workspace_leave_locks(void)
{
    while (lock_count > 0)
        close(locks[--lock_count]);
}

static char *timeout_path(void)
{
    return g_build_filename(request.scratch, "timed-out", nullptr);
}

void workspace_note_timeout(void)
{
    g_autofree char *path = timeout_path();
    mkdir(path, 0700);
}

bool workspace_has_timeout(void)
{
    g_autofree char *path = timeout_path();
    return access(path, F_OK) == 0;
}

void workspace_remove(void)
{
    if (request.views != request.scratch) {
        scratch_remove(request.views);
        g_free(request.views);
    }
    scratch_remove(request.scratch);
    g_free(request.scratch);
    request.views = request.scratch = nullptr;
    workspace_leave_locks();
}
