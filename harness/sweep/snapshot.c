#include "sweep/snapshot.h"

#include "exec/process.h"
#include "match/text.h"
#include "report/filter.h"
#include "sweep/git.h"

#include <errno.h>

#define VERSION_FILE "bfd/version.h"

bool path_has_suffix(const char *path, const char *suffixes)
{
    size_t length = strlen(path);
    for (const char *suffix = suffixes; *suffix; suffix += strspn(suffix, " ")) {
        size_t size = strcspn(suffix, " ");
        if (size <= length && memcmp(path + length - size, suffix, size) == 0)
            return true;
        suffix += size;
    }
    return false;
}

bool matches_any(const char *const *globs, const char *name)
{
    return filter_matches((char *const *)globs, name);
}

const char *path_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

mode_t source_mode(const struct stat *status)
{
    return S_ISLNK(status->st_mode) ? S_IFLNK : S_IFREG | (status->st_mode & S_IXUSR ? 0755 : 0644);
}

bool source_is_test(const char *path)
{
    return strstr(path, "/testsuite/") != nullptr;
}

// Some of a suite's helpers are compiled with the tools.
bool source_is_for_make(const char *path)
{
    return !source_is_test(path) || path_has_suffix(path, ".c .h");
}

bool source_is_for_configure(const char *path)
{
    const char *name = path_base_name(path);
    if (source_is_test(path) || path_has_suffix(name, "~ .orig .rej .ac .texi"))
        return false;
    return strcmp(name, "configure") == 0 || g_str_has_prefix(name, "configure.") ||
           g_str_has_prefix(name, "config.") || g_str_has_prefix(name, "Makefile.in") ||
           g_str_has_prefix(path, "config/m") || strcmp(name, "development.sh") == 0 ||
           strcmp(name, "ltmain.sh") == 0;
}

// The top level builds only the folders that it finds.
static bool is_unused(const char *path)
{
    static const char *const folders[] = {
        "gdb/",          "gdbserver/", "gdbsupport/", "gnulib/", "libbacktrace/", "readline/",
        "libdecnumber/", "sim/",       "gold/",       "elfcpp/", "gprof/",        "gprofng/"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (g_str_has_prefix(path, folders[i]))
            return true;
    }
    return false;
}

static Snapshot *snapshot_new(void)
{
    Snapshot *snapshot = g_new0(Snapshot, 1);
    snapshot->files = g_array_new(false, false, sizeof(SourceFile));
    snapshot->index = g_hash_table_new(g_str_hash, g_str_equal);
    snapshot->strings = g_string_chunk_new(65536);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot)
{
    g_array_unref(snapshot->files);
    g_hash_table_unref(snapshot->index);
    g_string_chunk_free(snapshot->strings);
    g_free(snapshot->configure_key);
    g_free(snapshot->build_key);
    g_free(snapshot->layout_key);
    g_free(snapshot);
}

static void add_file(Snapshot *snapshot, const char *path, const char *digest, mode_t mode)
{
    SourceFile file = {g_string_chunk_insert(snapshot->strings, path),
                       g_string_chunk_insert(snapshot->strings, digest), mode, is_unused(path)};
    g_array_append_val(snapshot->files, file);
}

const SourceFile *snapshot_find(const Snapshot *snapshot, const char *path)
{
    return g_hash_table_lookup(snapshot->index, path);
}

void source_file_add_to_key(const SourceFile *file, GChecksum *key)
{
    key_add(key, file->path);
    key_add(key, file->digest);
    g_checksum_update(key, (const guchar *)&file->mode, sizeof file->mode);
}

static gint compare_files(gconstpointer left, gconstpointer right)
{
    return strcmp(((const SourceFile *)left)->path, ((const SourceFile *)right)->path);
}

