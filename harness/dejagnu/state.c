#include "dejagnu/state.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS 1000000000

static gint64 start_time;

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

void state_start_clock(void)
{
    // The clock that file times come from.
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    start_time = nanoseconds(now);
}

static gboolean is_before_start(gint64 time)
{
    // Some file systems round times down, by up to two seconds.
    return time + (time % NANOSECONDS == 0 ? 2 * (gint64)NANOSECONDS : 0) < start_time;
}

gboolean state_is_settled(const struct stat *status)
{
    return is_before_start(nanoseconds(status->st_ctim));
}

// The time of a file that a test wrote says nothing; one that a test chose is part of its state.
static gboolean is_chosen_time(gint64 time)
{
    return is_before_start(time) || time > (g_get_real_time() + G_USEC_PER_SEC) * 1000;
}

static GBytes *read_contents(const char *path, const struct stat *status)
{
    if (status->st_size > STATE_SIZE_LIMIT)
        return NULL;
    gsize size = (gsize)status->st_size;
    g_autofree char *bytes = g_malloc(size + 1);
    ssize_t length = 0;
    if (S_ISLNK(status->st_mode)) {
        length = readlink(path, bytes, size + 1);
    } else if (size > 0) {
        int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
        if (fd < 0)
            return NULL;
        length = read(fd, bytes, size + 1);
        close(fd);
    }
    return length == (ssize_t)size ? g_bytes_new_take(g_steal_pointer(&bytes), size) : NULL;
}

static gboolean is_absent(void)
{
    return errno == ENOENT || errno == ENOTDIR;
}

FileState state_capture(const char *path, Capture capture)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FileState){.kind = is_absent() ? STATE_MISSING : STATE_UNKNOWN};
    FileState state = {.kind = STATE_UNKNOWN,
                       .mode = status.st_mode,
                       .modified = nanoseconds(status.st_mtim),
                       .changed = nanoseconds(status.st_ctim),
                       .inode = status.st_ino,
                       .size = (guint64)status.st_size};
    gboolean regular = S_ISREG(status.st_mode);
    if (S_ISDIR(status.st_mode)) {
        state.kind = STATE_FOLDER;
    } else if (regular && (capture == CAPTURE_IDENTITY ||
                           (capture == CAPTURE_UNLESS_SETTLED && state_is_settled(&status)))) {
        state.kind = STATE_SETTLED;
    } else if (regular || S_ISLNK(status.st_mode)) {
        g_autoptr(GBytes) contents = read_contents(path, &status);
        if (contents && blob_write(g_bytes_get_data(contents, NULL), state.size, &state.contents))
            state.kind = regular ? STATE_FILE : STATE_LINK;
    }
    return state;
}

static gboolean has_contents(const FileState *state, const char *path, const struct stat *status)
{
    if (status->st_mode != state->mode || (guint64)status->st_size != state->size)
        return FALSE;
    g_autoptr(GBytes) actual = read_contents(path, status);
    g_autoptr(GBytes) wanted = blob_read(state->contents);
    return actual && wanted && g_bytes_equal(actual, wanted);
}

gboolean state_holds(const FileState *state, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return state->kind == STATE_MISSING && is_absent();
    gint64 modified = nanoseconds(status.st_mtim);
    switch (state->kind) {
    case STATE_FOLDER:
        return status.st_mode == state->mode;
    case STATE_LINK:
        return has_contents(state, path, &status);
    case STATE_FILE:
        return (modified == state->modified ||
                !(is_chosen_time(modified) || is_chosen_time(state->modified))) &&
               has_contents(state, path, &status);
    case STATE_SETTLED:
        return status.st_ino == state->inode && (guint64)status.st_size == state->size &&
               modified == state->modified && nanoseconds(status.st_ctim) == state->changed;
    default:
        return FALSE;
    }
}

static gboolean copy_range(int to, int from, Blob range)
{
    off_t offset = (off_t)range.offset, end = (off_t)(range.offset + range.length);
    while (offset < end) {
        if (sendfile(to, from, &offset, (size_t)(end - offset)) <= 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean fill(int fd, const FileState *state, const char *origin)
{
    if (state->kind == STATE_FILE)
        return copy_range(fd, shared_descriptor(), state->contents);
    int from = open(origin, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return FALSE;
    gboolean copied = copy_range(fd, from, (Blob){0, state->size});
    close(from);
    return copied;
}

// Writing over a file costs less than freeing its inode and finding another.
static int open_in_place(const FileState *state, const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && status.st_mode == state->mode && status.st_nlink == 1 &&
                   !(status.st_mode & S_IXUSR)
               ? open(path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW)
               : -1;
}

static gboolean install_file(const FileState *state, const char *path, const char *origin)
{
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    mode_t permissions = state->mode & ALLPERMS;
    int fd = open(path, flags, permissions);
    gboolean exists = fd < 0 && errno == EEXIST;
    if (exists)
        fd = open_in_place(state, path);
    if (fd < 0 && exists && unlink(path) == 0)
        fd = open(path, flags, permissions);
    if (fd < 0)
        return FALSE;
    const struct timespec times[] = {
        {.tv_nsec = UTIME_OMIT}, {state->modified / NANOSECONDS, state->modified % NANOSECONDS}};
    struct stat status;
    gboolean done = fill(fd, state, origin) &&
                    (!exists || ftruncate(fd, (off_t)state->size) == 0) &&
                    fstat(fd, &status) == 0 &&
                    (status.st_mode == state->mode || fchmod(fd, permissions) == 0) &&
                    (!is_chosen_time(state->modified) || futimens(fd, times) == 0);
    return close(fd) == 0 && done;
}

gboolean state_install(const FileState *state, const char *path, const char *origin)
{
    if (state->kind == STATE_FILE || state->kind == STATE_SETTLED)
        return install_file(state, path, origin);
    if (state->kind == STATE_UNKNOWN)
        return FALSE;
    if (unlink(path) != 0 && !is_absent())
        return errno == EISDIR && state->kind == STATE_FOLDER;
    if (state->kind == STATE_FOLDER)
        return mkdir(path, state->mode & ALLPERMS) == 0;
    if (state->kind == STATE_MISSING)
        return TRUE;
    g_autoptr(GBytes) target = blob_read(state->contents);
    return target && symlink(g_bytes_get_data(target, NULL), path) == 0;
}
