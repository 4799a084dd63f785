#include "replay/state.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS 1000000000

enum {
    CHUNK_SIZE = 1 << 16
};

static gint64 start_time;

// The large files that this process installed, which it need not read again while they are
// unchanged.
static GHashTable *installed;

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

static bool is_before_start(gint64 time)
{
    // Some file systems round times down, by up to two seconds.
    return time + (time % NANOSECONDS == 0 ? 2 * (gint64)NANOSECONDS : 0) < start_time;
}

bool state_is_settled(const struct stat *status)
{
    return is_before_start(nanoseconds(status->st_ctim));
}

bool state_is_chosen_time(gint64 time)
{
    return is_before_start(time) || time > (g_get_real_time() + G_USEC_PER_SEC) * 1000;
}

// Reads a file or a link in chunks. Returns false if that fails, or as soon as VISIT does.
static bool each_chunk(const char *path, const FileState *state,
                       bool (*visit)(const char *chunk, Blob where, bool is_last))
{
    static char chunk[CHUNK_SIZE];
    if (state->size == 0)
        return true;
    if (S_ISLNK(state->mode))
        return readlink(path, chunk, sizeof chunk) == (ssize_t)state->size &&
               visit(chunk, state->contents, true);
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    bool going = fd >= 0;
    for (guint64 done = 0; going && done < state->size; done += CHUNK_SIZE) {
        const Blob where = {state->contents.offset + done, MIN(state->size - done, CHUNK_SIZE)};
        going = read(fd, chunk, CHUNK_SIZE) == (ssize_t)where.length &&
                visit(chunk, where, done + CHUNK_SIZE >= state->size);
    }
    if (fd >= 0)
        close(fd);
    return going;
}

// Tests of long branches make files of many megabytes, nearly all zeros. Those stay holes.
static bool store_chunk(const char *chunk, Blob where, bool is_last)
{
    return (!is_last && *chunk == 0 && memcmp(chunk, chunk + 1, where.length - 1) == 0) ||
           pwrite(shared_descriptor(), chunk, where.length, (off_t)where.offset) ==
               (ssize_t)where.length;
}

static bool compare_chunk(const char *chunk, Blob where, bool)
{
    static char stored[CHUNK_SIZE];
    return pread(shared_descriptor(), stored, where.length, (off_t)where.offset) ==
               (ssize_t)where.length &&
           memcmp(chunk, stored, where.length) == 0;
}

static bool is_absent(void)
{
    return errno == ENOENT || errno == ENOTDIR;
}

// Says why lstat failed.
static StateKind kind_of_failure(void)
{
    return is_absent() ? STATE_MISSING : errno == EACCES ? STATE_DENIED : STATE_UNKNOWN;
}

FileState state_capture(const char *path, Capture capture)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FileState){.kind = kind_of_failure()};
    FileState state = {.kind = STATE_UNKNOWN,
                       .mode = status.st_mode,
                       .modified = nanoseconds(status.st_mtim),
                       .changed = nanoseconds(status.st_ctim),
                       .inode = status.st_ino,
                       .size = (guint64)status.st_size};
    bool regular = S_ISREG(status.st_mode);
    if (S_ISDIR(status.st_mode)) {
        state.kind = STATE_FOLDER;
    } else if (regular && capture == CAPTURE_UNLESS_SETTLED && state_is_settled(&status)) {
        state.kind = STATE_SETTLED;
    } else if ((regular || S_ISLNK(status.st_mode)) && status.st_size <= STATE_SIZE_LIMIT) {
        state.contents = blob_reserve(state.size);
        if (each_chunk(path, &state, store_chunk))
            state.kind = regular ? STATE_FILE : STATE_LINK;
    }
    return state;
}

bool state_is_same(const FileState *a, const FileState *b)
{
    return a->kind == b->kind && a->inode == b->inode && a->changed == b->changed &&
           a->size == b->size && a->contents.offset == b->contents.offset;
}

static char *installation_key(const FileState *state, ino_t inode, gint64 modified)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %" G_GINT64_FORMAT,
                           state->contents.offset, (guint64)inode, modified);
}

static bool has_contents(const FileState *state, const char *path, const struct stat *status)
{
    if (status->st_mode != state->mode || (guint64)status->st_size != state->size)
        return false;
    g_autofree char *key =
        installed && state->size > CHUNK_SIZE
            ? installation_key(state, status->st_ino, nanoseconds(status->st_mtim))
            : nullptr;
    return (key && g_hash_table_contains(installed, key)) || each_chunk(path, state, compare_chunk);
}

