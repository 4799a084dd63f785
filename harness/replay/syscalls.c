#include "replay/syscalls.h"

#include "exec/own-calls.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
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

static const guint32 harmless_ioctls[] = {
    TCGETS,    TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIOCLEX, FIONCLEX, FIONBIO, FICLONE,
#ifndef __powerpc64__
    0x802c542a // TCGETS2, whose struct glibc hides
#endif
};

bool syscall_is_harmless_ioctl(guint32 request)
{
    for (gsize i = 0; i < G_N_ELEMENTS(harmless_ioctls); i++) {
        if (harmless_ioctls[i] == request)
            return true;
    }
    return false;
}

#ifdef ARCHITECTURE

constexpr Use CHANGE = USE_READ | USE_WRITE | USE_RENEW;
constexpr Use REMOVE = USE_NO_FOLLOW | USE_WRITE | USE_RENEW;
constexpr Use MAKE = REMOVE | USE_READ;
constexpr Use INSPECT = USE_DETAILS | USE_IN_PLACE;

static const Syscall answered[] = {
    {SYS_openat, SYSCALL_OPEN, 0, 1, true, 0},
    {SYS_newfstatat, SYSCALL_STAT, USE_STAT, 1, true, 3},
    {SYS_statx, SYSCALL_STATX, USE_STAT | USE_DETAILS, 1, true, 2},
    {SYS_faccessat, SYSCALL_ACCESS, 0, 1, true, 0},
    {SYS_faccessat2, SYSCALL_ACCESS, 0, 1, true, 3},
    {SYS_readlinkat, SYSCALL_READLINK, USE_NO_FOLLOW, 1, true, 0},
    {SYS_execve, SYSCALL_EXEC, USE_READ | USE_IN_PLACE, 0, false, 0},
    {SYS_unlinkat, SYSCALL_UNLINK, REMOVE, 1, true, 2},
    {SYS_mkdirat, SYSCALL_MKDIR, MAKE, 1, true, 0},
    {SYS_symlinkat, SYSCALL_PLAIN, MAKE | USE_IN_PLACE, 2, true, 0},
    {SYS_fchmodat, SYSCALL_CHMOD, CHANGE, 1, true, 0},
    {SYS_fchmod, SYSCALL_CHMOD, CHANGE, SYSCALL_NO_PATH, false, 0},
    {SYS_utimensat, SYSCALL_TOUCH, CHANGE, 1, true, 3},
    {SYS_statfs, SYSCALL_PLAIN, INSPECT, 0, false, 0},
    {SYS_getxattr, SYSCALL_GETXATTR, USE_DETAILS, 0, false, 0},
    {SYS_lgetxattr, SYSCALL_GETXATTR, USE_DETAILS | USE_NO_FOLLOW, 0, false, 0},
    {SYS_listxattr, SYSCALL_PLAIN, INSPECT, 0, false, 0},
    {SYS_llistxattr, SYSCALL_PLAIN, INSPECT | USE_NO_FOLLOW, 0, false, 0},
    {SYS_renameat2, SYSCALL_RENAME, 0, 1, true, 4},
    {SYS_chdir, SYSCALL_CHDIR, USE_IN_PLACE, 0, false, 0},
    {SYS_getcwd, SYSCALL_GETCWD, 0, 0, false, 0},
    {SYS_connect, SYSCALL_CONNECT, 0, 0, false, 0},
    {SYS_kill, SYSCALL_KILL, 0, 0, false, 0},
    {SYS_tgkill, SYSCALL_KILL, 0, 0, false, 0},
    {SYS_nanosleep, SYSCALL_SLEEP, 0, 0, false, 0},
    {SYS_clock_nanosleep, SYSCALL_SLEEP, 0, 0, false, 0},
    {SYS_pselect6, SYSCALL_SLEEP, 0, 0, false, 0},
    {SYS_ptrace, SYSCALL_PTRACE, 0, 0, false, 0},
    {SYS_ioctl, SYSCALL_IOCTL, 0, 0, false, 0},
    {SYS_exit_group, SYSCALL_EXIT, 0, 0, false, 0},
#ifdef SYS_renameat
    {SYS_renameat, SYSCALL_RENAME, 0, 1, true, 0},
#endif
#ifdef SYS_open
    {SYS_open, SYSCALL_OPEN, 0, 0, false, 0},
    {SYS_stat, SYSCALL_STAT, USE_STAT, 0, false, 0},
    {SYS_lstat, SYSCALL_STAT, USE_STAT | USE_NO_FOLLOW, 0, false, 0},
    {SYS_access, SYSCALL_ACCESS, 0, 0, false, 0},
    {SYS_readlink, SYSCALL_READLINK, USE_NO_FOLLOW, 0, false, 0},
    {SYS_unlink, SYSCALL_UNLINK, REMOVE, 0, false, 0},
    {SYS_mkdir, SYSCALL_MKDIR, MAKE, 0, false, 0},
    {SYS_symlink, SYSCALL_PLAIN, MAKE | USE_IN_PLACE, 1, false, 0},
    {SYS_chmod, SYSCALL_CHMOD, CHANGE, 0, false, 0},
    {SYS_rename, SYSCALL_RENAME, 0, 0, false, 0},
    {SYS_select, SYSCALL_SLEEP, 0, 0, false, 0},
#endif
};

