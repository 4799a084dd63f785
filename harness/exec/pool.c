#include "exec/pool.h"

#include <sys/resource.h>

// A worker holds two captures and a pidfd, and its child opens one more before exec.
enum {
    FILES_PER_WORKER = 4,
    FILES_RESERVED = 16,
    // Waking the caller for each job would take a core from a tool each time.
    WAIT_MICROSECONDS = 20000,
};

struct Pool {
    PoolWork work;
    gpointer data;
    GPtrArray *threads;
    GMutex lock; // guards what follows
    GCond all_done;
    guint job_count, next_job, done_count, next_worker;
    guint8 *done;
};

static gpointer work_until_empty(gpointer data)
{
    Pool *pool = data;
    g_mutex_lock(&pool->lock);
    guint worker = pool->next_worker++;
    while (pool->next_job < pool->job_count) {
        guint job = pool->next_job++;
        g_mutex_unlock(&pool->lock);
        pool->work(job, worker, pool->data);
        g_mutex_lock(&pool->lock);
        pool->done[job] = true;
        if (++pool->done_count == pool->job_count)
            g_cond_signal(&pool->all_done);
    }
    g_mutex_unlock(&pool->lock);
    return nullptr;
}

static guint files_for_workers(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return POOL_WORKER_LIMIT * FILES_PER_WORKER;
    return (guint)CLAMP(files.rlim_cur, FILES_RESERVED + FILES_PER_WORKER, G_MAXINT) -
           FILES_RESERVED;
}

guint pool_spare_files(guint worker_count)
{
    return MAX(files_for_workers() / worker_count, FILES_PER_WORKER) - FILES_PER_WORKER;
}

Pool *pool_start(guint job_count, guint worker_count, PoolWork work, gpointer data, GError **error)
{
    g_autoptr(Pool) pool = g_new(Pool, 1);
    *pool = (Pool){.work = work,
                   .data = data,
                   .threads = g_ptr_array_new(),
                   .job_count = job_count,
                   .done = g_malloc0(job_count)};
    g_mutex_init(&pool->lock);
    g_cond_init(&pool->all_done);
    guint affordable = MIN(files_for_workers() / FILES_PER_WORKER, POOL_WORKER_LIMIT);
    for (guint i = 0; i < worker_count && i < job_count && i < affordable; i++) {
        GThread *thread = g_thread_try_new("worker", work_until_empty, pool, i ? nullptr : error);
        if (!thread && i == 0)
            return nullptr;
        if (!thread)
            break;
        g_ptr_array_add(pool->threads, thread);
    }
    return g_steal_pointer(&pool);
}

bool pool_wait(Pool *pool, guint job, guint *done_count)
{
    g_mutex_lock(&pool->lock);
    g_assert(job < pool->job_count);
    if (!pool->done[job])
        g_cond_wait_until(&pool->all_done, &pool->lock, g_get_monotonic_time() + WAIT_MICROSECONDS);
    bool done = pool->done[job];
    *done_count = pool->done_count;
    g_mutex_unlock(&pool->lock);
    return done;
}

void pool_free(Pool *pool)
{
    g_mutex_lock(&pool->lock);
    pool->next_job = pool->job_count;
    g_mutex_unlock(&pool->lock);
    for (guint i = 0; i < pool->threads->len; i++)
        g_thread_join(pool->threads->pdata[i]);
    g_ptr_array_unref(pool->threads);
    g_mutex_clear(&pool->lock);
    g_cond_clear(&pool->all_done);
    g_free(pool->done);
    g_free(pool);
}
