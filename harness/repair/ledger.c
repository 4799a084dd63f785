#include "repair/ledger.h"

#include "repair/store.h"

#include <string.h>

static void observation_free(gpointer pointer)
{
    Observation *observation = pointer;
    g_bytes_unref(observation->comparison.output);
    g_free((gpointer)observation->comparison.message);
    g_strfreev((GStrv)observation->comparison.renames);
    g_strfreev(observation->machine_paths);
    g_free(observation->who);
    g_free(observation->veto);
    g_free(observation);
}

static void file_free(gpointer pointer)
{
    WatchedFile *file = pointer;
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

GTree *ledger_new(void)
{
    return g_tree_new_full(compare_paths, nullptr, nullptr, file_free);
}

WatchedFile *ledger_find(GTree *files, const char *path)
{
    g_autofree char *real_path = store_real_path(path);
    WatchedFile *file = g_tree_lookup(files, real_path);
    if (!file) {
        file = g_new0(WatchedFile, 1);
        file->path = g_steal_pointer(&real_path);
        file->observations = g_ptr_array_new_with_free_func(observation_free);
        g_tree_insert(files, file->path, file);
    }
    return file;
}

void ledger_note_text(WatchedFile *file, GBytes *text, bool missing)
{
    if (!file->text) {
        file->text = g_bytes_ref(text);
        file->missing = missing;
    } else if (!g_bytes_equal(file->text, text)) {
        ledger_obstruct(file, nullptr, "it was edited during the run");
    }
}

void ledger_add(WatchedFile *file, const Observation *observation)
{
    // A test that was not asked for, and fails whatever the file says, has no say in it.
    if (observation->veto && observation->round >= ROUND_SHARERS)
        return;
    Observation *copy = g_memdup2(observation, sizeof *observation);
    copy->comparison.path = file->path;
    copy->comparison.text = file->text;
    g_bytes_ref(copy->comparison.output);
    copy->comparison.message = g_strdup(copy->comparison.message);
    copy->comparison.renames = (const char *const *)g_strdupv((GStrv)copy->comparison.renames);
    copy->who = g_strdup(copy->who);
    copy->veto = g_strdup(copy->veto);
    copy->machine_paths = g_strdupv(copy->machine_paths);
    g_ptr_array_add(file->observations, copy);
    file->failing |= copy->round == ROUND_SELECTED && !copy->matched;
}

// Of several reasons the same one is kept, in whatever order the tests finish.
void ledger_obstruct(WatchedFile *file, const char *who, const char *why)
{
    g_autofree char *obstacle = who ? g_strdup_printf("%s: %s", who, why) : g_strdup(why);
    if (file->obstacle && strcmp(file->obstacle, obstacle) <= 0)
        return;
    g_free(file->obstacle);
    file->obstacle = g_steal_pointer(&obstacle);
}

static int compare_tests(const Observation *a, const Observation *b)
{
    int order = strcmp(a->who, b->who);
    if (order == 0)
        order = (int)a->comparison.kind - (int)b->comparison.kind;
    return order ? order : (int)a->comparison.line - (int)b->comparison.line;
}

static int compare_observations(gconstpointer left, gconstpointer right)
{
    const Observation *a = *(Observation *const *)left;
    const Observation *b = *(Observation *const *)right;
    return a->round != b->round ? a->round - b->round : compare_tests(a, b);
}

const Observation *ledger_pair(WatchedFile *file)
{
    // The sort is stable, so two comparisons by one test stay in their order in both runs.
    g_ptr_array_sort(file->observations, compare_observations);
    Observation **all = (Observation **)file->observations->pdata;
    guint count = file->observations->len;
    const Observation *single = nullptr;
    for (guint i = 0, next = 0; i < count && all[i]->round == ROUND_SELECTED; i++) {
        while (next < count &&
               (all[next]->round != ROUND_REPEAT || compare_tests(all[next], all[i]) < 0))
            next++;
        all[i]->again =
            next < count && compare_tests(all[next], all[i]) == 0 ? all[next++] : nullptr;
        if (!single && !all[i]->matched && !all[i]->veto && !all[i]->again)
            single = all[i];
    }
    return single;
}
