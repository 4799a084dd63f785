// System calls that dotd makes in the processes that it starts, and that a filter on those
// processes would stop. A mark in an unused argument tells the filter that they are ours.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

constexpr int OWN_CALL_ARGUMENT = 4;
constexpr long OWN_CALL_MARK = 0x646f7464;

static inline long own_call(long number, long first, long second, long third)
{
    return syscall(number, first, second, third, 0L, OWN_CALL_MARK);
}

// Gives the process, or with 0 the caller, a group of its own.
static inline long own_setpgid(pid_t process)
{
    return own_call(SYS_setpgid, process, 0, 0);
}
