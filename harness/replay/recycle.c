#include "replay/recycle.h"

#include "runtest/ahead/scout.h"
#include "runtest/request.h"

#include <fcntl.h>
#include <unistd.h>

static struct {
    char *path;
    gboolean stored, unusable, is_empty;
    struct stat made;
} spare;

static gboolean take(const char *path)
{
    gboolean taken = spare.stored && !scout_is_active() &&
                     renameat2(AT_FDCWD, spare.path, AT_FDCWD, path, RENAME_NOREPLACE) == 0;
    spare.stored &= !taken;
    return taken;
}

gboolean spare_write_empty(const char *path, mode_t mode)
{
    return spare.is_empty && mode == spare.made.st_mode && take(path) &&
           utimensat(AT_FDCWD, path, NULL, 0) == 0;
}

gboolean spare_write(const char *path, GBytes *contents)
{
    gsize size;
    const void *bytes = g_bytes_get_data(contents, &size);
    if (size == 0 && spare_write_empty(path, spare.made.st_mode))
        return TRUE;
    gboolean reused = take(path);
    int fd = open(path, O_WRONLY | O_CLOEXEC | (reused ? 0 : O_CREAT | O_TRUNC), 0666);
    if (fd < 0)
        return FALSE;
    gboolean written = (size == 0 || write(fd, bytes, size) == (ssize_t)size) &&
                       (reused ? ftruncate(fd, (off_t)size) : fstat(fd, &spare.made)) == 0;
    return close(fd) == 0 && written;
}

gboolean spare_remove(const char *path, const struct stat *status)
{
    if (spare.stored || spare.unusable || status->st_ino != spare.made.st_ino ||
        status->st_mode != spare.made.st_mode || (status->st_mode & S_IXUSR) ||
        status->st_nlink != 1)
        return FALSE;
    if (!spare.path)
        spare.path = g_build_filename(settings.scratch, "spare", NULL);
    spare.stored = rename(path, spare.path) == 0;
    spare.unusable = !spare.stored;
    spare.is_empty = status->st_size == 0;
    return spare.stored;
}
