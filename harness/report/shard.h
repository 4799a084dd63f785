// --shard I/N: splits a run the same way on every machine.
#pragma once

#include <glib.h>

// All zeros stands for the whole run.
typedef struct {
    guint index; // from 1
    guint count;
} Shard;

// Reads "I/N". Fails with a message that names the option.
bool shard_parse(const char *text, Shard *shard, GError **error);

// Whether the test called KEY belongs to SHARD. Every key belongs to exactly one of the N shards,
// whatever other tests there are. A key must not hold a path that differs between machines.
bool shard_has(Shard shard, const char *key);
