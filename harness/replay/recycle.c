#include "replay/recycle.h"

#include "replay/open-files.h"
#include "replay/state.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static struct {
    char *path;
    bool stored, unusable;
    struct stat made;
    off_t size; // of the stored file
} recycled;

void recycle_open(const char *folder)
{
    recycled.path = g_build_filename(folder, "recycled", nullptr);
}

static bool take(const char *path)
{
    bool taken = recycled.stored &&
                 renameat2(AT_FDCWD, recycled.path, AT_FDCWD, path, RENAME_NOREPLACE) == 0;
    recycled.stored &= !taken;
    return taken;
}

static bool write_empty(const char *path)
{
    return recycled.size == 0 && take(path) && utimensat(AT_FDCWD, path, nullptr, 0) == 0;
}

bool recycle_write(const char *path, GBytes *contents)
{
    gsize size;
    const void *bytes = g_bytes_get_data(contents, &size);
    if (size == 0 && write_empty(path))
        return true;
    bool reused = take(path);
    int fd = open(path, O_WRONLY | O_CLOEXEC | (reused ? 0 : O_CREAT | O_TRUNC), 0666);
    if (fd < 0)
        return false;
    bool written = (size == 0 || write(fd, bytes, size) == (ssize_t)size) &&
                   (reused            ? ftruncate(fd, (off_t)size)
                    : recycled.stored ? 0
                                      : fstat(fd, &recycled.made)) == 0;
    return close(fd) == 0 && written;
}

bool recycle_remove(const char *path, const struct stat *status)
{
    if (!recycled.path || recycled.stored || recycled.unusable ||
        status->st_ino != recycled.made.st_ino || status->st_mode != state_new_mode() ||
        status->st_mode != recycled.made.st_mode || !state_is_ordinary(status) ||
        open_files_have(status))
        return false;
    recycled.stored = rename(path, recycled.path) == 0;
    recycled.unusable = !recycled.stored;
    recycled.size = status->st_size;
    return recycled.stored;
}
