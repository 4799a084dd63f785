#include "report/sum-read.h"

#include "match/text.h"

#include <errno.h>
#include <string.h>

static FILE *open_log_beside(ResultSet *set, const char *sum)
{
    if (!set->spool || !g_str_has_suffix(sum, ".sum"))
        return nullptr;
    g_autofree char *path = g_strdup_printf("%.*s.log", (int)(strlen(sum) - strlen(".sum")), sum);
    FILE *log = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "re") : nullptr;
    if (log)
        g_ptr_array_add(set->files, g_steal_pointer(&path));
    return log;
}

static bool read_file(ResultSet *set, const char *path, GError **error)
{
    FILE *sum = fopen(path, "re");
    if (!sum) {
        g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno), "cannot read %s: %s",
                    path, g_strerror(errno));
        return false;
    }
    FILE *log = open_log_beside(set, path);
    bool parsed = sum_parse(set, path, sum, log, error);
    fclose(sum);
    if (log)
        fclose(log);
    return parsed;
}

// Binutils' sources have checksum lists such as md5.sum, and a tree may be built in place.
static bool is_checksum_list(const char *name)
{
    return strcmp(name, "md5.sum") == 0 || g_pattern_match_simple("sha???.sum", name);
}

// VISITED holds the real path of each folder so far, so that links lead to none twice.
static bool find_sums(const char *folder, GPtrArray *paths, GHashTable *visited, GError **error)
{
    char *real = realpath(folder, nullptr);
    if (real && !g_hash_table_add(visited, real))
        return true;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return false;
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (!find_sums(path, paths, visited, error))
                return false;
        } else if (g_str_has_suffix(name, ".sum") && !is_checksum_list(name)) {
            g_ptr_array_add(paths, g_steal_pointer(&path));
        }
    }
    return true;
}

bool sum_read(ResultSet *set, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_file(set, path, error);

    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, free, nullptr);
    if (!find_sums(path, paths, visited, error))
        return false;
    if (paths->len == 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "no .sum file in %s", path);
        return false;
    }
    g_ptr_array_sort(paths, text_compare_pointers);
    for (guint i = 0; i < paths->len; i++) {
        if (!read_file(set, paths->pdata[i], error))
            return false;
    }
    return true;
}

ResultSet *sum_load(const char *path, GError **error)
{
    g_autoptr(ResultSet) set = result_set_new();
    return sum_read(set, path, error) ? g_steal_pointer(&set) : nullptr;
}
