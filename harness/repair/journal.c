#include "repair/journal.h"

#include "match/text.h"
#include "repair/ledger.h"

#include <string.h>

// Strings are bytes, since neither names nor output need be UTF-8.
#define OBSERVATION_TYPE "(yybuayayayaayaay)"
#define FILE_TYPE "(aybbayaya" OBSERVATION_TYPE ")"
#define JOURNAL_TYPE "(baaya" FILE_TYPE "s)"

// It comes last, so that a file cut short lacks it.
static const char signature[] = "dotd " PACKAGE_VERSION " journal";

static GVariant *pack_bytes(GBytes *bytes)
{
    return bytes ? g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, true)
                 : g_variant_new_array(G_VARIANT_TYPE_BYTE, nullptr, 0);
}

static GVariant *pack_strings(const char *const *strings)
{
    return g_variant_new_bytestring_array(strings, strings ? -1 : 0);
}

static GVariant *pack_file(const WatchedFile *file)
{
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a" OBSERVATION_TYPE));
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = file->observations->pdata[i];
        const Comparison *comparison = &each->comparison;
        g_variant_builder_add(&list, "(yybu^ay^ay@ay@aay@aay)", each->round, comparison->kind,
                              each->matched, comparison->line, each->who,
                              comparison->message ? comparison->message : "",
                              pack_bytes(comparison->output), pack_strings(comparison->renames),
                              pack_strings((const char *const *)each->machine_paths));
    }
    return g_variant_new("(^aybb^ay@aya" OBSERVATION_TYPE ")", file->path, file->failing,
                         file->missing, file->obstacle ? file->obstacle : "",
                         pack_bytes(file->text), &list);
}

bool journal_save(const Update *update, const char *path, GError **error)
{
    GVariantBuilder files;
    g_variant_builder_init(&files, G_VARIANT_TYPE("a" FILE_TYPE));
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node))
        g_variant_builder_add_value(&files, pack_file(g_tree_node_value(node)));
    GVariant *refusals = g_variant_new_bytestring_array(
        (const char *const *)update->refusals->pdata, update->refusals->len);
    g_autoptr(GVariant) journal = g_variant_ref_sink(
        g_variant_new("(b@aaya" FILE_TYPE "s)", update->repeats, refusals, &files, signature));
    return g_file_set_contents_full(path, g_variant_get_data(journal),
                                    (gssize)g_variant_get_size(journal),
                                    G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

typedef struct {
    Update *update;
    const char *saved_root, *root;
    GHashTable *failing; // saved paths, or nullptr to take every file
} Loader;

static GVariant *open_journal(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, error);
    if (!file)
        return nullptr;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(GVariant) journal =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(JOURNAL_TYPE), bytes, false));
    const char *found = nullptr;
    g_variant_get_child(journal, 3, "&s", &found);
    if (strcmp(found, signature) == 0)
        return g_steal_pointer(&journal);
    match_fail(error, "%s is not a whole file of outputs saved by this version of dotd", path);
    return nullptr;
}

static char *move_paths(const Loader *loader, const char *text)
{
    GString *moved = g_string_new(text);
    if (loader->saved_root) {
        g_autofree char *from = g_strconcat(loader->saved_root, "/", nullptr);
        g_autofree char *to = g_strconcat(loader->root, "/", nullptr);
        g_string_replace(moved, from, to, 0);
    }
    return g_string_free(moved, false);
}

static void unpack_observation(WatchedFile *file, GVariant *packed)
{
    Observation seen = {};
    guint8 round = 0, kind = 0;
    gboolean matched = false;
    g_autoptr(GVariant) output = nullptr;
    g_autofree const char **renames = nullptr, **machine_paths = nullptr;
    g_variant_get(packed, "(yybu^&ay^&ay@ay^a&ay^a&ay)", &round, &kind, &matched,
                  &seen.comparison.line, &seen.who, &seen.comparison.message, &output, &renames,
                  &machine_paths);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(output);
    seen.round = round;
    seen.matched = matched;
    seen.machine_paths = (GStrv)machine_paths;
    seen.comparison.kind = kind;
    seen.comparison.output = bytes;
    seen.comparison.renames = renames[0] ? renames : nullptr;
    ledger_add(file, &seen);
}

static void unpack_file(const Loader *loader, GVariant *packed)
{
    const char *saved_path = nullptr, *obstacle = nullptr;
    gboolean missing = false;
    g_autoptr(GVariant) text = nullptr, observations = nullptr;
    g_variant_get(packed, "(^&aybb^&ay@ay@*)", &saved_path, nullptr, &missing, &obstacle, &text,
                  &observations);
    if (loader->failing && !g_hash_table_contains(loader->failing, saved_path))
        return;
    g_autofree char *path = move_paths(loader, saved_path);
    WatchedFile *file = ledger_find(loader->update->files, path);
    if (*obstacle)
        ledger_obstruct(file, nullptr, obstacle);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(text);
    for (gsize i = 0; i < g_variant_n_children(observations); i++) {
        g_autoptr(GVariant) each = g_variant_get_child_value(observations, i);
        if (i == 0)
            ledger_note_text(file, bytes, missing);
        unpack_observation(file, each);
    }
}

static bool unpack_journal(const Loader *loader, const char *path, GError **error)
{
    g_autoptr(GVariant) journal = open_journal(path, error);
    if (!journal)
        return false;
    gboolean repeats = false;
    g_autofree const char **refusals = nullptr;
    g_autoptr(GVariantIter) files = nullptr;
    g_variant_get(journal, "(b^a&aya" FILE_TYPE "s)", &repeats, &refusals, &files, nullptr);
    loader->update->repeats |= repeats;
    for (guint i = 0; refusals[i]; i++)
        g_ptr_array_add(loader->update->refusals, move_paths(loader, refusals[i]));
    for (GVariant *file = nullptr; g_variant_iter_loop(files, "@*", &file);)
        unpack_file(loader, file);
    return true;
}

bool journal_add(Update *update, const char *path, GError **error)
{
    return unpack_journal(&(Loader){.update = update}, path, error);
}

static bool note_failing(GHashTable *paths, const char *journal_path, GError **error)
{
    g_autoptr(GVariant) journal = open_journal(journal_path, error);
    if (!journal)
        return false;
    g_autoptr(GVariantIter) files = nullptr;
    g_variant_get_child(journal, 2, "a" FILE_TYPE, &files);
    const char *path = nullptr;
    for (gboolean failing = false; g_variant_iter_next(files, "(^&aybb***)", &path, &failing,
                                                       nullptr, nullptr, nullptr, nullptr);) {
        if (failing)
            g_hash_table_add(paths, g_strdup(path));
    }
    return true;
}

bool journal_load(Update *update, const char *const *journals, const char *saved_root,
                  const char *root, GError **error)
{
    g_autoptr(GHashTable) failing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; journals[i]; i++) {
        if (!note_failing(failing, journals[i], error))
            return false;
    }
    for (guint i = 0; journals[i]; i++) {
        if (!unpack_journal(&(Loader){update, saved_root, root, failing}, journals[i], error))
            return false;
    }
    return true;
}
