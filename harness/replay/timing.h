// For --statistics: the time that the run would have taken so far with a core for every scout,
// which is the processor time along the longest chain of work that waits for other work.
#pragma once

#include <glib.h>

// Until this is called the others do nothing, and cost nothing.
void timing_enable(void);

// Times are in microseconds.

typedef struct {
    gint64 tools, ours;
} Chain;

Chain timing_chain(void);
void timing_set_chain(Chain chain);

// Return or add to the processor time of the commands whose results count.
gint64 timing_tool_time(void);
void timing_add_tool_time(gint64 time);

// Counts a process that is not our child as one that ended.
void timing_add_child_time(gint64 time);

// The stopwatch counts the processor time of children that end.
void timing_start_stopwatch(void);
gint64 timing_stopwatch(void);

// Notes that what follows needs something that was ready at the end of CHAIN.
void timing_follow(Chain chain);
