#include "replay/state.h"

#include "replay/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>

constexpr gint64 NANOSECONDS = 1000000000;
constexpr guint CHUNK_SIZE = 1 << 16;

static struct {
    gint64 start;
    gint64 last_stamp; // of the newest file
    gint64 last_given; // of the newest that was not left to the kernel
    uid_t user;
    gid_t group;
    mode_t mode;
    // The large files that were applied, which need not be read again while they are unchanged.
    GHashTable *applied;
} run;

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

gint64 state_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

void state_start_clock(const char *root)
{
    run.start = state_now();
    run.user = geteuid();
    struct stat status;
    run.group = stat(root, &status) == 0 && (status.st_mode & S_ISGID) ? status.st_gid : getegid();
    mode_t mask = umask(0);
    umask(mask);
    run.mode = S_IFREG | (DEFFILEMODE & ~mask);
}

mode_t state_new_mode(void)
{
    return run.mode;
}

gid_t state_new_group(void)
{
    return run.group;
}

// Whether any change after LIMIT would give a file another time than TIME.
static bool is_before(gint64 time, gint64 limit)
{
    // Some file systems round times down, by up to two seconds.
    return time + (time % NANOSECONDS == 0 ? 2 * NANOSECONDS : 0) < limit;
}

bool state_is_settled(const struct stat *status)
{
    return is_before(nanoseconds(status->st_ctim), run.start);
}

// The time of a file that a test wrote says nothing; one that a test chose is part of its state.
static bool is_chosen_time(gint64 time)
{
    return is_before(time, run.start) || time > state_now() + NANOSECONDS / 10;
}

