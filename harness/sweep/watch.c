#include "sweep/watch.h"

#include "sweep/reach.h"

#include <sys/inotify.h>
#include <unistd.h>

#define OPENED ".opened"
#define UNOPENED ".unopened"

// Each gives two events at most, and the kernel's queue holds 16,384.
constexpr guint MAX_WATCHED = 4000;

struct Watch {
    const Work *work;
    const char *scope;
    int fd;
    GHashTable *files; // SourceFiles, by watch descriptor
};

static char *record_of(const Work *work, const SourceFile *file, const char *scope,
                       const char *suffix)
{
    g_autofree char *key = key_of(file->path, file->digest, scope);
    return work_record(work, key, suffix);
}

Watch *watch_start(const Work *work, const GPtrArray *files, const char *scope)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){work, scope, inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
                     g_hash_table_new(nullptr, nullptr)};
    for (guint i = 0; files && i < files->len && g_hash_table_size(watch->files) < MAX_WATCHED;
         i++) {
        const SourceFile *file = files->pdata[i];
        g_autofree char *path = g_build_filename(work->source, file->path, nullptr);
        int id = source_is_test(file->path)
                     ? inotify_add_watch(watch->fd, path, IN_OPEN | IN_ONESHOT)
                     : -1;
        if (id >= 0)
            g_hash_table_insert(watch->files, GINT_TO_POINTER(id), (gpointer)file);
    }
    return watch;
}

static void remember(const Watch *watch, const SourceFile *file, const char *suffix)
{
    g_autofree char *record = record_of(watch->work, file, watch->scope, suffix);
    g_file_set_contents(record, "", 0, nullptr);
}

void watch_finish(Watch *watch, guint suites)
{
    // The events of a file have no name after them.
    for (struct inotify_event event; read(watch->fd, &event, sizeof event) > 0;) {
        const SourceFile *file = g_hash_table_lookup(watch->files, GINT_TO_POINTER(event.wd));
        if (file && event.mask & IN_OPEN)
            remember(watch, file, OPENED);
        if (event.mask & IN_Q_OVERFLOW)
            suites = 0;
        g_hash_table_remove(watch->files, GINT_TO_POINTER(event.wd));
    }
    g_autoptr(GList) unopened = g_hash_table_get_values(watch->files);
    for (const GList *file = unopened; file; file = file->next) {
        if (suites & (1U << suite_of(((const SourceFile *)file->data)->path)))
            remember(watch, file->data, UNOPENED);
    }
    if (watch->fd >= 0)
        close(watch->fd);
    g_hash_table_unref(watch->files);
    g_free(watch);
}

bool watch_says_opened(const Work *work, const SourceFile *file, const char *scope)
{
    g_autofree char *record = record_of(work, file, scope, OPENED);
    return work_has_record(record);
}

bool watch_says_unopened(const Work *work, const SourceFile *file, const char *scope)
{
    g_autofree char *record = record_of(work, file, scope, UNOPENED);
    return !watch_says_opened(work, file, scope) && work_has_record(record);
}
