#include "replay/sandbox.h"

#include "exec/own-calls.h"
#include "replay/syscalls.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>

// The first version that lets a file move between two folders.
constexpr long OLDEST_VERSION = 2;

// Newer than Debian 12's headers.
constexpr guint64 ACCESS_TRUNCATE = 1 << 14; // version 3
constexpr guint64 SCOPE_SIGNALS = 1 << 1;    // version 6

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

const char *sandbox_obstacle(void)
{
    return landlock_version() >= OLDEST_VERSION
               ? nullptr
               : "running ahead needs Linux 5.19 or later, with Landlock turned on and allowed";
}

static bool allow(int rules, const char *path, guint64 access)
{
    const struct landlock_path_beneath_attr rule = {access, open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return false;
    bool added = syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return added;
}

static bool restrict_files(const char *folder, bool may_debug)
{
    const long version = landlock_version();
    const guint64 writing = LANDLOCK_ACCESS_FS_WRITE_FILE | (version >= 3 ? ACCESS_TRUNCATE : 0);
    const guint64 changing = writing | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                             LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                             LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM |
                             LANDLOCK_ACCESS_FS_REFER;
    const struct {
        guint64 files, network, scopes;
    } handled = {changing | LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
                     LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO,
                 0, version >= 6 ? SCOPE_SIGNALS : 0};
    // An older kernel takes a longer struct whose end is zeros.
    int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0)
        return false;
    // A debugger writes to its program through /proc/PID/mem.
    bool done = allow(rules, folder, changing) &&
                (!may_debug || allow(rules, "/proc", LANDLOCK_ACCESS_FS_WRITE_FILE)) &&
                allow(rules, "/dev/null", writing) && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                syscall(SYS_landlock_restrict_self, rules, 0) == 0;
    close(rules);
    return done;
}

bool sandbox_narrow(const char *folder)
{
    return restrict_files(folder, false);
}

bool sandbox_enter(SandboxKind kind, const char *folder)
{
    return !sandbox_obstacle() && restrict_files(folder, kind == SANDBOX_DEBUGGER) &&
           syscalls_restrict(kind == SANDBOX_DEBUGGER);
}

static bool is_writable_file(int fd)
{
    int flags = fcntl(fd, F_GETFL);
    struct stat status;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY && fstat(fd, &status) == 0 &&
           S_ISREG(status.st_mode);
}

bool sandbox_set_mode(int fd, mode_t mode)
{
    return is_writable_file(fd) && own_call(SYS_fchmod, fd, mode, 0) == 0;
}

bool sandbox_set_time(int fd, const struct timespec *time)
{
    const struct timespec times[] = {{.tv_nsec = time ? UTIME_OMIT : UTIME_NOW},
                                     time ? *time : (struct timespec){.tv_nsec = UTIME_NOW}};
    return is_writable_file(fd) && own_call(SYS_utimensat, fd, 0, (long)times) == 0;
}
