#include "replay/syscalls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined __x86_64__ && defined __LP64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined __aarch64__ && defined __AARCH64EL__
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#elif defined __powerpc64__ && defined __LITTLE_ENDIAN__
#define ARCHITECTURE AUDIT_ARCH_PPC64LE
#elif defined __riscv && defined __LP64__
#define ARCHITECTURE AUDIT_ARCH_RISCV64
#endif

static const Syscall refused = {.kind = SYSCALL_REFUSED};

#ifdef ARCHITECTURE

// From here on the numbers are the same on every architecture, and a new one may take a path.
#define FIRST_UNKNOWN_NUMBER 451

#define CHANGE (USE_READ | USE_WRITE | USE_RENEW)
#define REMOVE (USE_NO_FOLLOW | USE_WRITE | USE_RENEW)

static const Syscall syscalls[] = {
    {SYS_openat, SYSCALL_OPEN, 0, 1, true, 0},
    {SYS_newfstatat, SYSCALL_STAT, 0, 1, true, 3},
    {SYS_statx, SYSCALL_STATX, 0, 1, true, 2},
    {SYS_faccessat, SYSCALL_ACCESS, 0, 1, true, 0},
    {SYS_faccessat2, SYSCALL_ACCESS, 0, 1, true, 3},
    {SYS_readlinkat, SYSCALL_READLINK, USE_NO_FOLLOW, 1, true, 0},
    {SYS_execve, SYSCALL_PLAIN, USE_READ, 0, false, 0},
    {SYS_unlinkat, SYSCALL_PLAIN, REMOVE, 1, true, 0},
    {SYS_mkdirat, SYSCALL_PLAIN, REMOVE | USE_READ, 1, true, 0},
    {SYS_symlinkat, SYSCALL_PLAIN, REMOVE | USE_READ, 2, true, 0},
    {SYS_fchmodat, SYSCALL_PLAIN, CHANGE, 1, true, 0},
    {SYS_utimensat, SYSCALL_PLAIN, CHANGE, 1, true, 3},
    {SYS_truncate, SYSCALL_PLAIN, CHANGE, 0, false, 0},
    {SYS_statfs, SYSCALL_PLAIN, 0, 0, false, 0},
    {SYS_getxattr, SYSCALL_PLAIN, 0, 0, false, 0},
    {SYS_lgetxattr, SYSCALL_PLAIN, USE_NO_FOLLOW, 0, false, 0},
    {SYS_listxattr, SYSCALL_PLAIN, 0, 0, false, 0},
    {SYS_llistxattr, SYSCALL_PLAIN, USE_NO_FOLLOW, 0, false, 0},
    {SYS_renameat2, SYSCALL_RENAME, 0, 1, true, 4},
    {SYS_chdir, SYSCALL_CHDIR, 0, 0, false, 0},
    {SYS_getcwd, SYSCALL_GETCWD, 0, 0, false, 0},
    {SYS_kill, SYSCALL_KILL, 0, 0, false, 0},
#ifdef SYS_renameat
    {SYS_renameat, SYSCALL_RENAME, 0, 1, true, 0},
#endif
#ifdef SYS_open
    {SYS_open, SYSCALL_OPEN, 0, 0, false, 0},
    {SYS_stat, SYSCALL_STAT, 0, 0, false, 0},
    {SYS_lstat, SYSCALL_STAT, USE_NO_FOLLOW, 0, false, 0},
    {SYS_access, SYSCALL_ACCESS, 0, 0, false, 0},
    {SYS_readlink, SYSCALL_READLINK, USE_NO_FOLLOW, 0, false, 0},
    {SYS_unlink, SYSCALL_PLAIN, REMOVE, 0, false, 0},
    {SYS_mkdir, SYSCALL_PLAIN, REMOVE | USE_READ, 0, false, 0},
    {SYS_symlink, SYSCALL_PLAIN, REMOVE | USE_READ, 1, false, 0},
    {SYS_chmod, SYSCALL_PLAIN, CHANGE, 0, false, 0},
    {SYS_rename, SYSCALL_RENAME, 0, 0, false, 0},
#endif
};

static const guint32 refused_numbers[] = {
    SYS_socket,
    SYS_execveat,
    SYS_openat2,
    SYS_linkat,
    SYS_mknodat,
    SYS_fchownat,
    SYS_fchdir,
    SYS_chroot,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_mount,
    SYS_unshare,
    SYS_io_uring_setup,
    SYS_name_to_handle_at,
    SYS_ptrace,
    SYS_setsid,
    SYS_inotify_add_watch,
#ifdef SYS_open
    SYS_creat,
    SYS_link,
    SYS_rmdir,
    SYS_mknod,
    SYS_chown,
    SYS_lchown,
    SYS_utime,
    SYS_utimes,
    SYS_futimesat,
#endif
};

const Syscall *syscall_find(guint32 architecture, int number)
{
    for (gsize i = 0; architecture == ARCHITECTURE && i < G_N_ELEMENTS(syscalls); i++) {
        if (syscalls[i].number == number)
            return &syscalls[i];
    }
    return &refused;
}

static void emit(GArray *program, guint16 code, guint32 operand, guint8 if_true, guint8 if_false)
{
    const struct sock_filter instruction = {code, if_true, if_false, operand};
    g_array_append_val(program, instruction);
}

static void trap_if(GArray *program, guint16 test, guint32 operand, bool outcome)
{
    emit(program, BPF_JMP | test | BPF_K, operand, outcome ? 0 : 1, outcome ? 1 : 0);
    emit(program, BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF, 0, 0);
}

int syscalls_trap(void)
{
    const guint16 load = BPF_LD | BPF_W | BPF_ABS;
    g_autoptr(GArray) program = g_array_new(false, false, sizeof(struct sock_filter));
    emit(program, load, offsetof(struct seccomp_data, arch), 0, 0);
    trap_if(program, BPF_JEQ, ARCHITECTURE, false);
    emit(program, load, offsetof(struct seccomp_data, nr), 0, 0);
    // This is how the C library spells fstat, which names no path.
    emit(program, BPF_JMP | BPF_JEQ | BPF_K, SYS_newfstatat, 0, 4);
    emit(program, load, offsetof(struct seccomp_data, args[3]), 0, 0);
    trap_if(program, BPF_JEQ, AT_EMPTY_PATH, false);
    emit(program, BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(syscalls); i++)
        trap_if(program, BPF_JEQ, (guint32)syscalls[i].number, true);
    for (gsize i = 0; i < G_N_ELEMENTS(refused_numbers); i++)
        trap_if(program, BPF_JEQ, refused_numbers[i], true);
    trap_if(program, BPF_JGE, FIRST_UNKNOWN_NUMBER, true);
    emit(program, BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0);

    const struct sock_fprog filter = {(guint16)program->len, (void *)program->data};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return -1;
    // The filter is no sandbox, and must not turn on the mitigations that slow one down.
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                        SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
}

#else

const Syscall *syscall_find(guint32, int)
{
    return &refused;
}

int syscalls_trap(void)
{
    errno = ENOSYS;
    return -1;
}

#endif
