#include "repair/store.h"

#include "match/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40
};

char *store_real_path(const char *path)
{
    // realpath alone would stop at a link to a file that is yet to be recorded.
    g_autofree char *current = g_strdup(path);
    for (guint links = 0;; links++) {
        g_autofree char *folder = g_path_get_dirname(current);
        g_autofree char *real_folder = realpath(folder, nullptr);
        g_autofree char *target = g_file_read_link(current, nullptr);
        if (!real_folder)
            return g_canonicalize_filename(current, nullptr);
        if (!target || links == MAX_LINKS) {
            g_autofree char *name = g_path_get_basename(current);
            return g_build_filename(real_folder, name, nullptr);
        }
        g_free(current);
        current = g_build_filename(g_path_is_absolute(target) ? "/" : real_folder, target, nullptr);
    }
}

char *store_shown_path(const char *real_path)
{
    g_autofree char *here = realpath(".", nullptr);
    bool inside = here && g_str_has_prefix(real_path, here) && real_path[strlen(here)] == '/';
    return g_strdup(inside ? real_path + strlen(here) + 1 : real_path);
}

char *store_patch_name(const char *real_path)
{
    g_autofree char *shown = store_shown_path(real_path);
    if (!g_path_is_absolute(shown))
        return g_steal_pointer(&shown);
    for (char *slash = nullptr; (slash = strrchr(shown, '/')) != shown;) {
        *slash = '\0';
        g_autofree char *repository = g_build_filename(shown, ".git", nullptr);
        if (g_file_test(repository, G_FILE_TEST_EXISTS))
            return g_strdup(real_path + strlen(shown) + 1);
    }
    return g_strdup(real_path + 1);
}

static bool fail_to_write(GError **error)
{
    return match_fail(error, "cannot write it: %s", g_strerror(errno));
}

static bool write_temporary(const char *path, const struct stat *model, Span text)
{
    FILE *stream = fopen(path, "wxe");
    if (!stream)
        return false;
    int file = fileno(stream);
    // Only root may give a file away, and others may still keep its group.
    if (model && fchown(file, model->st_uid, model->st_gid) != 0 &&
        fchown(file, (uid_t)-1, model->st_gid) != 0)
        g_debug("%s changes its owner", path);
    bool written = (!model || fchmod(file, model->st_mode & 07777) == 0) &&
                   fwrite(text.bytes, 1, text.length, stream) == text.length &&
                   fflush(stream) == 0 && fsync(file) == 0;
    return fclose(stream) == 0 && written;
}

static bool holds(const char *path, GBytes *text)
{
    if (!text)
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) present = text_read(path, nullptr);
    return present && g_bytes_equal(present, text);
}

static bool replace_locked(const char *path, const char *temporary, GBytes *old, GBytes *new,
                           GError **error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return match_fail(error, "it is not a regular file");
    if (exists && access(path, W_OK) != 0)
        return fail_to_write(error);
    unlink(temporary); // left by a run that was killed
    if (!write_temporary(temporary, exists ? &status : nullptr, span_of_bytes(new)))
        return fail_to_write(error);
    // Last of all, because an editor takes no lock. Another run may have made the same repair.
    if (!holds(path, old))
        return holds(path, new) || match_fail(error, "it was edited during the run");
    return rename(temporary, path) == 0 || fail_to_write(error);
}

bool store_replace(const char *real_path, GBytes *old, GBytes *new, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(real_path);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return fail_to_write(error);
    bool locked = TEMP_FAILURE_RETRY(flock(lock, LOCK_EX)) == 0;
    // Where folders cannot be locked, as on NFS, two runs must not share the temporary file.
    g_autofree char *temporary =
        locked ? g_strconcat(folder, "/.dotd-update", nullptr)
               : g_strdup_printf("%s/.dotd-update-%x", folder, g_random_int());
    bool replaced = replace_locked(real_path, temporary, old, new, error);
    unlink(temporary);
    close(lock);
    return replaced;
}
