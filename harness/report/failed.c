#include "report/failed.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

// The sets hold lines of the record.
struct FailedTests {
    char *path;
    GHashTable *loaded, *failed, *recovered;
};

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
}

static char *record_line(const char *target, const char *key)
{
    g_autofree char *both = g_strconcat(target, "\t", key, nullptr);
    return g_strescape(both, "\t");
}

static GHashTable *read_record(const char *path)
{
    GHashTable *set = new_set();
    g_autofree char *text = nullptr;
    if (g_file_get_contents(path, &text, nullptr, nullptr)) {
        char *rest = nullptr;
        for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(nullptr, "\n", &rest))
            g_hash_table_add(set, g_strdup(line));
    }
    return set;
}

FailedTests *failed_tests_load(const char *tool)
{
    g_autofree char *folder = getcwd(nullptr, 0);
    g_autofree char *scope = g_strconcat(tool, "\n", folder, nullptr);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, scope, -1);
    FailedTests *tests = g_new(FailedTests, 1);
    tests->path = g_build_filename(g_get_user_state_dir(), "dotd", "failed", name, nullptr);
    tests->loaded = read_record(tests->path);
    tests->failed = new_set();
    tests->recovered = new_set();
    return tests;
}

void failed_tests_free(FailedTests *tests)
{
    g_free(tests->path);
    g_hash_table_unref(tests->loaded);
    g_hash_table_unref(tests->failed);
    g_hash_table_unref(tests->recovered);
    g_free(tests);
}

bool failed_tests_has(const FailedTests *tests, const char *target, const char *key)
{
    g_autofree char *line = record_line(target, key);
    return g_hash_table_contains(tests->loaded, line);
}

guint failed_tests_count(const FailedTests *tests)
{
    return g_hash_table_size(tests->loaded);
}

void failed_tests_note(FailedTests *tests, const char *target, const char *key, bool failed)
{
    if (failed)
        g_hash_table_add(tests->failed, record_line(target, key));
    else if (failed_tests_has(tests, target, key))
        g_hash_table_add(tests->recovered, record_line(target, key));
}

bool failed_tests_noted(const FailedTests *tests, const char *target, const char *key)
{
    if (g_hash_table_size(tests->failed) == 0)
        return false;
    g_autofree char *line = record_line(target, key);
    return g_hash_table_contains(tests->failed, line);
}

static void append_lines(GString *text, GHashTable *lines, GHashTable *except)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, lines);
    for (gpointer line; g_hash_table_iter_next(&iterator, &line, nullptr);) {
        if (!except || !g_hash_table_contains(except, line))
            g_string_append_printf(text, "%s\n", (const char *)line);
    }
}

static bool rewrite_record(const FailedTests *tests, GError **error)
{
    g_autoptr(GHashTable) record = read_record(tests->path);
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, tests->recovered);
    for (gpointer line; g_hash_table_iter_next(&iterator, &line, nullptr);)
        g_hash_table_remove(record, line);

    g_autoptr(GString) text = g_string_new(nullptr);
    append_lines(text, record, tests->failed);
    append_lines(text, tests->failed, nullptr);
    if (text->len == 0 && unlink(tests->path) == 0)
        return true;
    return g_file_set_contents_full(tests->path, text->str, (gssize)text->len,
                                    G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

bool failed_tests_save(const FailedTests *tests, GError **error)
{
    if (g_hash_table_size(tests->failed) == 0 && g_hash_table_size(tests->recovered) == 0)
        return true;
    // The lock is on the folder, because each save replaces the file.
    g_autofree char *folder = g_path_get_dirname(tests->path);
    int lock = g_mkdir_with_parents(folder, 0700) == 0 ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    bool saved = false;
    if (lock >= 0 && flock(lock, LOCK_EX) == 0)
        saved = rewrite_record(tests, error);
    else
        g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno),
                    "cannot remember the failures in %s: %s; XDG_STATE_HOME chooses another place",
                    folder, g_strerror(errno));
    if (lock >= 0)
        close(lock);
    return saved;
}
