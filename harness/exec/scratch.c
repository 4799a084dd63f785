#include "exec/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool scratch_refuse(const char *parent, GError **error)
{
    g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno),
                "cannot make a scratch folder in %s: %s; TMPDIR chooses another place", parent,
                g_strerror(errno));
    return false;
}

char *scratch_create(GError **error)
{
    g_autofree char *parent = g_canonicalize_filename(g_get_tmp_dir(), nullptr);
    g_autofree char *folder = g_build_filename(parent, "dotd-XXXXXX", nullptr);
    if (g_mkdtemp(folder))
        return g_steal_pointer(&folder);
    scratch_refuse(parent, error);
    return nullptr;
}

// Returns what follows NAME in the relative PATH, or nullptr if PATH does not start with it.
static const char *path_below(const char *path, const char *name)
{
    size_t length = strlen(name);
    if (!path || strncmp(path, name, length) != 0 || (path[length] && path[length] != '/'))
        return nullptr;
    return path + length + (path[length] == '/');
}

// Works by descriptor, so that a folder swapped for a link cannot lead outside.
static bool empty_folder(int parent, const char *name, const char *spared)
{
    const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    int fd = openat(parent, name, flags);
    if (fd < 0 && errno == EACCES && fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW) == 0)
        fd = openat(parent, name, flags);
    if (fd < 0)
        return false;
    DIR *folder = fdopendir(fd);
    if (!folder) {
        close(fd);
        return false;
    }
    bool emptied = !spared || fchmod(fd, S_IRWXU) == 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *child = entry->d_name;
        if (strcmp(child, ".") == 0 || strcmp(child, "..") == 0 || unlinkat(fd, child, 0) == 0)
            continue;
        // A test may have made its folder read-only.
        if (errno == EACCES && fchmod(fd, S_IRWXU) == 0 && unlinkat(fd, child, 0) == 0)
            continue;
        const char *rest = path_below(spared, child);
        if (!empty_folder(fd, child, rest) || (!rest && unlinkat(fd, child, AT_REMOVEDIR) != 0))
            emptied = false;
    }
    closedir(folder);
    return emptied;
}

bool scratch_empty(const char *folder)
{
    return empty_folder(AT_FDCWD, folder, nullptr);
}

bool scratch_reset(const char *folder, const char *spared)
{
    return empty_folder(AT_FDCWD, folder, spared);
}

bool scratch_remove(const char *folder)
{
    return scratch_empty(folder) && rmdir(folder) == 0;
}
