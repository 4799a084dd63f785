#include "sweep/regenerate.h"

#include "match/text.h"
#include "repair/journal.h"

// The outputs of one suite on one target.
typedef struct {
    GHashTable *wanted, *ignored; // the names of tests
} Source;

typedef struct {
    Farm *farm;
    const Tour *old, *new;
    const GPtrArray *differences;
    GPtrArray *journals; // of paths
    GPtrArray *sources;  // a Source for each
} Collection;

static void source_free(gpointer item)
{
    Source *source = item;
    g_hash_table_unref(source->wanted);
    g_hash_table_unref(source->ignored);
    g_free(source);
}

static GHashTable *failing_names(const ResultSet *set)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; set && i < set->suites->len; i++) {
        const Suite *suite = set->suites->pdata[i];
        for (guint j = 0; j < suite->entries->len; j++) {
            const Entry *entry = suite_entry(suite, j);
            if (outcome_kind(entry->outcome) == KIND_FAILURE)
                g_hash_table_add(names, (gpointer)entry->name);
        }
    }
    return names;
}

static Source *source_new(const Collection *collection, guint target, guint suite)
{
    const ResultSet *results = collection->new->visits[target].runs[suite].results;
    Source *source = g_new(Source, 1);
    source->wanted = failing_names(collection->old ? nullptr : results);
    source->ignored = failing_names(collection->old ? results : nullptr);
    for (guint i = 0; i < collection->differences->len; i++) {
        const Difference *each = collection->differences->pdata[i];
        if (each->target == target && each->suite == suite && each->new &&
            difference_is_worse(each) && outcome_kind(each->new->outcome) == KIND_FAILURE)
            g_hash_table_add(source->wanted, (gpointer)each->new->name);
    }
    return source;
}

static JournalRole choose(guint index, const char *test, gpointer data)
{
    const Source *source = ((const Collection *)data)->sources->pdata[index];
    return g_hash_table_contains(source->wanted, test)    ? JOURNAL_WANTED
           : g_hash_table_contains(source->ignored, test) ? JOURNAL_IGNORED
                                                          : JOURNAL_COUNTED;
}

// Returns a bit for each suite with a test to repair.
static guint failing_suites(const Collection *collection)
{
    guint suites = 0;
    for (guint target = 0; target < collection->new->count; target++) {
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            Source *source = source_new(collection, target, suite);
            if (g_hash_table_size(source->wanted) > 0)
                suites |= 1U << suite;
            source_free(source);
        }
    }
    return suites;
}

// Those that pass are asked too, since a repair must not break them.
static bool collect(Collection *collection, guint suites, GError **error)
{
    const Tour *new = collection->new;
    g_autoptr(Tour) tour = tour_new(new->count, new->snapshot, "Collecting outputs");
    tour->saves_outputs = true;
    for (guint target = 0; target < new->count; target++) {
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            if (suites & new->visits[target].build.suites & (1U << suite))
                tour_want(tour, target, suite, nullptr);
        }
    }
    if (!farm_run(collection->farm, tour, error))
        return false;
    for (guint target = 0; target < new->count; target++) {
        const Visit *visit = &tour->visits[target];
        const char *problem = visit_trouble(visit) ? visit_trouble(visit) : visit->build.message;
        if (problem)
            return match_fail(error, "nothing was updated, for want of the outputs of %s: %s",
                              farm_target(collection->farm, target), problem);
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            if (!visit->runs[suite].stem)
                continue;
            g_ptr_array_add(collection->journals, g_strdup(visit->runs[suite].stem));
            g_ptr_array_add(collection->sources, source_new(collection, target, suite));
        }
    }
    return true;
}

static Update *load(Collection *collection, const SweepRequest *request, GError **error)
{
    const Checkout *checkout = farm_checkout(collection->farm);
    g_autoptr(Update) update = update_new(&(UpdateOptions){.dry_run = request->dry_run});
    g_ptr_array_add(collection->journals, nullptr);
    bool is_loaded =
        journal_load(update, (const char *const *)collection->journals->pdata,
                     checkout->work->source, checkout->root, choose, collection, error);
    g_ptr_array_set_size(collection->journals, (gint)collection->journals->len - 1);
    return is_loaded ? g_steal_pointer(&update) : nullptr;
}

// Returns a bit for each suite that may read a file which UPDATE would repair.
static guint sharing_suites(const Collection *collection, Update *update)
{
    const Checkout *checkout = farm_checkout(collection->farm);
    g_auto(GStrv) paths = update_failing_paths(update);
    guint suites = 0;
    for (char **path = paths; *path; path++) {
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            if (g_str_has_prefix(*path, checkout->root) &&
                reach_has(checkout->work, collection->new->snapshot, suite,
                          *path + strlen(checkout->root) + 1))
                suites |= 1U << suite;
        }
    }
    return suites;
}

static bool has_all_targets(const Collection *collection)
{
    for (guint i = 0; i < collection->new->count; i++) {
        const Visit *visit = &collection->new->visits[i];
        bool built_before = !collection->old || collection->old->visits[i].build.end == BUILD_DONE;
        if (visit_trouble(visit) || (visit->build.end == BUILD_FAILED && built_before)) {
            fprintf(stderr, "Nothing is updated, since a repair could not be checked on %s.\n",
                    farm_target(collection->farm, i));
            return false;
        }
    }
    return true;
}

bool regenerate(Farm *farm, const SweepRequest *request, const Tour *old, const Tour *new,
                const GPtrArray *differences, Regeneration *outcome, GError **error)
{
    g_autoptr(GPtrArray) journals = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(source_free);
    Collection collection = {farm, old, new, differences, journals, sources};
    guint suites = failing_suites(&collection);
    *outcome = (Regeneration){.is_complete = true, .is_blocked = !has_all_targets(&collection)};
    if (outcome->is_blocked)
        return true;
    if (suites == 0) {
        fputs(
            old ? "There is nothing to update: no test fails that passed before. If the change is "
                  "committed, name its base with --against.\n\n"
                : "There is nothing to update: no test fails.\n\n",
            request->dry_run ? stderr : stdout);
        return true;
    }
    g_autoptr(Update) update = nullptr;
    for (guint collected = 0; suites != 0;
         suites = sharing_suites(&collection, update) & ~collected) {
        g_clear_pointer(&update, update_free);
        if (!collect(&collection, suites, error) || !(update = load(&collection, request, error)))
            return false;
        collected |= suites;
    }
    outcome->changed = update_apply(update, stdout);
    outcome->is_complete = update_summarize(update, request->dry_run ? stderr : stdout);
    return true;
}
