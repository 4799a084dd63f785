#include "runtest/select/index.h"

#include "replay/trace.h"
#include "runtest/request.h"
#include "runtest/select/digest.h"

#include <sys/stat.h>
#include <unistd.h>

// The key, the .exp file, and the three parts.
#define ENTRY "(tay" INPUTS TCL_STATE_CHANGES CENSUS_EVENTS ")"
enum {
    ENTRY_KEY,
    ENTRY_PATH,
    ENTRY_INPUTS,
    ENTRY_CHANGES,
    ENTRY_EVENTS,
};

constexpr time_t LIFETIME = (time_t)30 * 24 * 60 * 60; // of an index that is not written again

static struct {
    char *path;
    GPtrArray *stored, *used; // of entries
    GHashTable *by_key;       // the stored ones
    GHashTable *visited;      // paths of .exp files
    const char *first_path, *current_path;
    guint last_file;
    guint64 key;
    bool has_news;
} shelf;

// The first pass runs the tests' own Tcl, and the later ones do not, so each has its index.
static char *choose_path(void)
{
    guint64 digest = digest_text(request.pass == PASS_REHEARSE, request.root);
    for (guint i = 0; i < request.arguments->len; i++)
        digest = digest_text(digest, request.arguments->pdata[i]);
    return g_strdup_printf("%s/dotd/index/%016" G_GINT64_MODIFIER "x", g_get_user_cache_dir(),
                           digest);
}

static void load(void)
{
    shelf.path = choose_path();
    shelf.stored = g_ptr_array_new();
    shelf.used = g_ptr_array_new();
    shelf.by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
    shelf.visited = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GMappedFile) file = g_mapped_file_new(shelf.path, false, nullptr);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : g_bytes_new(nullptr, 0);
    g_autoptr(GVariant) whole =
        g_variant_new_from_bytes(G_VARIANT_TYPE("(ta" ENTRY ")"), bytes, false);
    g_autoptr(GVariant) entries = nullptr;
    guint64 digest;
    g_variant_get(whole, "(t@a" ENTRY ")", &digest, &entries);
    if (digest != digest_bytes(0, g_variant_get_data(entries), g_variant_get_size(entries)))
        return;
    GVariantIter each;
    g_variant_iter_init(&each, entries);
    for (GVariant *entry; (entry = g_variant_iter_next_value(&each));) {
        g_ptr_array_add(shelf.stored, entry);
        guint64 *key = g_new(guint64, 1);
        g_variant_get_child(entry, ENTRY_KEY, "t", key);
        g_hash_table_insert(shelf.by_key, key, entry);
    }
}

bool index_repeat(Tcl_Interp *interp, Census *census, const char *path, guint file)
{
    if (!shelf.path)
        load();
    shelf.current_path = g_intern_string(path);
    g_hash_table_add(shelf.visited, (gpointer)shelf.current_path);
    // A file that really ran, or the set-up of another board, may have changed anything.
    if (!shelf.first_path || file != shelf.last_file + 1 || shelf.current_path == shelf.first_path)
        tcl_state_refresh(interp);
    shelf.first_path = shelf.first_path ? shelf.first_path : shelf.current_path;
    shelf.last_file = file;
    const guint64 parts[] = {tcl_state_digest(), census_digest(census),
                             inputs_digest_of("/proc/self/exe")};
    shelf.key = digest_text(digest_bytes(0, parts, sizeof parts), path);

    GVariant *entry = g_hash_table_lookup(shelf.by_key, &shelf.key);
    g_autoptr(GVariant) inputs = entry ? g_variant_get_child_value(entry, ENTRY_INPUTS) : nullptr;
    if (!entry || !inputs_are_unchanged(inputs)) {
        trace("rehearsed: %s", path);
        tcl_state_watch(interp);
        inputs_watch(interp);
        return false;
    }
    g_autoptr(GVariant) changes = g_variant_get_child_value(entry, ENTRY_CHANGES);
    g_autoptr(GVariant) events = g_variant_get_child_value(entry, ENTRY_EVENTS);
    tcl_state_apply(interp, changes);
    census_repeat(census, events);
    g_ptr_array_add(shelf.used, entry);
    return true;
}

void index_add(Tcl_Interp *interp, Census *census)
{
    // Only the later passes run tests that may read what another file left behind.
    g_autoptr(GVariant) inputs = inputs_take(request.pass != PASS_REHEARSE);
    g_autoptr(GVariant) changes = tcl_state_take_changes(interp);
    g_autoptr(GVariant) events = census_take_events(census);
    if (!inputs || !changes)
        return;
    GVariant *parts[] = {g_variant_new_uint64(shelf.key),
                         g_variant_new_bytestring(shelf.current_path), inputs, changes, events};
    g_ptr_array_add(shelf.used,
                    g_variant_ref_sink(g_variant_new_tuple(parts, G_N_ELEMENTS(parts))));
    shelf.has_news = true;
}

static void remove_old_indexes(const char *folder)
{
    g_autoptr(GDir) list = g_dir_open(folder, 0, nullptr);
    for (const char *name; list && (name = g_dir_read_name(list));) {
        g_autofree char *path = g_build_filename(folder, name, nullptr);
        struct stat status;
        if (lstat(path, &status) == 0 && status.st_mtime < time(nullptr) - LIFETIME)
            unlink(path);
    }
}

void index_save(void)
{
    if (!shelf.has_news)
        return;
    shelf.has_news = false;
    for (guint i = 0; i < shelf.stored->len; i++) {
        const char *path;
        g_variant_get_child(shelf.stored->pdata[i], ENTRY_PATH, "^&ay", &path);
        if (!g_hash_table_contains(shelf.visited, path))
            g_ptr_array_add(shelf.used, shelf.stored->pdata[i]);
    }
    GVariant *entries =
        g_variant_new_array(G_VARIANT_TYPE(ENTRY), (GVariant **)shelf.used->pdata, shelf.used->len);
    g_autoptr(GVariant) whole = g_variant_ref_sink(g_variant_new(
        "(t@a" ENTRY ")", digest_bytes(0, g_variant_get_data(entries), g_variant_get_size(entries)),
        entries));
    // Without a place for it, the next run only takes as long as this one.
    g_autofree char *folder = g_path_get_dirname(shelf.path);
    g_mkdir_with_parents(folder, 0700);
    remove_old_indexes(folder);
    g_file_set_contents_full(shelf.path, g_variant_get_data(whole),
                             (gssize)g_variant_get_size(whole), G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, nullptr);
}
