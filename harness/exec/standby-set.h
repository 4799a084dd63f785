// The programs that one worker keeps on standby: those that it runs often.
#pragma once

#include "exec/standby.h"

typedef struct StandbySet StandbySet;

// Calls standby_load, and returns whether its owner can use the copies.
typedef bool (*StandbyLoader)(Standby *standby, char *name, const ProcessOptions *options,
                              gpointer data);

// At most SIZE programs are on standby, and each holds a descriptor.
StandbySet *standby_set_new(guint size, StandbyLoader load);
void standby_set_free(StandbySet *set);

// Dismisses all programs, unless OWNER is the one that was last named.
void standby_set_lend(StandbySet *set, gconstpointer owner);

// Counts a run of the program NAME, and loads it, with DATA, once that is worth it. Runs with
// another KEY have a program of their own. Returns nullptr if it is not on standby.
Standby *standby_set_find(StandbySet *set, const char *key, char *name,
                          const ProcessOptions *options, gpointer data);