static Snapshot *finish(Snapshot *snapshot)
{
    g_array_sort(snapshot->files, compare_files);
    GChecksum *configure = key_new(), *build = key_new(), *layout = key_new();
    g_autoptr(GHashTable) headers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < snapshot->files->len; i++) {
        const SourceFile *file = snapshot_file(snapshot, i);
        g_hash_table_insert(snapshot->index, (gpointer)file->path, (gpointer)file);
        if (file->is_unused)
            continue;
        bool is_test = source_is_test(file->path);
        if (source_is_for_make(file->path))
            source_file_add_to_key(file, build);
        if (is_test)
            source_file_add_to_key(file, layout);
        else
            key_add(layout, file->path);
        if (source_is_for_configure(file->path))
            source_file_add_to_key(file, configure);
        // make does not notice a new header that hides another of its name.
        if (!is_test && path_has_suffix(file->path, ".h") &&
            !g_hash_table_add(headers, (gpointer)path_base_name(file->path)))
            key_add(configure, file->path);
    }
    snapshot->configure_key = key_finish(configure);
    snapshot->build_key = key_finish(build);
    snapshot->layout_key = key_finish(layout);
    return snapshot;
}

static const char *hold(Checkout *checkout, GBytes *content)
{
    const char *digest = digest_of_bytes(checkout->digests, content);
    g_hash_table_insert(checkout->held, (gpointer)digest, g_bytes_ref(content));
    return digest;
}

// Every tool holds BFD's date, which changes daily. A work folder keeps the first that it met, or
// no two days' tools would be equal.
static const char *hold_with_one_date(Checkout *checkout, GBytes *content, GError **error)
{
    Span span = span_of_bytes(content);
    g_autoptr(GString) text = g_string_new_len(span.bytes, (gssize)span.length);
    const char *name = "#define BFD_VERSION_DATE ", *line = strstr(text->str, name);
    if (!line)
        return hold(checkout, content);
    const char *date = line + strlen(name);
    gssize start = date - text->str, length = (gssize)strspn(date, G_CSET_DIGITS);
    g_autofree char *path = work_record(checkout->work, "date", "");
    g_autofree char *first = nullptr;
    if (g_file_get_contents(path, &first, nullptr, nullptr) && *first)
        g_string_insert(g_string_erase(text, start, length), start, first);
    else if (!g_file_set_contents(path, date, length, error))
        return nullptr;
    g_autoptr(GBytes) dated = g_bytes_new(text->str, text->len);
    return hold(checkout, dated);
}

typedef struct {
    Checkout *checkout;
    const Snapshot *base;
    Snapshot *snapshot;
    GError *error;
} Capture;

static bool is_build_tree(const char *folder)
{
    g_autofree char *status = g_build_filename(folder, "config.status", nullptr);
    g_autofree char *script = g_build_filename(folder, "configure", nullptr);
    return g_file_test(status, G_FILE_TEST_EXISTS) && !g_file_test(script, G_FILE_TEST_EXISTS);
}

static bool capture_file(const char *path, const struct stat *status, gpointer data)
{
    Capture *capture = data;
    Checkout *checkout = capture->checkout;
    g_autofree char *whole = g_strconcat(checkout->root, "/", path, nullptr);
    if (capture->error || strcmp(path, ".git") == 0)
        return false;
    if (!S_ISREG(status->st_mode) && !S_ISLNK(status->st_mode))
        return S_ISDIR(status->st_mode) && !is_build_tree(whole);
    const char *digest = digest_of_file(checkout->digests, whole, status, &capture->error);
    const SourceFile *before = capture->base ? snapshot_find(capture->base, path) : nullptr;
    bool is_changed = digest && capture->base && !is_unused(path) &&
                      !(before && strcmp(before->digest, digest) == 0);
    bool has_date = strcmp(path, VERSION_FILE) == 0;
    if (digest && (is_changed || has_date)) {
        g_autoptr(GBytes) content = content_read(whole, status->st_mode, &capture->error);
        digest = !content   ? nullptr
                 : has_date ? hold_with_one_date(checkout, content, &capture->error)
                            : hold(checkout, content);
    }
    if (digest)
        add_file(capture->snapshot, path, digest, source_mode(status));
    return false;
}

// Whether PATH is below a folder of the top level that is a build tree. FOLDER and ANSWER keep the
// last one asked about.
static bool is_in_build_tree(const char *root, const char *path, GString *folder, bool *answer)
{
    const char *slash = strchr(path, '/');
    if (!slash)
        return false;
    if (folder->len == 0 || !g_str_has_prefix(path, folder->str)) {
        g_string_append_len(g_string_truncate(folder, 0), path, slash + 1 - path);
        g_autofree char *whole = g_build_filename(root, folder->str, nullptr);
        *answer = is_build_tree(whole);
    }
    return *answer;
}

