#include "sweep/copy.h"

#include "exec/interrupt.h"
#include "exec/scratch.h"
#include "match/text.h"
#include "sweep/git.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Checkout *checkout;
    const Snapshot *snapshot;
    GHashTable *times;
    GHashTable *folders;  // that the snapshot has
    GHashTable *in_place; // the SourceFiles that need no writing
    char *stuck;          // a path that could not be removed
    struct timespec now;
    bool can_make_parsers;
} Sync;

GHashTable *copy_times_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *copy_path(const Checkout *checkout, const char *path)
{
    return g_strconcat(checkout->work->source, "/", path, nullptr);
}

guint64 copy_space_needed(const Checkout *checkout, const Snapshot *snapshot)
{
    constexpr guint64 usual_file_size = 12000;
    g_autofree char *script = copy_path(checkout, "configure");
    return g_file_test(script, G_FILE_TEST_EXISTS) ? 0 : snapshot->files->len * usual_file_size;
}

static GHashTable *list_folders(const Snapshot *snapshot)
{
    GHashTable *folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < snapshot->files->len; i++) {
        const SourceFile *file = snapshot_file(snapshot, i);
        for (const char *end = strrchr(file->path, '/');
             end && !file->is_unused &&
             g_hash_table_add(folders, g_strndup(file->path, (gsize)(end - file->path)));)
            end = memrchr(file->path, '/', (size_t)(end - file->path));
    }
    return folders;
}

// The copy is looked at and not remembered, so a sync that was cut short does no harm.
static bool keep_or_remove(const char *path, const struct stat *status, gpointer data)
{
    Sync *sync = data;
    bool is_folder = S_ISDIR(status->st_mode);
    if (is_folder && g_hash_table_contains(sync->folders, path))
        return true;
    g_autofree char *whole = copy_path(sync->checkout, path);
    const SourceFile *file = is_folder ? nullptr : snapshot_find(sync->snapshot, path);
    if (file && file->mode == source_mode(status) &&
        g_strcmp0(file->digest, digest_of_file(sync->checkout->digests, whole, status, nullptr)) ==
            0) {
        g_hash_table_add(sync->in_place, (gpointer)file);
        return false;
    }
    if (sync->times && !is_folder && !g_hash_table_contains(sync->times, path))
        g_hash_table_insert(sync->times, g_strdup(path),
                            g_memdup2(&status->st_mtim, sizeof status->st_mtim));
    if (!(is_folder ? scratch_remove(whole) : unlink(whole) == 0) && !sync->stuck)
        sync->stuck = g_steal_pointer(&whole);
    return false;
}

static bool set_time(Checkout *checkout, const SourceFile *file, struct timespec time)
{
    g_autofree char *path = copy_path(checkout, file->path);
    struct stat status;
    if (utimensat(AT_FDCWD, path, (struct timespec[]){time, time}, AT_SYMLINK_NOFOLLOW) != 0 ||
        lstat(path, &status) != 0)
        return false;
    digests_note(checkout->digests, path, &status, file->digest);
    return true;
}

static bool write_file(Sync *sync, const SourceFile *file, GBytes *content, GError **error)
{
    g_autofree char *path = copy_path(sync->checkout, file->path);
    g_autofree char *folder = g_path_get_dirname(path);
    Span text = span_of_bytes(content);
    if (access(folder, F_OK) != 0 && g_mkdir_with_parents(folder, 0777) != 0)
        return file_fail(error, "create", folder);
    if (S_ISLNK(file->mode)) {
        g_autofree char *link = g_strndup(text.bytes, text.length);
        if (symlink(link, path) != 0)
            return file_fail(error, "create", path);
    } else if (!text_write(path, text, file->mode & 0777, error)) {
        return false;
    }
    // A release comes with parsers, which may be older than the grammars beside them.
    struct timespec time = sync->now;
    if (sync->can_make_parsers && path_has_suffix(file->path, ".y .l"))
        time.tv_nsec += 1000;
    return set_time(sync->checkout, file, time) || file_fail(error, "write", path);
}

