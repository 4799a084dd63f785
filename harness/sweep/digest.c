#include "sweep/digest.h"

#include "match/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>

constexpr gint64 NANOSECONDS = 1000000000;

// A file that changed as lately as this may change again and keep its times.
constexpr gint64 SETTLING_TIME = 2 * NANOSECONDS;

typedef struct {
    gint64 inode, size, modified, changed;
} Stamp;

typedef struct {
    Stamp stamp;
    const char *digest;
} Memory;

struct Digests {
    char *path;
    GChecksumType type;
    GMutex lock;          // guards what follows
    GHashTable *memories; // by path
    GStringChunk *strings;
    GBytes *saved; // a Stamp, a digest and a path for each file
    bool has_news;
};

bool file_fail(GError **error, const char *verb, const char *path)
{
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(cause), "cannot %s %s: %s", verb,
                path, g_strerror(cause));
    return false;
}

static Stamp stamp_of(const struct stat *status)
{
    return (Stamp){(gint64)status->st_ino, status->st_size,
                   status->st_mtim.tv_sec * NANOSECONDS + status->st_mtim.tv_nsec,
                   status->st_ctim.tv_sec * NANOSECONDS + status->st_ctim.tv_nsec};
}

Digests *digests_load(const char *path, GChecksumType type)
{
    Digests *digests = g_new(Digests, 1);
    *digests = (Digests){
        .path = g_strdup(path),
        .type = type,
        .memories = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, g_free),
        .strings = g_string_chunk_new(65536),
        .saved = text_read(path, nullptr),
    };
    g_mutex_init(&digests->lock);
    Span rest = digests->saved ? span_of_bytes(digests->saved) : (Span){};
    gsize digest_size = 2 * (gsize)g_checksum_type_get_length(type) + 1;
    gsize head = sizeof(Stamp) + digest_size;
    while (rest.length > head && rest.bytes[head - 1] == '\0') {
        const char *name = rest.bytes + head, *end = memchr(name, '\0', rest.length - head);
        if (!end)
            break;
        Memory *memory = g_new(Memory, 1);
        memcpy(&memory->stamp, rest.bytes, sizeof(Stamp));
        memory->digest = rest.bytes + sizeof(Stamp);
        g_hash_table_insert(digests->memories, (gpointer)name, memory);
        rest = span_slice(rest, (gsize)(end + 1 - rest.bytes), rest.length);
    }
    return digests;
}

static void append_memory(gpointer path, gpointer item, gpointer data)
{
    const Memory *memory = item;
    g_string_append_len(data, (const char *)&memory->stamp, sizeof(Stamp));
    g_string_append_c(g_string_append(data, memory->digest), '\0');
    g_string_append_c(g_string_append(data, path), '\0');
}

void digests_free(Digests *digests)
{
    if (digests->has_news) {
        g_autoptr(GString) text = g_string_new(nullptr);
        g_hash_table_foreach(digests->memories, append_memory, text);
        g_file_set_contents_full(digests->path, text->str, (gssize)text->len,
                                 G_FILE_SET_CONTENTS_CONSISTENT, 0666, nullptr);
    }
    g_hash_table_unref(digests->memories);
    g_string_chunk_free(digests->strings);
    g_clear_pointer(&digests->saved, g_bytes_unref);
    g_mutex_clear(&digests->lock);
    g_free(digests->path);
    g_free(digests);
}

const char *digest_of_bytes(Digests *digests, GBytes *bytes)
{
    g_autoptr(GChecksum) sum = g_checksum_new(digests->type);
    Span content = span_of_bytes(bytes);
    g_autofree char *heading = g_strdup_printf("blob %zu", content.length);
    key_add(sum, heading);
    g_checksum_update(sum, (const guchar *)content.bytes, (gssize)content.length);
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&digests->lock);
    return g_string_chunk_insert(digests->strings, g_checksum_get_string(sum));
}

void digests_note(Digests *digests, const char *path, const struct stat *status, const char *digest)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&digests->lock);
    Memory memory = {stamp_of(status), g_string_chunk_insert(digests->strings, digest)};
    g_hash_table_insert(digests->memories, g_string_chunk_insert(digests->strings, path),
                        g_memdup2(&memory, sizeof memory));
    digests->has_news = true;
}

GBytes *content_read(const char *path, mode_t mode, GError **error)
{
    if (!S_ISLNK(mode))
        return text_read(path, error);
    char *text = g_file_read_link(path, error);
    return text ? g_bytes_new_take(text, strlen(text)) : nullptr;
}

const char *digests_recall(Digests *digests, const char *path, const struct stat *status)
{
    Stamp stamp = stamp_of(status);
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&digests->lock);
    const Memory *memory = g_hash_table_lookup(digests->memories, path);
    return memory && memcmp(&memory->stamp, &stamp, sizeof stamp) == 0 ? memory->digest : nullptr;
}

const char *digest_of_file(Digests *digests, const char *path, const struct stat *status,
                           GError **error)
{
    const char *digest = digests_recall(digests, path, status);
    if (digest)
        return digest;
    bool has_settled = stamp_of(status).changed + SETTLING_TIME < g_get_real_time() * 1000;
    g_autoptr(GBytes) bytes = content_read(path, status->st_mode, error);
    if (!bytes)
        return nullptr;
    digest = digest_of_bytes(digests, bytes);
    if (has_settled)
        digests_note(digests, path, status, digest);
    return digest;
}

static bool walk(GString *path, gsize start, Visitor visit, gpointer data, GError **error)
{
    DIR *folder = opendir(path->str);
    if (!folder)
        return file_fail(error, "list", path->str);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            g_ptr_array_add(names, g_strdup(entry->d_name));
    }
    g_ptr_array_sort(names, text_compare_pointers);
    gsize length = path->len;
    int fd = dirfd(folder);
    bool walked = fd >= 0 || file_fail(error, "list", path->str);
    for (guint i = 0; walked && i < names->len; i++) {
        g_string_append(g_string_append_c(g_string_truncate(path, length), '/'), names->pdata[i]);
        struct stat status;
        if (fstatat(fd, names->pdata[i], &status, AT_SYMLINK_NOFOLLOW) != 0)
            walked = errno == ENOENT || file_fail(error, "look at", path->str);
        else if (visit(path->str + start, &status, data) && S_ISDIR(status.st_mode))
            walked = walk(path, start, visit, data, error);
    }
    closedir(folder);
    return walked;
}

bool folder_walk(const char *root, Visitor visit, gpointer data, GError **error)
{
    g_autoptr(GString) path = g_string_new(root);
    return walk(path, path->len + 1, visit, data, error);
}

GChecksum *key_new(void)
{
    return g_checksum_new(G_CHECKSUM_SHA1);
}

void key_add(GChecksum *key, const char *text)
{
    g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

char *key_finish(GChecksum *key)
{
    char *text = g_strdup(g_checksum_get_string(key));
    g_checksum_free(key);
    return text;
}

char *key_of_list(const char *const *texts)
{
    GChecksum *key = key_new();
    for (; *texts; texts++)
        key_add(key, *texts);
    return key_finish(key);
}
