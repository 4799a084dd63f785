// What the processes of one run share: memory at the same address in each, one lock, and a file
// of blobs. Any of them may be killed at any moment without stopping the others.
#pragma once

#include <glib.h>
#include <pthread.h>

typedef struct {
    guint64 offset, length;
} Blob;

// Call before the first fork. The blobs go in FOLDER.
bool shared_open(const char *folder);

// The descriptor that a forked process must keep open.
int shared_descriptor(void);

// Returns zeroed memory that is never freed, or nullptr when there is no more.
void *shared_alloc(gsize size);

// Makes a mutex in shared memory that tells when its owner has died.
void shared_mutex_init(pthread_mutex_t *mutex);

void shared_lock(void);
void shared_unlock(void);

// Called with the lock. Lets go of it until shared_wake names one of the bits in TOPICS, or for a
// moment at most. Returns false if nobody woke it.
bool shared_wait(guint32 topics);
void shared_wake(guint32 topics, int count);

// Returns room in the file, which reads as zeros until it is written.
Blob blob_reserve(guint64 length);

// Gives back the room of all blobs that start before END. Only the lead does this.
void blobs_free(guint64 end);
bool blob_is_kept(Blob blob);

// Return where the next blob will start, and how many bytes are kept.
guint64 blobs_end(void);
guint64 blobs_size(void);

bool blob_write(const void *bytes, gsize length, Blob *blob);

// Returns nullptr if the blob cannot be read. A NUL that is not counted follows the bytes.
GBytes *blob_read(Blob blob);
