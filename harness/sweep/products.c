#include "sweep/products.h"

#include "exec/scratch.h"
#include "match/text.h"
#include "sweep/snapshot.h"

#include <unistd.h>

static bool append_path(const char *path, const struct stat *, gpointer list)
{
    g_string_append_c(g_string_append(list, path), '\n');
    return !path_has_suffix(path, "/.deps");
}

char *products_list(const char *tree, GError **error)
{
    GString *list = g_string_new(nullptr);
    return g_string_free(list, !folder_walk(tree, append_path, list, error));
}

typedef struct {
    const char *tree, *folder;
    GHashTable *kept;
    bool is_stuck;
} Tidying;

static bool remove_stray(const char *path, const struct stat *status, gpointer data)
{
    Tidying *tidying = data;
    if (tidying->folder && !strchr(path, '/'))
        return strcmp(path, tidying->folder) == 0;
    if (g_hash_table_contains(tidying->kept, path))
        return !path_has_suffix(path, "/.deps");
    g_autofree char *whole = g_build_filename(tidying->tree, path, nullptr);
    if (!(S_ISDIR(status->st_mode) ? scratch_remove(whole) : unlink(whole) == 0))
        tidying->is_stuck = true;
    return false;
}

bool products_tidy(const char *tree, const char *folder, const char *list, GError **error)
{
    g_auto(GStrv) paths = g_strsplit(list, "\n", -1);
    g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **path = paths; *path; path++)
        g_hash_table_add(kept, *path);
    Tidying tidying = {tree, folder, kept, false};
    return folder_walk(tree, remove_stray, &tidying, error) &&
           (!tidying.is_stuck ||
            match_fail(error, "cannot remove what the tests left in %s", tree));
}

typedef struct {
    const char *tree;
    Digests *digests;
    GChecksum *key;
    GError *error;
} Keying;

// Objects, archives and generated sources reach a test through the tools, and the rest of these
// differ between two builds of the same tools. What is not known counts.
static bool is_by_product(const char *path)
{
    return path_has_suffix(path, ".o .lo .a .c .log .stamp .texi .lineno /.deps /doc /po "
                                 "config.cache config.status .dirstamp ~") ||
           (path_has_suffix(path, ".h") && !path_has_suffix(path, "/config.h /bfd.h"));
}

static bool add_product(const char *path, const struct stat *status, gpointer data)
{
    Keying *keying = data;
    if (keying->error || is_by_product(path))
        return false;
    if (S_ISREG(status->st_mode) || S_ISLNK(status->st_mode)) {
        g_autofree char *whole = g_build_filename(keying->tree, path, nullptr);
        const char *digest = digest_of_file(keying->digests, whole, status, &keying->error);
        key_add(keying->key, path);
        key_add(keying->key, digest ? digest : "");
    }
    return true;
}

char *products_key(const char *tree, Digests *digests, GError **error)
{
    Keying keying = {tree, digests, key_new(), nullptr};
    bool walked = folder_walk(tree, add_product, &keying, error);
    g_autofree char *key = key_finish(keying.key);
    if (keying.error)
        g_propagate_error(walked ? error : nullptr, keying.error);
    return walked && !keying.error ? g_steal_pointer(&key) : nullptr;
}

typedef struct {
    const char *tree, *source;
    GHashTable *seen;
    GString *used;
} Listing;

static void add_dependencies(Listing *listing, const char *path)
{
    g_autofree char *whole = g_build_filename(listing->tree, path, nullptr);
    g_autofree char *text = nullptr;
    if (!g_file_get_contents(whole, &text, nullptr, nullptr))
        return;
    for (const char *at = text; (at = strstr(at, listing->source));) {
        size_t length = strcspn(at, " \t\n:\\");
        g_autofree char *word = g_strndup(at, length);
        at += length;
        if (g_hash_table_contains(listing->seen, word))
            continue;
        g_autofree char *file = g_canonicalize_filename(word, "/");
        g_hash_table_add(listing->seen, g_steal_pointer(&word));
        if (g_str_has_prefix(file, listing->source))
            g_string_append_printf(listing->used, "%s\n", file + strlen(listing->source));
    }
}

static bool list_sources(const char *path, const struct stat *status, gpointer data)
{
    Listing *listing = data;
    if (strstr(path, "/.deps/") && status->st_size > 0)
        add_dependencies(listing, path);
    return true;
}

void products_add_sources(const char *tree, const char *source, GString *used)
{
    g_autofree char *prefix = g_strconcat(source, "/", nullptr);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    folder_walk(tree, list_sources, &(Listing){tree, prefix, seen, used}, nullptr);
}
