#include "driver/catalog.h"

#include "driver/error.h"
#include "driver/expand.h"
#include "driver/goals.h"
#include "match/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_folder(const char *path)
{
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

// Returns how long the path of the nearest folder called NAME is, at or above PATH, or 0.
static gsize ancestor_length(const char *path, const char *name)
{
    g_autofree char *closed = g_strconcat(path, "/", nullptr);
    g_autofree char *component = g_strconcat("/", name, "/", nullptr);
    const char *found = g_strrstr(closed, component);
    return found ? (gsize)(found - closed) + strlen(component) - 1 : 0;
}

static char *below(const char *path, gsize ancestor)
{
    return g_strdup(path[ancestor] ? path + ancestor + 1 : ".");
}

static bool place_under_expected(Folder *folder, gsize root)
{
    if (root == 0)
        return false;
    g_autofree char *subdir = below(folder->path, root);
    if (folder->path[root])
        folder->suite = g_strndup(subdir, strcspn(subdir, "/"));
    g_autofree char *project = g_strndup(folder->path, root - strlen("expected"));
    g_autofree char *srcdir = g_strconcat(project, "testsuite", nullptr);
    g_autofree char *sources = g_build_filename(srcdir, subdir, nullptr);
    folder->srcdir = is_folder(sources) ? g_steal_pointer(&srcdir) : g_strndup(folder->path, root);
    folder->subdir = g_steal_pointer(&subdir);
    return true;
}

// Debug information holds the working directory, and gas's tests expect it to end in gas/testsuite.
static char *last_two_names(const char *path)
{
    const char *last = strrchr(path, '/');
    const char *before = memrchr(path, '/', (size_t)(last - path));
    return g_strdup((before ? before : last) + 1);
}

static Folder *folder_new(const char *path)
{
    Folder *folder = g_new0(Folder, 1);
    folder->path = g_strdup(path);
    gsize expected = ancestor_length(path, "expected"), root = ancestor_length(path, "testsuite");
    if (expected < root || !place_under_expected(folder, expected)) {
        folder->srcdir = root ? g_strndup(path, root) : g_path_get_dirname(path);
        folder->subdir = root ? below(path, root) : g_path_get_basename(path);
        folder->workplace = root ? last_two_names(folder->srcdir) : nullptr;
    }
    folder->sources = g_build_filename(folder->srcdir, folder->subdir, nullptr);
    folder->label =
        strcmp(folder->subdir, ".") == 0 ? g_path_get_basename(path) : g_strdup(folder->subdir);
    return folder;
}

static void folder_free(gpointer data)
{
    Folder *folder = data;
    g_free(folder->path);
    g_free(folder->srcdir);
    g_free(folder->subdir);
    g_free(folder->sources);
    g_free(folder->label);
    g_free(folder->suite);
    g_free(folder->workplace);
    g_free(folder);
}

char *folder_locate(const Folder *folder, const char *name, bool *found)
{
    const char *places[] = {g_path_is_absolute(name) ? "/" : folder->path, folder->sources};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_build_filename(places[i], name, nullptr);
        bool exists = access(path, F_OK) == 0;
        if (found)
            *found = exists;
        if (exists)
            return g_steal_pointer(&path);
    }
    return g_build_filename(places[0], name, nullptr);
}

static void test_file_free(gpointer data)
{
    TestFile *file = data;
    g_free(file->path);
    g_free(file->stem);
    g_free(file->name);
    g_strfreev(file->aliases);
    g_strfreev(file->pattern_files);
    g_free(file);
}

static void add_pattern_file(GPtrArray *paths, const Folder *folder, const char *name)
{
    if (!name || !*name)
        return;
    g_autofree char *expanded =
        expand_file_name(name, &(Scope){.srcdir = folder->srcdir, .subdir = folder->subdir});
    char *path = folder_locate(folder, expanded, nullptr), *real = realpath(path, nullptr);
    g_ptr_array_add(paths, real ? real : path);
    if (real)
        g_free(path);
}

static GStrv list_pattern_files(const Folder *folder, const Directives *test)
{
    const Value named[] = {test->dump, test->map, test->error_output, test->warning_output,
                           test->run_output};
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        add_pattern_file(paths, folder, named[i].text);
    for (guint i = 0; i < test->also_dumps->len; i++)
        add_pattern_file(paths, folder, g_array_index(test->also_dumps, Dump, i).file);
    if (paths->len == 0)
        return nullptr;
    g_ptr_array_add(paths, nullptr);
    return (GStrv)g_ptr_array_steal(paths, nullptr);
}

char *test_variant_name(const char *name, const char *as_flags)
{
    return g_strchomp(g_strjoin(" ", name, as_flags, nullptr));
}

static void read_header(TestFile *file)
{
    g_autoptr(GBytes) text = text_read(file->path, nullptr);
    g_autoptr(Directives) test = text ? directives_parse(file->path, text, nullptr) : nullptr;
    file->has_header = !test || test->count > 0;
    file->name = test && value_is_set(test->name)
                     ? g_strdup(test->name.text)
                     : g_strconcat(file->folder->label, "/", file->stem, nullptr);
    guint variants = test && test->as_lines->len > 1 ? test->as_lines->len : 0;
    file->aliases = variants > 0 ? g_new0(char *, variants + 1) : nullptr;
    for (guint i = 0; i < variants; i++)
        file->aliases[i] =
            test_variant_name(file->name, g_array_index(test->as_lines, Value, i).text);
    Goals goals;
    if (test && goals_derive(&goals, file->path, test, nullptr)) {
        file->tools = goals.tools;
        file->pattern_files = list_pattern_files(file->folder, test);
    }
}

