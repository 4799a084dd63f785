// Does numbered jobs on several threads, starting them in order.
#pragma once

#include <glib.h>

constexpr guint POOL_WORKER_LIMIT = 1024;

typedef struct Pool Pool;

// WORKER is below POOL_WORKER_LIMIT, and no two calls have the same one at the same time.
typedef void (*PoolWork)(guint job, guint worker, gpointer data);

// Starts jobs 0 to JOB_COUNT - 1 on at most WORKER_COUNT threads: fewer if the limits on threads
// or open files demand it. Fails if not even one thread starts.
Pool *pool_start(guint job_count, guint worker_count, PoolWork work, gpointer data, GError **error);

// Returns how many files each of WORKER_COUNT workers can keep open besides those of a command.
guint pool_spare_files(guint worker_count);

// Returns true if JOB is done. If it is not, waits a moment first. Sets DONE_COUNT.
bool pool_wait(Pool *pool, guint job, guint *done_count);

// Starts no more jobs, and waits for those that are running.
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)
