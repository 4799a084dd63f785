#include "runtest/real-files.h"

#include "replay/recycle.h"

#include <errno.h>
#include <unistd.h>

bool real_write_file(Role *, const char *path, GBytes *contents)
{
    return recycle_write(path, contents);
}

bool real_remove_file(Role *, const char *path, bool only_plain)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return only_plain || errno == ENOENT;
    if (only_plain && !S_ISREG(status.st_mode))
        return false;
    return recycle_remove(path, &status) || unlink(path) == 0;
}

bool real_is_empty_file(Role *, const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && (status.st_mode & S_IRUSR) &&
           status.st_uid == geteuid() && status.st_size == 0;
}