static bool capture_listed(Capture *capture, GError **error)
{
    const char *root = capture->checkout->root;
    g_autoptr(GBytes) list = git_run(
        root, GIT_WORDS("ls-files", "-z", "--cached", "--others", "--exclude-standard"), error);
    if (!list)
        return false;
    g_autoptr(GString) folder = g_string_new(nullptr);
    bool in_build_tree = false;
    const char *previous = "";
    for (const char *path = process_text(list); *path; previous = path, path += strlen(path) + 1) {
        // A file with a conflict is listed for each of its sides.
        if (strcmp(path, previous) == 0 || is_in_build_tree(root, path, folder, &in_build_tree))
            continue;
        g_autofree char *whole = g_strconcat(root, "/", path, nullptr);
        struct stat status;
        if (lstat(whole, &status) == 0)
            capture_file(path, &status, capture);
        else if (errno != ENOENT && errno != ENOTDIR)
            return file_fail(error, "look at", whole);
    }
    return true;
}

Snapshot *snapshot_of_files(Checkout *checkout, const Snapshot *base, GError **error)
{
    g_autoptr(Snapshot) snapshot = snapshot_new();
    Capture capture = {checkout, base, snapshot, nullptr};
    bool is_listed = checkout->has_git ? capture_listed(&capture, error)
                                       : folder_walk(checkout->root, capture_file, &capture, error);
    if (capture.error) {
        g_propagate_error(is_listed ? error : nullptr, capture.error);
        return nullptr;
    }
    return is_listed ? finish(g_steal_pointer(&snapshot)) : nullptr;
}

Snapshot *snapshot_of_commit(Checkout *checkout, const char *commit, GError **error)
{
    g_autoptr(GBytes) list = git_run(checkout->root, GIT_WORDS("ls-tree", "-rz", commit), error);
    if (!list)
        return nullptr;
    g_autoptr(Snapshot) snapshot = snapshot_new();
    // Each line is "MODE TYPE ID", a tab and the path.
    for (const char *line = process_text(list); *line; line += strlen(line) + 1) {
        char *rest;
        mode_t mode = (mode_t)g_ascii_strtoull(line, &rest, 8);
        const char *tab = strchr(rest, '\t');
        if (!tab || !g_str_has_prefix(rest, " blob "))
            continue;
        rest += strlen(" blob ");
        g_autofree char *id = g_strndup(rest, (gsize)(tab - rest));
        const char *digest = id;
        if (strcmp(tab + 1, VERSION_FILE) == 0) {
            g_autoptr(GBytes) text =
                git_run(checkout->root, GIT_WORDS("cat-file", "blob", id), error);
            if (!text || !(digest = hold_with_one_date(checkout, text, error)))
                return nullptr;
        }
        add_file(snapshot, tab + 1, digest, mode);
    }
    return finish(g_steal_pointer(&snapshot));
}

static void add_part(Snapshot *mixed, const Snapshot *from, bool tests)
{
    for (guint i = 0; i < from->files->len; i++) {
        const SourceFile *file = snapshot_file(from, i);
        if (source_is_test(file->path) == tests)
            add_file(mixed, file->path, file->digest, file->mode);
    }
}

Snapshot *snapshot_mix(const Snapshot *tools, const Snapshot *tests)
{
    Snapshot *mixed = snapshot_new();
    add_part(mixed, tools, false);
    add_part(mixed, tests, true);
    return finish(mixed);
}

GPtrArray *snapshot_changes(const Snapshot *snapshot, const Snapshot *other)
{
    GPtrArray *changes = g_ptr_array_new();
    for (guint i = 0; i < snapshot->files->len; i++) {
        const SourceFile *file = snapshot_file(snapshot, i);
        const SourceFile *before = snapshot_find(other, file->path);
        if (!before || before->mode != file->mode || strcmp(before->digest, file->digest) != 0)
            g_ptr_array_add(changes, (gpointer)file);
    }
    return changes;
}