bool state_is_ordinary(const struct stat *status)
{
    if (S_ISDIR(status->st_mode))
        return (status->st_uid == run.user || run.user == 0) &&
               (status->st_mode & S_ISGID ? status->st_gid : getegid()) == run.group;
    return status->st_uid == run.user && status->st_gid == run.group && status->st_nlink == 1;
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
    gint64 now = state_now();
    struct stat status;
    if (lstat(path, &status) != 0)
        return (FileState){.kind = kind_of_failure()};
    FileState state = {.kind = STATE_UNKNOWN,
                       .is_ordinary = state_is_ordinary(&status),
                       .mode = status.st_mode,
                       .modified = nanoseconds(status.st_mtim),
                       .changed = nanoseconds(status.st_ctim),
                       .inode = status.st_ino,
                       .size = (guint64)status.st_size};
    bool regular = S_ISREG(status.st_mode), plain = regular || S_ISLNK(status.st_mode);
    if (S_ISDIR(status.st_mode)) {
        // A default ACL gives new files other modes than a view would.
        if (capture == CAPTURE_IDENTITY ||
            (state.is_ordinary && (capture == CAPTURE_CONTENTS ||
                                   getxattr(path, "system.posix_acl_default", nullptr, 0) < 0)))
            state.kind = STATE_FOLDER;
    } else if (capture == CAPTURE_IDENTITY) {
        state.kind = plain && is_before(state.changed, now) ? STATE_SETTLED : STATE_UNKNOWN;
    } else if (regular && capture == CAPTURE_UNLESS_SETTLED && state_is_settled(&status)) {
        state.kind = STATE_SETTLED;
    } else if (plain && state.is_ordinary && status.st_size <= STATE_SIZE_LIMIT) {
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
    if (status->st_mode != state->mode || (guint64)status->st_size != state->size ||
        !state_is_ordinary(status) || !blob_is_kept(state->contents))
        return false;
    g_autofree char *key =
        run.applied && state->size > CHUNK_SIZE
            ? installation_key(state, status->st_ino, nanoseconds(status->st_mtim))
            : nullptr;
    return (key && g_hash_table_contains(run.applied, key)) ||
           each_chunk(path, state, compare_chunk);
}

bool state_holds(const FileState *state, const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return state->kind == kind_of_failure() && state->kind != STATE_UNKNOWN;
    gint64 modified = nanoseconds(status.st_mtim);
    switch (state->kind) {
    case STATE_FOLDER:
        return status.st_mode == state->mode && state_is_ordinary(&status) == state->is_ordinary;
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
    g_assert(origin);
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

static bool set_time(int fd, gint64 time)
{
    return sandbox_set_time(fd, &(struct timespec){time / NANOSECONDS, time % NANOSECONDS});
}

// The clock that files get their times from stands still for milliseconds.
static bool stamp(int fd, const struct stat *status, bool must_be_unique)
{
    gint64 time = nanoseconds(status->st_mtim);
    bool is_stamped = time <= run.last_stamp || must_be_unique;
    // After the clock is set back, or on a file system with coarse times, order is lost anyway.
    if (run.last_stamp - time > NANOSECONDS / 10)
        run.last_stamp = time;
    run.last_stamp = is_stamped ? MAX(run.last_stamp, time) + 1 : time;
    if (is_stamped)
        run.last_given = run.last_stamp;
    return !is_stamped || set_time(fd, run.last_stamp);
}

void state_note_write(void)
{
    run.last_stamp = MAX(run.last_stamp, g_get_real_time() * 1000);
}

gint64 state_next_stamp(void)
{
    return MAX(run.last_stamp + 1, state_now());
}

void state_pass_stamps(void)
{
    for (int i = 0; i < 40 && state_now() <= run.last_given; i++)
        g_usleep(500);
}

static bool give_new_time(int fd, const FileState *state, const struct stat *status)
{
    bool is_large = state->size > CHUNK_SIZE;
    if (!stamp(fd, status, is_large))
        return false;
    if (is_large && !run.applied)
        run.applied = g_hash_table_new(g_str_hash, g_str_equal);
    // No later write gives the file this time, even within one tick of the clock.
    if (is_large)
        g_hash_table_add(run.applied, installation_key(state, status->st_ino, run.last_stamp));
    return true;
}

static bool install_file(const FileState *state, const char *path, const char *origin)
{
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    mode_t permissions = state->mode & ALLPERMS;
    int fd = open(path, flags, permissions);
    bool exists = fd < 0 && errno == EEXIST;
    if (exists)
        fd = open_in_place(state, path);
    if (fd < 0 && exists && (unlink(path) == 0 || (origin && rmdir(path) == 0)))
        fd = open(path, flags, permissions);
    if (fd < 0)
        return false;
    struct stat status;
    bool done = fill(fd, state, origin) && (!exists || ftruncate(fd, (off_t)state->size) == 0) &&
                fstat(fd, &status) == 0 &&
                (status.st_mode == state->mode || sandbox_set_mode(fd, permissions)) &&
                (origin ? set_time(fd, state->modified) : give_new_time(fd, state, &status));
    return close(fd) == 0 && done;
}

static bool install_folder(const FileState *state, const char *path)
{
    mode_t mask = umask(0);
    mkdir(path, state->mode & ALLPERMS);
    umask(mask);
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
           (status.st_mode == state->mode || chmod(path, state->mode & ALLPERMS) == 0);
}

// ORIGIN is nullptr for the real folder.
static bool install(const FileState *state, const char *path, const char *origin)
{
    if (state->kind == STATE_FILE || state->kind == STATE_SETTLED)
        return install_file(state, path, origin);
    if (state->kind == STATE_UNKNOWN || state->kind == STATE_DENIED)
        return false;
    if (unlink(path) != 0 && !is_absent() &&
        !(errno == EISDIR && (state->kind == STATE_FOLDER || (origin && rmdir(path) == 0))))
        return false;
    if (state->kind == STATE_FOLDER)
        return install_folder(state, path);
    if (state->kind == STATE_MISSING)
        return true;
    g_autoptr(GBytes) target = blob_read(state->contents);
    return target && symlink(g_bytes_get_data(target, nullptr), path) == 0;
}

bool state_copy(const FileState *state, const char *path, const char *origin)
{
    return install(state, path, origin);
}

bool state_apply(const FileState *state, const char *path)
{
    return install(state, path, nullptr);
}