// These touch only the caller, its children and the files that it has open for the purpose.
// clang-format off
static const guint32 harmless[] = {
    SYS_read, SYS_write, SYS_pread64, SYS_pwrite64, SYS_readv, SYS_writev, SYS_lseek, SYS_close,
    SYS_close_range, SYS_fstat, SYS_getdents64, SYS_ftruncate, SYS_fallocate, SYS_fadvise64,
    SYS_fsync, SYS_fdatasync, SYS_sendfile, SYS_copy_file_range, SYS_pipe2, SYS_dup, SYS_dup3,
    SYS_ppoll, SYS_sendto, SYS_sendmsg, SYS_recvfrom, SYS_recvmsg, SYS_getpeername,
    SYS_getsockname, SYS_memfd_create, SYS_eventfd2,
    SYS_mmap, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_madvise, SYS_msync, SYS_mincore, SYS_brk,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_sigaltstack, SYS_restart_syscall, SYS_wait4, SYS_waitid, SYS_exit, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_membarrier, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getcpu, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid,
    SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_umask,
    SYS_getrlimit, SYS_setrlimit, SYS_getrusage, SYS_getpriority, SYS_times, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
#ifdef SYS_open
    SYS_pipe, SYS_dup2, SYS_poll, SYS_fork, SYS_vfork, SYS_pause, SYS_getpgrp, SYS_time,
#endif
#ifdef SYS_arch_prctl
    SYS_arch_prctl,
#endif
};

// A scout's own process needs these too, and the answered ones that Landlock governs.
static const guint32 for_scouts[] = {
    SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule, SYS_landlock_restrict_self,
    SYS_prctl, SYS_process_vm_readv, SYS_process_vm_writev, SYS_socketpair, SYS_pidfd_open,
    SYS_sched_setaffinity, SYS_fstatfs,
#ifdef SYS_rmdir
    SYS_rmdir,
#endif
};

static const guint32 for_debuggers[] = {
    SYS_execve, SYS_personality, SYS_setpgid, SYS_tkill, SYS_rt_sigtimedwait,
};
// clang-format on

const Syscall *syscall_find(guint32 architecture, int number)
{
    for (gsize i = 0; architecture == ARCHITECTURE && i < G_N_ELEMENTS(answered); i++) {
        if (answered[i].number == number)
            return &answered[i];
    }
    return &refused;
}

// Holds if the low half of the argument, masked, is the value; with "differs", if it is not.
typedef struct {
    int argument;
    guint32 mask, value;
    bool differs;
} Condition;

static void emit(GArray *program, guint16 code, guint32 operand, guint if_true, guint if_false)
{
    const struct sock_filter instruction = {code, (guint8)if_true, (guint8)if_false, operand};
    g_array_append_val(program, instruction);
}

static void load(GArray *program, gsize offset)
{
    emit(program, BPF_LD | BPF_W | BPF_ABS, (guint32)offset, 0, 0);
}

// Gives VERDICT for the call if all COUNT CONDITIONS hold. The call's number is loaded before and
// after.
static void decide(GArray *program, guint32 number, guint32 verdict, const Condition *conditions,
                   guint count)
{
    emit(program, BPF_JMP | BPF_JEQ | BPF_K, number, 0, count > 0 ? 3 * count + 2 : 1);
    for (guint i = 0; i < count; i++) {
        const Condition *condition = &conditions[i];
        guint skip = 3 * (count - 1 - i) + 1;
        load(program,
             offsetof(struct seccomp_data, args) + sizeof(guint64) * (gsize)condition->argument);
        emit(program, BPF_ALU | BPF_AND | BPF_K, condition->mask, 0, 0);
        emit(program, BPF_JMP | BPF_JEQ | BPF_K, condition->value, condition->differs ? skip : 0,
             condition->differs ? 0 : skip);
    }
    emit(program, BPF_RET | BPF_K, verdict, 0, 0);
    if (count > 0)
        load(program, offsetof(struct seccomp_data, nr));
}

static void allow_if(GArray *program, guint32 number, Condition condition)
{
    decide(program, number, SECCOMP_RET_ALLOW, &condition, 1);
}

static void allow_all(GArray *program, const guint32 *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++)
        decide(program, numbers[i], SECCOMP_RET_ALLOW, nullptr, 0);
}

