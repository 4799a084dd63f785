#include "report/sum-read.h"

#include "match/text.h"

#include <errno.h>
#include <string.h>

static FILE *open_log_beside(ResultSet *set, const char *sum)
{
    if (!set->spool || !g_str_has_suffix(sum, ".sum"))
        return NULL;
    g_autofree char *path = g_strdup_printf("%.*s.log", (int)(strlen(sum) - strlen(".sum")), sum);
    FILE *log = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "re") : NULL;
    if (log)
        g_ptr_array_add(set->files, g_steal_pointer(&path));
    return log;
}

static gboolean read_file(ResultSet *set, const char *path, GError **error)
{
    FILE *sum = fopen(path, "re");
    if (!sum) {
        g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno), "cannot read %s: %s",
                    path, g_strerror(errno));
        return FALSE;
    }
    FILE *log = open_log_beside(set, path);
    gboolean parsed = sum_parse(set, path, sum, log, error);
    fclose(sum);
    if (log)
        fclose(log);
    return parsed;
}

// Binutils' sources have checksum lists such as md5.sum, and a tree may be built in place.
static gboolean is_checksum_list(const char *name)
{
    return strcmp(name, "md5.sum") == 0 || g_pattern_match_simple("sha???.sum", name);
}

// VISITED holds the real path of each folder so far, so that links lead to none twice.
static gboolean find_sums(const char *folder, GPtrArray *paths, GHashTable *visited, GError **error)
{
    char *real = realpath(folder, NULL);
    if (real && !g_hash_table_add(visited, real))
        return TRUE;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return FALSE;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!find_sums(path, paths, visited, error))
                return FALSE;
        } else if (g_str_has_suffix(name, ".sum") && !is_checksum_list(name)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    return TRUE;
}

gboolean sum_read(ResultSet *set, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_file(set, path, error);

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    if (!find_sums(path, paths, visited, error))
        return FALSE;
    if (paths->len == 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "no .sum file in %s", path);
        return FALSE;
    }
    g_ptr_array_sort(paths, text_compare_pointers);
    for (guint i = 0; i < paths->len; i++) {
        if (!read_file(set, paths->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

ResultSet *sum_load(const char *path, GError **error)
{
    g_autoptr(ResultSet) set = result_set_new();
    return sum_read(set, path, error) ? g_steal_pointer(&set) : NULL;
}