// Returns FILE's content, if it is held or the user's file still has it.
static GBytes *find_content(Checkout *checkout, const SourceFile *file)
{
    GBytes *held = g_hash_table_lookup(checkout->held, file->digest);
    if (held)
        return g_bytes_ref(held);
    g_autofree char *path = g_build_filename(checkout->root, file->path, nullptr);
    struct stat before, after;
    if (lstat(path, &before) != 0 || !(S_ISREG(before.st_mode) || S_ISLNK(before.st_mode)))
        return nullptr;
    // A remembered digest vouches for the bytes if the file is the same after they were read.
    g_autoptr(GBytes) content = content_read(path, before.st_mode, nullptr);
    if (!content || lstat(path, &after) != 0)
        return nullptr;
    const char *digest = digests_recall(checkout->digests, path, &after);
    if (!digest || after.st_ctim.tv_sec != before.st_ctim.tv_sec ||
        after.st_ctim.tv_nsec != before.st_ctim.tv_nsec)
        digest = digest_of_bytes(checkout->digests, content);
    return strcmp(digest, file->digest) == 0 ? g_steal_pointer(&content) : nullptr;
}

static bool write_missing(Sync *sync, GError **error)
{
    Checkout *checkout = sync->checkout;
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < sync->snapshot->files->len; i++) {
        const SourceFile *file = snapshot_file(sync->snapshot, i);
        if (file->is_unused || g_hash_table_contains(sync->in_place, file))
            continue;
        if (interrupt_signal())
            return match_fail(error, "interrupted");
        g_autoptr(GBytes) content = find_content(checkout, file);
        if (content && !write_file(sync, file, content, error))
            return false;
        if (!content && !checkout->holds_changes)
            return match_fail(error, "%s changed while it was being copied; sweep again",
                              file->path);
        if (!content) {
            g_ptr_array_add(left, (gpointer)file);
            g_ptr_array_add(ids, (gpointer)file->digest);
        }
    }
    g_autoptr(GHashTable) blobs = git_read_blobs(checkout->root, ids, checkout->work->run, error);
    for (guint i = 0; blobs && i < left->len; i++) {
        if (!write_file(sync, left->pdata[i], g_hash_table_lookup(blobs, ids->pdata[i]), error))
            return false;
    }
    return blobs != nullptr;
}

bool copy_sync(Checkout *checkout, const Snapshot *snapshot, GHashTable *times, GError **error)
{
    g_autoptr(GHashTable) folders = list_folders(snapshot);
    g_autoptr(GHashTable) in_place = g_hash_table_new(nullptr, nullptr);
    g_autofree char *bison = g_find_program_in_path("bison");
    g_autofree char *flex = g_find_program_in_path("flex");
    Sync sync = {checkout, snapshot, times, folders, in_place, .can_make_parsers = bison && flex};
    bool walked = folder_walk(checkout->work->source, keep_or_remove, &sync, error);
    g_autofree char *stuck = sync.stuck;
    if (!walked)
        return false;
    if (stuck)
        return match_fail(error, "cannot remove %s", stuck);
    // The time comes from the file system, whose clock stamps what make builds. It must be later
    // than all that has been built, and that clock moves in steps.
    struct stat start, status;
    const char *folder = checkout->work->run;
    if (utimensat(AT_FDCWD, folder, nullptr, 0) != 0 || stat(folder, &start) != 0)
        return file_fail(error, "touch", folder);
    do {
        g_usleep(1000);
        if (utimensat(AT_FDCWD, folder, nullptr, 0) != 0 || stat(folder, &status) != 0)
            return file_fail(error, "touch", folder);
    } while (memcmp(&status.st_mtim, &start.st_mtim, sizeof start.st_mtim) == 0 ||
             status.st_mtim.tv_nsec > 999000000);
    sync.now = status.st_mtim;
    return write_missing(&sync, error);
}

void copy_restore_times(Checkout *checkout, const Snapshot *snapshot, GHashTable *times)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, times);
    for (gpointer path, time; g_hash_table_iter_next(&iterator, &path, &time);) {
        const SourceFile *file = snapshot_find(snapshot, path);
        if (file)
            set_time(checkout, file, *(struct timespec *)time);
    }
}