bool state_holds(const FileState *state, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return state->kind == kind_of_failure() && state->kind != STATE_UNKNOWN;
    gint64 modified = nanoseconds(status.st_mtim);
    switch (state->kind) {
    case STATE_FOLDER:
        return status.st_mode == state->mode;
    case STATE_LINK:
        return has_contents(state, path, &status);
    case STATE_FILE:
        return (modified == state->modified ||
                !(state_is_chosen_time(modified) || state_is_chosen_time(state->modified))) &&
               has_contents(state, path, &status);
    case STATE_SETTLED:
        return status.st_ino == state->inode && (guint64)status.st_size == state->size &&
               modified == state->modified && nanoseconds(status.st_ctim) == state->changed;
    default:
        return false;
    }
}

static bool copy_range(int to, int from, Blob range)
{
    off_t offset = (off_t)range.offset, end = (off_t)(range.offset + range.length);
    while (offset < end) {
        if (sendfile(to, from, &offset, (size_t)(end - offset)) <= 0)
            return false;
    }
    return true;
}

static bool copy_sparse(int to, Blob blob)
{
    const int from = shared_descriptor();
    const off_t start = (off_t)blob.offset, end = start + (off_t)blob.length;
    for (off_t data, hole = start; hole < end;) {
        if ((data = lseek(from, hole, SEEK_DATA)) < 0 || data >= end)
            return false;
        // Asking for the next hole could scan all later blobs.
        hole = MIN(data + CHUNK_SIZE, end);
        if (lseek(to, data - start, SEEK_SET) < 0 ||
            !copy_range(to, from, (Blob){(guint64)data, (guint64)(hole - data)}))
            return false;
    }
    return true;
}

static bool fill(int fd, const FileState *state, const char *origin)
{
    if (state->kind == STATE_FILE)
        return state->size > CHUNK_SIZE ? copy_sparse(fd, state->contents)
                                        : copy_range(fd, shared_descriptor(), state->contents);
    int from = open(origin, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return false;
    bool copied = copy_range(fd, from, (Blob){0, state->size});
    close(from);
    return copied;
}

// Writing over a file costs less than freeing its inode and finding another.
static int open_in_place(const FileState *state, const char *path)
{
    struct stat status;
    return state->size <= CHUNK_SIZE && lstat(path, &status) == 0 &&
                   status.st_mode == state->mode && status.st_nlink == 1 &&
                   !(status.st_mode & S_IXUSR)
               ? open(path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW)
               : -1;
}

static bool set_time(int fd, const FileState *state, const struct stat *status)
{
    gint64 time = state->modified;
    if (!state_is_chosen_time(time)) {
        if (state->kind != STATE_FILE || state->size <= CHUNK_SIZE)
            return true;
        // No later write can give the file this time, even within one tick of the clock.
        time = nanoseconds(status->st_mtim) - 1;
        if (!installed)
            installed = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_add(installed, installation_key(state, status->st_ino, time));
    }
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                                     {time / NANOSECONDS, time % NANOSECONDS}};
    return futimens(fd, times) == 0;
}

static bool install_file(const FileState *state, const char *path, const char *origin)
{
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    mode_t permissions = state->mode & ALLPERMS;
    int fd = open(path, flags, permissions);
    bool exists = fd < 0 && errno == EEXIST;
    if (exists)
        fd = open_in_place(state, path);
    if (fd < 0 && exists && unlink(path) == 0)
        fd = open(path, flags, permissions);
    if (fd < 0)
        return false;
    struct stat status;
    bool done = fill(fd, state, origin) && (!exists || ftruncate(fd, (off_t)state->size) == 0) &&
                fstat(fd, &status) == 0 &&
                (status.st_mode == state->mode || fchmod(fd, permissions) == 0) &&
                set_time(fd, state, &status);
    return close(fd) == 0 && done;
}

bool state_install(const FileState *state, const char *path, const char *origin)
{
    if (state->kind == STATE_FILE || state->kind == STATE_SETTLED)
        return install_file(state, path, origin);
    if (state->kind == STATE_UNKNOWN || state->kind == STATE_DENIED)
        return false;
    if (unlink(path) != 0 && !is_absent())
        return errno == EISDIR && state->kind == STATE_FOLDER;
    if (state->kind == STATE_FOLDER)
        return mkdir(path, state->mode & ALLPERMS) == 0;
    if (state->kind == STATE_MISSING)
        return true;
    g_autoptr(GBytes) target = blob_read(state->contents);
    return target && symlink(g_bytes_get_data(target, nullptr), path) == 0;
}