static const Folder *intern_folder(Catalog *catalog, const char *shown, GError **error)
{
    g_autofree char *path = realpath(shown, nullptr);
    if (!path) {
        error_in_input(error, "%s: %s", shown, g_strerror(errno));
        return nullptr;
    }
    Folder *folder = g_hash_table_lookup(catalog->folders, path);
    if (!folder) {
        folder = folder_new(path);
        g_hash_table_insert(catalog->folders, folder->path, folder);
    }
    return folder;
}

static void add_file(Catalog *catalog, const Folder *folder, const char *path, bool suite_named)
{
    g_autofree char *stem = g_path_get_basename(path);
    if (!g_hash_table_add(catalog->seen, g_build_filename(folder->path, stem, nullptr)))
        return;
    if (g_str_has_suffix(stem, ".d"))
        *strrchr(stem, '.') = '\0';
    TestFile *file = g_new(TestFile, 1);
    *file = (TestFile){.folder = folder,
                       .path = g_strdup(path),
                       .stem = g_steal_pointer(&stem),
                       .suite_named = suite_named};
    read_header(file);
    g_ptr_array_add(catalog->files, file);
}

// Adds the .d files in the folder PATH, and puts the paths of its folders into SUBFOLDERS.
static bool add_files_in(Catalog *catalog, const Folder *folder, const char *path, bool suite_named,
                         GPtrArray *subfolders, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, error);
    if (!listing)
        return false;
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (name[0] != '.')
            g_ptr_array_add(entries, g_build_filename(path, name, nullptr));
    }
    g_ptr_array_sort(entries, text_compare_pointers);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        if (is_folder(entry))
            g_ptr_array_add(subfolders, g_strdup(entry));
        else if (g_str_has_suffix(entry, ".d"))
            add_file(catalog, folder, entry, suite_named);
    }
    return true;
}

static bool add_tree(Catalog *catalog, const char *path, bool suite_named, GError **error)
{
    const Folder *folder = intern_folder(catalog, path, error);
    if (!folder)
        return false;
    // A link may lead back to a folder above.
    if (!g_hash_table_add(catalog->seen, g_strdup(folder->path)))
        return true;
    g_autoptr(GPtrArray) subfolders = g_ptr_array_new_with_free_func(g_free);
    bool added = add_files_in(catalog, folder, path, suite_named, subfolders, error);
    for (guint i = 0; added && i < subfolders->len; i++)
        added = add_tree(catalog, subfolders->pdata[i], suite_named, error);
    return added;
}

bool catalog_add_neighbours(Catalog *catalog, const char *path, GError **error)
{
    const Folder *folder = intern_folder(catalog, path, error);
    g_autoptr(GPtrArray) subfolders = g_ptr_array_new_with_free_func(g_free);
    return folder && add_files_in(catalog, folder, path, true, subfolders, error);
}

static bool add_operand(Catalog *catalog, const char *path, GError **error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return error_in_input(error, "%s: %s", path, g_strerror(errno));
    bool is_tree = S_ISDIR(status.st_mode);
    g_autofree char *shown = is_tree ? g_strdup(path) : g_path_get_dirname(path);
    const Folder *folder = intern_folder(catalog, shown, error);
    if (!folder)
        return false;
    if (is_tree)
        return add_tree(catalog, path, folder->suite != nullptr, error);
    if (!S_ISREG(status.st_mode))
        return error_in_input(error, "%s: not a regular file", path);
    catalog->from_folders = false;
    add_file(catalog, folder, path, true);
    return true;
}

static bool is_among(const TestFile *file, GHashTable *paths)
{
    g_autofree char *real = realpath(file->path, nullptr);
    return real && g_hash_table_contains(paths, real);
}

bool test_file_uses(const TestFile *file, GHashTable *paths)
{
    for (guint i = 0; file->pattern_files && file->pattern_files[i]; i++) {
        if (g_hash_table_contains(paths, file->pattern_files[i]))
            return true;
    }
    return is_among(file, paths);
}

// A .d file without a header that a test names in "#dump:" holds patterns, and is no test itself.
static void drop_pattern_files(Catalog *catalog)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *files = catalog->files;
    for (guint i = 0; i < files->len; i++) {
        const TestFile *file = files->pdata[i];
        for (guint j = 0; file->pattern_files && file->pattern_files[j]; j++)
            g_hash_table_add(named, file->pattern_files[j]);
    }
    for (guint i = files->len; i-- > 0;) {
        const TestFile *file = files->pdata[i];
        if (!file->has_header && is_among(file, named))
            g_ptr_array_remove_index(files, i);
    }
}

Catalog *catalog_new(char *const *paths, GError **error)
{
    g_autoptr(Catalog) catalog = g_new(Catalog, 1);
    *catalog = (Catalog){g_ptr_array_new_with_free_func(test_file_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, folder_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr), true};
    for (guint i = 0; paths[i]; i++) {
        if (!add_operand(catalog, paths[i], error))
            return nullptr;
    }
    drop_pattern_files(catalog);
    return g_steal_pointer(&catalog);
}

void catalog_free(Catalog *catalog)
{
    g_ptr_array_unref(catalog->files);
    g_hash_table_unref(catalog->folders);
    g_hash_table_unref(catalog->seen);
    g_free(catalog);
}
