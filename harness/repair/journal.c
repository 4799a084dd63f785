#include "repair/journal.h"

#include "match/text.h"
#include "repair/ledger.h"

#include <string.h>

// Strings are bytes, since neither names nor output need be UTF-8.
#define OBSERVATION_TYPE "(yybuayayayayaayaay)"
#define FILE_TYPE "(aybbayaya" OBSERVATION_TYPE ")"
#define JOURNAL_TYPE "(baaya" FILE_TYPE "aays)"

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
        g_variant_builder_add(&list, "(yybu^ay^ay^ay@ay@aay@aay)", each->round, comparison->kind,
                              each->matched, comparison->line, each->who,
                              each->veto ? each->veto : "",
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
        g_variant_new("(b@aaya" FILE_TYPE "@aays)", update->repeats, refusals, &files,
                      g_variant_new_bytestring_array((const char *const *)update->refused->pdata,
                                                     update->refused->len),
                      signature));
    return g_file_set_contents_full(path, g_variant_get_data(journal),
                                    (gssize)g_variant_get_size(journal),
                                    G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

typedef struct {
    Update *update;
    const char *saved_root, *root;
    GHashTable *failing; // saved paths, or nullptr to take every file
    JournalChooser choose;
    gpointer data;
    guint index;
} Loader;

static JournalRole role_of(const Loader *loader, const char *who)
{
    const char *target = g_strrstr(who, " on ");
    g_autofree char *test = g_strndup(who, target ? (gsize)(target - who) : strlen(who));
    return loader->choose ? loader->choose(loader->index, test, loader->data) : JOURNAL_WANTED;
}

static GVariant *open_journal(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, error);
    if (!file)
        return nullptr;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(GVariant) journal =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(JOURNAL_TYPE), bytes, false));
    const char *found = nullptr;
    g_variant_get_child(journal, 4, "&s", &found);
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

static void unpack_observation(const Loader *loader, WatchedFile *file, GVariant *packed)
{
    Observation seen = {};
    guint8 round = 0, kind = 0;
    gboolean matched = false;
    g_autoptr(GVariant) output = nullptr;
    g_autofree const char **renames = nullptr, **machine_paths = nullptr;
    g_variant_get(packed, "(yybu^&ay^&ay^&ay@ay^a&ay^a&ay)", &round, &kind, &matched,
                  &seen.comparison.line, &seen.who, &seen.veto, &seen.comparison.message, &output,
                  &renames, &machine_paths);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(output);
    JournalRole role = role_of(loader, seen.who);
    if ((role == JOURNAL_IGNORED && !matched) || (role != JOURNAL_WANTED && round == ROUND_REPEAT))
        return;
    seen.round = role == JOURNAL_WANTED ? round : MAX(round, ROUND_SHARERS);
    seen.veto = *seen.veto ? seen.veto : nullptr;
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
        unpack_observation(loader, file, each);
    }
}

static bool unpack_journal(const Loader *loader, const char *path, GError **error)
{
    g_autoptr(GVariant) journal = open_journal(path, error);
    if (!journal)
        return false;
    gboolean repeats = false;
    g_autofree const char **refusals = nullptr, **refused = nullptr;
    g_autoptr(GVariantIter) files = nullptr;
    g_variant_get(journal, "(b^a&aya" FILE_TYPE "^a&ays)", &repeats, &refusals, &files, &refused,
                  nullptr);
    loader->update->repeats |= repeats;
    for (guint i = 0; refusals[i] && refused[i]; i++) {
        if (role_of(loader, refused[i]) != JOURNAL_WANTED)
            continue;
        g_ptr_array_add(loader->update->refusals, move_paths(loader, refusals[i]));
        g_ptr_array_add(loader->update->refused, g_strdup(refused[i]));
    }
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
                  const char *root, JournalChooser choose, gpointer data, GError **error)
{
    g_autoptr(GHashTable) failing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; journals[i]; i++) {
        if (!note_failing(failing, journals[i], error))
            return false;
    }
    for (guint i = 0; journals[i]; i++) {
        if (!unpack_journal(&(Loader){update, saved_root, root, failing, choose, data, i},
                            journals[i], error))
            return false;
    }
    return true;
}