static Condition equals(int argument, guint32 value)
{
    return (Condition){argument, G_MAXUINT32, value, false};
}

static Condition is_not(int argument, guint32 value)
{
    return (Condition){argument, G_MAXUINT32, value, true};
}

// What both filters allow. If the scout's stopped any of these, a command would get an error that
// nobody sees.
static GArray *start_program(void)
{
    static const guint32 fcntls[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL};
    static const guint32 prctls[] = {PR_SET_NAME,     PR_GET_NAME,    PR_CAPBSET_READ,
                                     PR_GET_DUMPABLE, PR_SET_PTRACER, PR_SET_PDEATHSIG};
    GArray *program = g_array_new(false, false, sizeof(struct sock_filter));
    load(program, offsetof(struct seccomp_data, arch));
    emit(program, BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0);
    emit(program, BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF, 0, 0);
    load(program, offsetof(struct seccomp_data, nr));
    // This is how the C library spells fstat, which names no path.
    decide(program, SYS_newfstatat, SECCOMP_RET_ALLOW,
           (Condition[]){equals(3, AT_EMPTY_PATH), is_not(0, (guint32)AT_FDCWD)}, 2);
    allow_all(program, harmless, G_N_ELEMENTS(harmless));
    for (gsize i = 0; i < G_N_ELEMENTS(fcntls); i++)
        allow_if(program, SYS_fcntl, equals(1, fcntls[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(prctls); i++)
        allow_if(program, SYS_prctl, equals(0, prctls[i]));
    // Such a socket does nothing until it is connected.
    decide(program, SYS_socket, SECCOMP_RET_ALLOW,
           (Condition[]){equals(0, AF_UNIX),
                         {1, ~(guint32)(SOCK_CLOEXEC | SOCK_NONBLOCK), SOCK_STREAM, false}},
           2);
    allow_if(program, SYS_prlimit64, equals(0, 0));
    allow_if(program, SYS_sched_setaffinity, equals(0, 0));
    allow_if(program, SYS_setpgid, equals(OWN_CALL_ARGUMENT, OWN_CALL_MARK));
    allow_if(program, SYS_kill, equals(OWN_CALL_ARGUMENT, OWN_CALL_MARK));
    const guint32 escapes = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                            CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    allow_if(program, SYS_clone, (Condition){0, escapes, 0, false});
    // A filter cannot read its flags. The C library then uses clone.
    decide(program, SYS_clone3, SECCOMP_RET_ERRNO | ENOSYS, nullptr, 0);
    return program;
}

// Takes PROGRAM. What it has not decided goes to the listener, or fails if there is none. Of two
// filters that both say so, the later one's listener is asked.
static int install(GArray *program, guint32 flags)
{
    emit(program, BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF, 0, 0);
    const struct sock_fprog filter = {(guint16)program->len, (void *)program->data};
    // The mitigations that a filter would turn on are for hostile code, and slow tools down.
    int answer = prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
                     ? -1
                     : (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                    flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter);
    g_array_unref(program);
    return answer;
}

int syscalls_trap(void)
{
    return install(start_program(),
                   SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV);
}

static void allow_governed(GArray *program, const Syscall *call)
{
    guint32 number = (guint32)call->number;
    // Landlock's version 2 takes this kind of open for a read, though it empties the file.
    if (call->kind == SYSCALL_OPEN)
        allow_if(program, number, (Condition){call->path + 1, O_TRUNC | O_ACCMODE, O_TRUNC, true});
    else if (call->kind == SYSCALL_IOCTL)
        allow_if(program, number,
                 (Condition){1, _IOC_TYPEMASK << _IOC_TYPESHIFT,
                             SECCOMP_IOC_MAGIC << _IOC_TYPESHIFT, false});
    else if (number == SYS_fchmod || number == SYS_utimensat)
        allow_if(program, number, equals(OWN_CALL_ARGUMENT, OWN_CALL_MARK));
    else if (call->kind != SYSCALL_CHMOD && call->kind != SYSCALL_CONNECT &&
             call->kind != SYSCALL_EXEC)
        allow_all(program, &number, 1);
}

bool syscalls_restrict(bool may_debug)
{
    GArray *program = start_program();
    for (gsize i = 0; i < G_N_ELEMENTS(answered); i++)
        allow_governed(program, &answered[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(harmless_ioctls); i++)
        allow_if(program, SYS_ioctl, equals(1, harmless_ioctls[i]));
    allow_all(program, for_scouts, G_N_ELEMENTS(for_scouts));
    allow_all(program, for_debuggers, may_debug ? G_N_ELEMENTS(for_debuggers) : 0);
    return install(program, 0) == 0;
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

bool syscalls_restrict(bool)
{
    return false;
}

#endif
