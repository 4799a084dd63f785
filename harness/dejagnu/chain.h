// For --statistics: the time that the run would have taken so far with a core for every scout,
// which is the processor time along the longest chain of work that waits for other work.
#pragma once

#include <glib.h>

// Until this is called the others do nothing, and cost nothing.
void chain_enable(void);

// Returns microseconds of processor time, of this process and of the children it has waited for.
gint64 chain_processor_time(void);

gint64 chain_now(void);
void chain_set(gint64 time);

// Notes that what follows needs something that was ready at TIME.
void chain_follow(gint64 time);
