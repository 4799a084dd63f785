#include "repair/lint-paths.h"

#include "repair/lint.h"

#include <string.h>

typedef struct {
    char *path;
    guint line;
    const char *why;
} UnusedBody;

typedef struct {
    GString *findings;
    GHashTable *seen;  // canonical paths
    GHashTable *named; // those that some header names
    GHashTable *tests; // "FOLDER\nNAME" to the first file with that name
    GPtrArray *queue;  // paths named by headers
    GArray *unused;    // of UnusedBody
} Survey;

static void unused_body_clear(gpointer pointer)
{
    g_free(((UnusedBody *)pointer)->path);
}

// Upstream names dumps .d, .dd, .rd, .sd and so on, and messages .l, .r, .err and .warn.
static bool looks_like_expectation(const char *name)
{
    static const char *const others[] = {".d", ".l", ".r", ".err", ".warn", nullptr};
    const char *suffix = strrchr(name, '.');
    return suffix && (g_strv_contains(others, suffix) ||
                      (strlen(suffix) == 3 && suffix[2] == 'd' && !strchr("lm", suffix[1])));
}

static void note_test(Survey *survey, const char *path, const LintedTest *test)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for (guint i = 0; i < test->named_files->len; i++) {
        char *named = g_build_filename(folder, test->named_files->pdata[i], nullptr);
        g_hash_table_add(survey->named, g_canonicalize_filename(named, nullptr));
        g_ptr_array_add(survey->queue, named);
    }
    if (!test->name)
        return;
    g_autofree char *full_folder = g_canonicalize_filename(folder, nullptr);
    g_autofree char *key = g_strconcat(full_folder, "\n", test->name, nullptr);
    const char *first = g_hash_table_lookup(survey->tests, key);
    if (first)
        lint_report(survey->findings, path, test->name_line,
                    "%s has the same name, so their results cannot be told apart", first);
    else
        g_hash_table_insert(survey->tests, g_steal_pointer(&key), g_path_get_basename(path));
}

static bool survey_file(Survey *survey, const char *path, GError **error)
{
    if (!g_hash_table_add(survey->seen, g_canonicalize_filename(path, nullptr)))
        return true;
    g_autoptr(GBytes) text = text_read(path, error);
    if (!text)
        return false;
    g_auto(LintedTest) test = {};
    if (g_str_has_suffix(path, ".d")) {
        lint_header(survey->findings, path, text, &test);
        note_test(survey, path, &test);
    }
    guint first_pattern = lint_body(survey->findings, path, span_of_bytes(text));
    if (first_pattern && test.unused) {
        UnusedBody body = {g_strdup(path), first_pattern, test.unused};
        g_array_append_val(survey->unused, body);
    }
    return true;
}

// Adds the number of expectations in FOLDER to COUNT.
static bool survey_folder(Survey *survey, const char *folder, guint *count, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing)
        return false;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = nullptr; (name = g_dir_read_name(listing));) {
        if (name[0] != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, nullptr));
    }
    g_ptr_array_sort(paths, text_compare_pointers);
    bool readable = true;
    for (guint i = 0; readable && i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            readable = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
                       survey_folder(survey, path, count, error);
        } else if (looks_like_expectation(path)) {
            ++*count;
            readable = survey_file(survey, path, error);
        }
    }
    return readable;
}

static bool survey_path(Survey *survey, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return survey_file(survey, path, error);
    guint count = 0;
    return survey_folder(survey, path, &count, error) &&
           (count > 0 || match_fail(error, "%s holds no expectations", path));
}

bool lint_paths(const char *const *paths, GString *findings, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GHashTable) tests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) unused = g_array_new(false, false, sizeof(UnusedBody));
    g_array_set_clear_func(unused, unused_body_clear);
    Survey survey = {findings, seen, named, tests, queue, unused};
    for (; *paths; paths++) {
        if (!survey_path(&survey, *paths, error))
            return false;
    }
    // One that is missing fails its test, or is made when the test runs.
    for (guint i = 0; i < queue->len; i++) {
        if (g_file_test(queue->pdata[i], G_FILE_TEST_IS_REGULAR) &&
            !survey_file(&survey, queue->pdata[i], error))
            return false;
    }
    for (guint i = 0; i < unused->len; i++) {
        const UnusedBody *body = &g_array_index(unused, UnusedBody, i);
        g_autofree char *full_path = g_canonicalize_filename(body->path, nullptr);
        if (!g_hash_table_contains(named, full_path))
            lint_report(findings, body->path, body->line, "these patterns are never compared: %s",
                        body->why);
    }
    return true;
}
