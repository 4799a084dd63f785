#include "repair/update.h"

#include "repair/patch.h"
#include "repair/repair.h"
#include "repair/reword.h"
#include "repair/store.h"

#include <string.h>

typedef struct {
    Comparison comparison; // owns its output, message and renames; the rest is the file's
    char *who;
    GStrv machine_paths;
    bool matched;
} Observation;

typedef struct {
    char *path;   // the real one
    GBytes *text; // as first seen; empty if missing
    bool missing;
    bool failing;
    char *obstacle; // why the file must be left alone, or nullptr
    GPtrArray *observations;
} File;

struct Update {
    UpdateOptions options;
    GMutex lock;
    GTree *files;        // real path to File
    GPtrArray *refusals; // lines of the summary
    GPtrArray *changes;
};

static void observation_free(gpointer pointer)
{
    Observation *observation = pointer;
    g_bytes_unref(observation->comparison.output);
    g_free((gpointer)observation->comparison.message);
    g_strfreev((GStrv)observation->comparison.renames);
    g_strfreev(observation->machine_paths);
    g_free(observation->who);
    g_free(observation);
}

static void file_free(gpointer pointer)
{
    File *file = pointer;
    g_ptr_array_unref(file->observations);
    g_bytes_unref(file->text);
    g_free(file->obstacle);
    g_free(file->path);
    g_free(file);
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer)
{
    return strcmp(a, b);
}

Update *update_new(const UpdateOptions *options)
{
    Update *update = g_new0(Update, 1);
    update->options = *options;
    g_mutex_init(&update->lock);
    update->files = g_tree_new_full(compare_paths, nullptr, nullptr, file_free);
    update->refusals = g_ptr_array_new_with_free_func(g_free);
    update->changes = g_ptr_array_new_with_free_func(g_free);
    return update;
}

void update_free(Update *update)
{
    g_tree_unref(update->files);
    g_ptr_array_unref(update->refusals);
    g_ptr_array_unref(update->changes);
    g_mutex_clear(&update->lock);
    g_free(update);
}

static File *find_file(Update *update, const char *path)
{
    g_autofree char *real_path = store_real_path(path);
    File *file = g_tree_lookup(update->files, real_path);
    if (!file) {
        file = g_new0(File, 1);
        file->path = g_steal_pointer(&real_path);
        file->observations = g_ptr_array_new_with_free_func(observation_free);
        g_tree_insert(update->files, file->path, file);
    }
    return file;
}

// Of several reasons the same one is kept, in whatever order the tests finish.
static void obstruct(File *file, const char *who, const char *why)
{
    g_autofree char *obstacle = who ? g_strdup_printf("%s: %s", who, why) : g_strdup(why);
    if (file->obstacle && strcmp(file->obstacle, obstacle) <= 0)
        return;
    g_free(file->obstacle);
    file->obstacle = g_steal_pointer(&obstacle);
}

void update_observe(Update *update, const Comparison *comparison, const char *who, const char *veto,
                    const char *const *machine_paths)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) text =
        comparison->text ? g_bytes_ref(comparison->text) : text_read(comparison->path, &error);
    bool empty = !text || g_bytes_get_size(text) == 0;
    bool missing = empty && !g_file_test(comparison->path, G_FILE_TEST_EXISTS);
    if (missing && update->options.record)
        g_clear_error(&error);
    if (!text)
        text = g_bytes_new(nullptr, 0);

    Observation *observation = g_new0(Observation, 1);
    Comparison *copy = &observation->comparison;
    *copy = (Comparison){comparison->kind,
                         comparison->path,
                         text,
                         g_bytes_ref(comparison->output),
                         g_strdup(comparison->message),
                         (const char *const *)g_strdupv((GStrv)comparison->renames)};
    observation->who = g_strdup(who);
    observation->machine_paths = g_strdupv((GStrv)machine_paths);
    observation->matched = !error && !missing && comparison_verdict(copy, &error) == MATCH_YES;

    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    File *file = find_file(update, comparison->path);
    if (!file->text) {
        file->text = g_bytes_ref(text);
        file->missing = missing;
    } else if (!g_bytes_equal(file->text, text)) {
        obstruct(file, nullptr, "it was edited during the run");
    }
    copy->path = file->path;
    copy->text = file->text;
    g_ptr_array_add(file->observations, observation);
    file->failing |= !observation->matched;
    if (error)
        obstruct(file, nullptr, error->message);
    else if (veto && !observation->matched)
        obstruct(file, who, veto);
}

