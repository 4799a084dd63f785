#include "replay/timing.h"

#include <sys/resource.h>

static bool enabled;
static Chain offset;
static gint64 tool_time, stopwatch_start, foster_time;

void timing_enable(void)
{
    enabled = true;
}

static gint64 used_by(int who)
{
    struct rusage usage;
    if (!enabled || getrusage(who, &usage) != 0)
        return 0;
    return (gint64)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC +
           usage.ru_utime.tv_usec + usage.ru_stime.tv_usec +
           (who == RUSAGE_CHILDREN ? foster_time : 0);
}

gint64 timing_tool_time(void)
{
    return tool_time;
}

void timing_add_tool_time(gint64 time)
{
    tool_time += time;
}

void timing_add_child_time(gint64 time)
{
    foster_time += time;
}

void timing_start_stopwatch(void)
{
    stopwatch_start = used_by(RUSAGE_CHILDREN);
}

gint64 timing_stopwatch(void)
{
    return used_by(RUSAGE_CHILDREN) - stopwatch_start;
}

Chain timing_chain(void)
{
    return (Chain){used_by(RUSAGE_CHILDREN) + offset.tools, used_by(RUSAGE_SELF) + offset.ours};
}

void timing_set_chain(Chain chain)
{
    offset = (Chain){chain.tools - used_by(RUSAGE_CHILDREN), chain.ours - used_by(RUSAGE_SELF)};
}

void timing_follow(Chain chain)
{
    const Chain own = timing_chain();
    if (chain.tools + chain.ours > own.tools + own.ours)
        timing_set_chain(chain);
}
