// The system calls that a scout traps, and the seccomp filter that does it.
#pragma once

#include "replay/view.h"

typedef enum {
    SYSCALL_REFUSED, // reaches beyond what a record can describe
    SYSCALL_OPEN,
    SYSCALL_STAT,
    SYSCALL_STATX,
    SYSCALL_ACCESS,
    SYSCALL_READLINK,
    SYSCALL_PLAIN, // has only its "use"
    SYSCALL_RENAME,
    SYSCALL_CHDIR,
    SYSCALL_GETCWD,
    SYSCALL_KILL,
} SyscallKind;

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

// Traps the calling thread and its future children. Returns the listener, or -1 with errno set.
int syscalls_trap(void);