void update_refuse(Update *update, const char *path, const char *who, const char *why)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    g_ptr_array_add(update->refusals, g_strdup_printf("%s: not recorded: %s", who, why));
    if (path)
        obstruct(find_file(update, path), who, why);
}

GStrv update_failing_paths(Update *update)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        const File *file = g_tree_node_value(node);
        if (file->failing)
            g_strv_builder_add(paths, file->path);
    }
    return g_strv_builder_end(paths);
}

static bool is_satisfied(const Observation *observation, const Draft *draft)
{
    Comparison comparison = observation->comparison;
    if (draft->text == comparison.text)
        return observation->matched;
    g_autofree char *message = comparison.kind == COMPARISON_LINES
                                   ? nullptr
                                   : reword_message_for(&comparison, draft->text);
    comparison.text = draft->text;
    comparison.message = message ? message : comparison.message;
    return comparison_verdict(&comparison, nullptr) == MATCH_YES;
}

static int compare_observations(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Observation *const *)a)->who, (*(Observation *const *)b)->who);
}

// Repairs for the first failure of each kind. The result must then hold for everyone.
static bool repair_file(const Update *update, File *file, Draft *draft, GError **error)
{
    const Observation *served[COMPARISON_WARNING + 1] = {};
    const Observation *last = nullptr;
    g_ptr_array_sort(file->observations, compare_observations);
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = file->observations->pdata[i];
        const Comparison *comparison = &each->comparison;
        const char *const *paths = (const char *const *)each->machine_paths;
        if (each->matched || served[comparison->kind])
            continue;
        last = served[comparison->kind] = each;
        if (comparison->kind == COMPARISON_LINES
                ? !repair_lines(draft, comparison, paths, update->options.record, error)
                : !reword_message(draft, comparison, paths, error))
            return false;
    }
    for (guint i = 0; last && i < file->observations->len; i++) {
        const Observation *each = file->observations->pdata[i];
        const Observation *rival = served[each->comparison.kind];
        if (each != last && !is_satisfied(each, draft))
            return match_fail(error, "'%s' and '%s' disagree about it", (rival ? rival : last)->who,
                              each->who);
    }
    return true;
}

static bool update_file(Update *update, File *file, const char *shown, FILE *patch, GError **error)
{
    if (file->obstacle)
        return match_fail(error, "%s", file->obstacle);
    g_autoptr(Draft) draft = draft_new(file->text);
    if (!repair_file(update, file, draft, error))
        return false;
    GBytes *old = file->missing ? nullptr : file->text;
    if (update->options.dry_run) {
        g_autoptr(GString) text = g_string_new(nullptr);
        g_autofree char *name = store_patch_name(file->path);
        patch_append(text, name, old, draft);
        fwrite(text->str, 1, text->len, patch);
    } else if (!store_replace(file->path, old, draft->text, error)) {
        return false;
    }
    g_autofree char *summary = patch_summary(old, draft);
    const char *verb = update->options.dry_run ? "would update" : "updated";
    g_ptr_array_add(update->changes, g_strdup_printf("%s %s: %s", verb, shown, summary));
    return true;
}

guint update_apply(Update *update, FILE *patch)
{
    guint before = update->changes->len;
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        File *file = g_tree_node_value(node);
        if (!file->failing)
            continue;
        g_autoptr(GError) error = nullptr;
        g_autofree char *shown = store_shown_path(file->path);
        if (!update_file(update, file, shown, patch, &error))
            g_ptr_array_add(update->refusals,
                            g_strdup_printf("%s: not updated: %s", shown, error->message));
    }
    g_tree_remove_all(update->files);
    g_ptr_array_sort(update->refusals, text_compare_pointers);
    return update->changes->len - before;
}

bool update_summarize(const Update *update, FILE *stream)
{
    char *const *refusals = (char *const *)update->refusals->pdata;
    for (guint i = 0; i < update->refusals->len; i++) {
        if (i == 0 || strcmp(refusals[i], refusals[i - 1]) != 0)
            fprintf(stream, "%s\n", refusals[i]);
    }
    for (guint i = 0; i < update->changes->len; i++)
        fprintf(stream, "%s\n", (const char *)update->changes->pdata[i]);
    if (update->changes->len == 0)
        fputs("no expectation changed\n", stream);
    return update->refusals->len == 0;
}
