#include "sweep/reach.h"

#include "match/text.h"

const char *const suite_names[SUITE_COUNT] = {"gas", "binutils", "ld"};

guint suite_of(const char *path)
{
    Span folder = {path, strcspn(path, "/")};
    guint suite = 0;
    while (suite < SUITE_COUNT && !span_is(folder, suite_names[suite]))
        suite++;
    return suite;
}

// A suite leaves its folder by a path with "../" in it. Where that starts from is not known, so
// what follows the last "../" is tried from the top and from the suite's tool. A place is a file,
// or a folder with a "/" at its end.
typedef struct {
    const Snapshot *snapshot;
    const char *tool;
    GHashTable *known;
    GPtrArray *places;
} Search;

// Returns the index of the first file whose path is not before PLACE.
static guint first_from(const Snapshot *snapshot, const char *place)
{
    guint low = 0, high = snapshot->files->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (strcmp(snapshot_file(snapshot, middle)->path, place) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool place_has(const char *place, const char *path)
{
    return g_str_has_suffix(place, "/") ? g_str_has_prefix(path, place) : strcmp(path, place) == 0;
}

static const SourceFile *file_in(const Snapshot *snapshot, const char *place, guint index)
{
    const SourceFile *file =
        index < snapshot->files->len ? snapshot_file(snapshot, index) : nullptr;
    return file && !file->is_unused && place_has(place, file->path) ? file : nullptr;
}

static void add_place(Search *search, char *place)
{
    if (g_hash_table_contains(search->known, place)) {
        g_free(place);
        return;
    }
    g_hash_table_add(search->known, place);
    g_ptr_array_add(search->places, place);
}

static void follow(Search *search, const char *path)
{
    const Snapshot *snapshot = search->snapshot;
    g_autofree char *folder =
        g_str_has_suffix(path, "/") ? g_strdup(path) : g_strconcat(path, "/", nullptr);
    g_autofree char *script = g_strconcat(folder, "configure", nullptr);
    // "../ld/" is the build tree's folder, whose files count as tools.
    if (file_in(snapshot, folder, first_from(snapshot, folder)) && !snapshot_find(snapshot, script))
        add_place(search, g_steal_pointer(&folder));
    // A test's file brings its neighbours, which it may include, and the name may be a stem.
    else if (source_is_test(path))
        add_place(search, g_strndup(path, (gsize)(strrchr(path, '/') + 1 - path)));
    else if (snapshot_find(snapshot, path))
        add_place(search, g_strdup(path));
}

static void scan(Search *search, Span text)
{
    const char *end = text.bytes + text.length;
    for (const char *at = text.bytes;
         at < end && (at = memmem(at, (size_t)(end - at), "../", 3));) {
        const char *start = at += strlen("../");
        while (at < end && *at && (g_ascii_isalnum(*at) || strchr("_-+./", *at)) &&
               !span_has_prefix((Span){at, (gsize)(end - at)}, "../"))
            at++;
        if (at == start)
            continue;
        g_autofree char *path = g_strndup(start, (gsize)(at - start));
        g_autofree char *in_tool = g_strconcat(search->tool, "/", path, nullptr);
        follow(search, path);
        follow(search, in_tool);
    }
}

static char *find_places(const Work *work, const Snapshot *snapshot, guint suite, GError **error)
{
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) scanned = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    Search search = {snapshot, suite_names[suite], known, places};
    add_place(&search, g_strconcat(search.tool, "/testsuite/", nullptr));
    for (guint i = 0; i < places->len; i++) {
        const char *place = places->pdata[i];
        const SourceFile *file;
        for (guint j = first_from(snapshot, place); (file = file_in(snapshot, place, j)); j++) {
            if (!source_is_test(file->path) || strstr(file->path, "/ChangeLog") ||
                !g_hash_table_add(scanned, (gpointer)file))
                continue;
            g_autofree char *path = g_build_filename(work->source, file->path, nullptr);
            g_autoptr(GBytes) text = content_read(path, file->mode, error);
            if (!text)
                return nullptr;
            scan(&search, span_of_bytes(text));
        }
    }
    g_ptr_array_add(places, nullptr);
    return g_strjoinv("\n", (char **)places->pdata);
}

// The places depend on the text of the tests, and on the names of the other files.
static char *record_of(const Work *work, const Snapshot *snapshot, guint suite)
{
    g_autofree char *key = key_of(snapshot->layout_key, suite_names[suite]);
    return work_record(work, key, ".reach");
}

static GStrv load_places(const char *record)
{
    g_autofree char *text = nullptr;
    if (!work_has_record(record) || !g_file_get_contents(record, &text, nullptr, nullptr) || !*text)
        return nullptr;
    return g_strsplit(text, "\n", -1);
}

char *reach_key(const Work *work, const Snapshot *snapshot, guint suite, bool is_copied,
                GError **error)
{
    g_autofree char *record = record_of(work, snapshot, suite);
    g_auto(GStrv) places = load_places(record);
    if (!places) {
        g_autofree char *text = is_copied ? find_places(work, snapshot, suite, error) : nullptr;
        if (!text || !g_file_set_contents(record, text, -1, error))
            return nullptr;
        places = g_strsplit(text, "\n", -1);
    }
    g_autofree bool *is_read = g_new0(bool, snapshot->files->len);
    for (char **place = places; *place; place++) {
        for (guint i = first_from(snapshot, *place); file_in(snapshot, *place, i); i++)
            is_read[i] = true;
    }
    GChecksum *key = key_new();
    for (guint i = 0; i < snapshot->files->len; i++) {
        if (is_read[i])
            source_file_add_to_key(snapshot_file(snapshot, i), key);
    }
    return key_finish(key);
}

bool reach_has(const Work *work, const Snapshot *snapshot, guint suite, const char *path)
{
    g_autofree char *record = record_of(work, snapshot, suite);
    g_auto(GStrv) places = load_places(record);
    for (char **place = places; place && *place; place++) {
        if (place_has(*place, path))
            return true;
    }
    return false;
}
