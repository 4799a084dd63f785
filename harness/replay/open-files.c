#include "replay/open-files.h"

static GQueue files = G_QUEUE_INIT; // of struct stat

gpointer open_files_add(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return nullptr;
    g_queue_push_head(&files, g_memdup2(&status, sizeof status));
    return files.head;
}

void open_files_remove(gpointer file)
{
    if (!file)
        return;
    g_free(((GList *)file)->data);
    g_queue_delete_link(&files, file);
}

bool open_files_have(const struct stat *status)
{
    for (const GList *link = files.head; link; link = link->next) {
        const struct stat *file = link->data;
        if (file->st_ino == status->st_ino && file->st_dev == status->st_dev)
            return true;
    }
    return false;
}
