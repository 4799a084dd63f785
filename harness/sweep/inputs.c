#include "sweep/inputs.h"

#define SEPARATORS " \t\n/'\"`;:,=<>|&()"

static GHashTable *words_of(const char *text)
{
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (size_t length; *(text += strspn(text, SEPARATORS)); text += length) {
        length = strcspn(text, SEPARATORS);
        g_hash_table_add(words, g_strndup(text, length));
    }
    return words;
}

char *inputs_find(const Snapshot *snapshot, const char *trace)
{
    g_autoptr(GHashTable) words = words_of(trace);
    GString *names = g_string_new(nullptr);
    for (guint i = 0; i < snapshot->files->len; i++) {
        const char *name = path_base_name(snapshot_file(snapshot, i)->path);
        if (g_hash_table_remove(words, name))
            g_string_append_printf(names, "%s\n", name);
    }
    return g_string_free(names, false);
}

static void add_time(GChecksum *key, const char *path)
{
    struct stat status = {};
    stat(path, &status);
    g_checksum_update(key, (const guchar *)&status.st_mtim, sizeof status.st_mtim);
}

char *inputs_key(const Snapshot *snapshot, const char *copy, const char *names, const char *stamp)
{
    g_autoptr(GHashTable) words = words_of(names);
    GChecksum *key = key_new();
    if (stamp)
        add_time(key, stamp);
    for (guint i = 0; i < snapshot->files->len; i++) {
        const SourceFile *file = snapshot_file(snapshot, i);
        if (file->is_unused || !source_is_for_make(file->path))
            continue;
        key_add(key, file->path);
        // A name of several words cannot be found in a trace.
        const char *name = path_base_name(file->path);
        if (g_hash_table_contains(words, name) || strpbrk(name, SEPARATORS)) {
            g_autofree char *path = g_build_filename(copy, file->path, nullptr);
            source_file_add_to_key(file, key);
            add_time(key, path);
        }
    }
    return key_finish(key);
}
