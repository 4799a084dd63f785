#include "sweep/work.h"

#include "exec/scratch.h"
#include "match/text.h"
#include "sweep/digest.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define LOCK_NAME "dotd-sweep.lock"

constexpr time_t RECORD_LIFE = (time_t)14 * 24 * 60 * 60;
constexpr guint64 NEARLY_FULL = 16 << 20;

// Above the descriptors that make and the shell are handed.
constexpr int FIRST_LOCK_DESCRIPTOR = 20;

char *work_default(const char *root)
{
    g_autofree char *name = g_path_get_basename(root);
    g_autofree char *key = key_of(root);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-", '_');
    return g_strdup_printf("%s/dotd/sweep/%s-%.8s", g_get_user_cache_dir(), name, key);
}

// Like realpath, for a folder that may not exist yet.
static char *resolve(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, nullptr);
    char *real = realpath(whole, nullptr);
    if (real)
        return real;
    g_autofree char *parent = g_path_get_dirname(whole);
    g_autofree char *name = g_path_get_basename(whole);
    g_autofree char *real_parent = resolve(parent);
    return g_build_filename(real_parent, name, nullptr);
}

static bool check_place(const char *folder, const char *lock, const char *root, GError **error)
{
    if (root && g_str_has_prefix(folder, root) && strchr("/", folder[strlen(root)]))
        return match_fail(error, "the work folder %s is in the sources; --work names another",
                          folder);
    for (const char *at = folder; *at; at++) {
        if ((guchar)*at < 0x80 && !g_ascii_isalnum(*at) && !strchr("/._-+~", *at))
            return match_fail(error,
                              "binutils cannot be built in %s, whose path has a '%c'; --work "
                              "names another folder",
                              folder, *at);
    }
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    const char *name = listing ? g_dir_read_name(listing) : nullptr;
    if (name && !g_file_test(lock, G_FILE_TEST_EXISTS))
        return match_fail(
            error, "%s is not empty, and no sweep made it; --work names another folder", folder);
    return true;
}

// Children inherit the lock, so the makes of a sweep that was killed hold it until they end.
static bool take_lock(Work *work, const char *path, GError **error)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        return file_fail(error, "create", path);
    work->lock = fcntl(fd, F_DUPFD, FIRST_LOCK_DESCRIPTOR);
    close(fd);
    if (flock(work->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        fprintf(stderr, "Waiting for another sweep to leave %s.\n", work->root);
    return flock(work->lock, LOCK_EX) == 0 || file_fail(error, "lock", path);
}

static bool make_part(const Work *work, const char *name, char **path, GError **error)
{
    *path = g_build_filename(work->root, name, nullptr);
    return g_mkdir_with_parents(*path, 0777) == 0 || file_fail(error, "create", *path);
}

Work *work_open(const char *folder, const char *root, GError **error)
{
    g_autoptr(Work) work = g_new(Work, 1);
    *work = (Work){.root = resolve(folder), .lock = -1};
    g_autofree char *lock = g_build_filename(work->root, LOCK_NAME, nullptr);
    bool is_open =
        check_place(work->root, lock, root, error) &&
        (g_mkdir_with_parents(work->root, 0777) == 0 || file_fail(error, "create", work->root)) &&
        take_lock(work, lock, error) && make_part(work, "source", &work->source, error) &&
        make_part(work, "shared", &work->shared, error) &&
        make_part(work, "trees", &work->trees, error) &&
        make_part(work, "answers", &work->answers, error) &&
        make_part(work, "records", &work->records, error) &&
        make_part(work, "run", &work->run, error) &&
        (scratch_empty(work->run) || file_fail(error, "empty", work->run));
    return is_open ? g_steal_pointer(&work) : nullptr;
}

void work_close(Work *work)
{
    if (work->run)
        scratch_empty(work->run);
    if (work->lock >= 0)
        close(work->lock);
    char *paths[] = {work->root,    work->source,  work->shared, work->trees,
                     work->answers, work->records, work->run};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        g_free(paths[i]);
    g_free(work);
}

static bool add_size(const char *, const struct stat *status, gpointer total)
{
    *(guint64 *)total += (guint64)status->st_blocks * 512;
    return true;
}

bool work_clean(Work *work, guint64 *freed, GError **error)
{
    // The records go first, since they vouch for the rest. The lock stays for a sweep that waits.
    const char *parts[] = {work->records, work->trees,  work->shared,
                           work->answers, work->source, work->run};
    *freed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        folder_walk(parts[i], add_size, freed, nullptr);
        if (!scratch_remove(parts[i]))
            return file_fail(error, "remove", parts[i]);
    }
    return true;
}

guint64 work_free_space(const Work *work)
{
    struct statvfs disk;
    if (statvfs(work->root, &disk) != 0)
        return G_MAXUINT64;
    return (guint64)disk.f_bavail * disk.f_frsize;
}

bool work_ran_out(const Work *work, const char *output)
{
    return strstr(output, "No space left on device") || strstr(output, "Disk quota exceeded") ||
           work_free_space(work) < NEARLY_FULL;
}

char *work_record(const Work *work, const char *key, const char *suffix)
{
    return g_strconcat(work->records, "/", key, suffix, nullptr);
}

bool work_has_record(const char *path)
{
    return utimensat(AT_FDCWD, path, nullptr, 0) == 0;
}

static bool remove_if_old(const char *name, const struct stat *status, gpointer data)
{
    // The others are not named by a key.
    if (strchr(name, '.') && status->st_mtime + RECORD_LIFE < time(nullptr)) {
        g_autofree char *path = work_record(data, name, "");
        unlink(path);
    }
    return false;
}

void work_prune(const Work *work)
{
    folder_walk(work->records, remove_if_old, (gpointer)work, nullptr);
}
