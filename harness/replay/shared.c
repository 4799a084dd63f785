#include "replay/shared.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Indexes only, at about 100 bytes a command. Pages that are never touched cost nothing.
constexpr gsize MEMORY_SIZE = (gsize)128 << 20;
#define WAIT_MICROSECONDS 40000

static struct {
    pthread_mutex_t lock;
    atomic_uint changes;
    atomic_size_t used;
    _Atomic guint64 blobs_start, blobs_end;
} *shared;

static int blobs = -1;

bool shared_open(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "blobs", nullptr);
    blobs = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (blobs < 0 || unlink(path) != 0)
        return false;
    void *memory = mmap(nullptr, MEMORY_SIZE, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return false;
    shared = memory;
    shared_alloc(sizeof *shared);
    shared_mutex_init(&shared->lock);
    return true;
}

int shared_descriptor(void)
{
    return blobs;
}

void *shared_alloc(gsize size)
{
    size = (size + 15) & ~(gsize)15;
    gsize start = atomic_fetch_add(&shared->used, size);
    return start + size <= MEMORY_SIZE ? (char *)shared + start : nullptr;
}

void shared_mutex_init(pthread_mutex_t *mutex)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_setrobust(&attributes, PTHREAD_MUTEX_ROBUST);
    pthread_mutex_init(mutex, &attributes);
    pthread_mutexattr_destroy(&attributes);
}

void shared_lock(void)
{
    // A node is filled before it is linked, so a dead owner leaves every list whole.
    if (pthread_mutex_lock(&shared->lock) == EOWNERDEAD)
        pthread_mutex_consistent(&shared->lock);
}

void shared_unlock(void)
{
    pthread_mutex_unlock(&shared->lock);
}

// A futex, since a condition variable does not survive the death of a waiter.
bool shared_wait(guint32 topics)
{
    guint seen = atomic_load(&shared->changes);
    shared_unlock();
    gint64 end = g_get_monotonic_time() + WAIT_MICROSECONDS;
    const struct timespec deadline = {end / G_USEC_PER_SEC, end % G_USEC_PER_SEC * 1000};
    bool woken = syscall(SYS_futex, &shared->changes, FUTEX_WAIT_BITSET, seen, &deadline, nullptr,
                         topics) == 0 ||
                 errno != ETIMEDOUT;
    shared_lock();
    return woken;
}

void shared_wake(guint32 topics, int count)
{
    atomic_fetch_add(&shared->changes, 1);
    syscall(SYS_futex, &shared->changes, FUTEX_WAKE_BITSET, count, nullptr, nullptr, topics);
}

Blob blob_reserve(guint64 length)
{
    return (Blob){atomic_fetch_add(&shared->blobs_end, length), length};
}

void blobs_free(guint64 end)
{
    guint64 start = shared->blobs_start;
    if (end <= start)
        return;
    shared->blobs_start = end;
    start -= start % (guint64)getpagesize();
    fallocate(blobs, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)start,
              (off_t)(end - start));
}

bool blob_is_kept(Blob blob)
{
    return blob.length == 0 || blob.offset >= shared->blobs_start;
}

guint64 blobs_end(void)
{
    return shared->blobs_end;
}

guint64 blobs_size(void)
{
    struct stat status;
    return fstat(blobs, &status) == 0 ? (guint64)status.st_blocks * S_BLKSIZE : 0;
}

bool blob_write(const void *bytes, gsize length, Blob *blob)
{
    *blob = blob_reserve(length);
    return length == 0 || pwrite(blobs, bytes, length, (off_t)blob->offset) == (ssize_t)length;
}

GBytes *blob_read(Blob blob)
{
    g_autofree char *bytes = g_malloc(blob.length + 1);
    if (blob.length > 0 &&
        pread(blobs, bytes, blob.length, (off_t)blob.offset) != (ssize_t)blob.length)
        return nullptr;
    if (!blob_is_kept(blob))
        return nullptr;
    bytes[blob.length] = '\0';
    return g_bytes_new_take(g_steal_pointer(&bytes), blob.length);
}
