// Chooses the targets of a sweep.
#pragma once

#include "report/shard.h"

typedef struct {
    GStrv names;        // this shard's, which may be none
    GHashTable *listed; // the names in the list, as against those that the user only typed
} TargetList;

// FILE is nullptr for the default list. WISHES is nullptr for all of it, or has triplets and globs.
bool target_list_choose(TargetList *list, const char *file, char *const *wishes, Shard shard,
                        GError **error);

void target_list_clear(TargetList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TargetList, target_list_clear)
