// The system calls that a command may make, those that we answer for it, and the seccomp filters
// that say so. Any call that is not listed is trapped and refused.
#pragma once

#include "replay/use.h"

typedef enum : guint8 {
    SYSCALL_REFUSED,
    SYSCALL_OPEN,
    SYSCALL_STAT,
    SYSCALL_STATX,
    SYSCALL_ACCESS,
    SYSCALL_READLINK,
    SYSCALL_GETXATTR,
    SYSCALL_EXEC,
    SYSCALL_PLAIN, // has only its "use"
    SYSCALL_UNLINK,
    SYSCALL_MKDIR,
    SYSCALL_CHMOD,
    SYSCALL_TOUCH,
    SYSCALL_RENAME,
    SYSCALL_CHDIR,
    SYSCALL_GETCWD,
    SYSCALL_CONNECT,
    SYSCALL_KILL,
    SYSCALL_SLEEP,
    SYSCALL_PTRACE,
    SYSCALL_IOCTL,
    SYSCALL_EXIT,
} SyscallKind;

constexpr int SYSCALL_NO_PATH = -1; // the first argument is the file's descriptor

typedef struct {
    int number;
    SyscallKind kind;
    Use use;
    int path;  // which argument it is
    bool at;   // the argument before the path is a folder's descriptor
    int flags; // which argument has the AT_* flags, or 0
} Syscall;

// Returns a SYSCALL_REFUSED row for a call that has none, or that is of another ABI.
const Syscall *syscall_find(guint32 architecture, int number);

// Whether an ioctl only asks about its descriptor.
bool syscall_is_harmless_ioctl(guint32 request);

// Traps the calling thread and its future children. Returns the listener, or -1 with errno set.
int syscalls_trap(void);

// Leaves the calling thread and its future children only the calls that Landlock governs or that
// change nothing. The rest fail, unless a later syscalls_trap catches them.
bool syscalls_restrict(bool may_debug);
