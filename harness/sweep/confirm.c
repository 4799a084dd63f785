#include "sweep/confirm.h"

#include "match/text.h"

// A second run that goes wrong proves nothing either way.
static bool run_soundly(Farm *farm, Tour *tour, GError **error)
{
    if (!farm_run(farm, tour, error))
        return false;
    for (guint i = 0; i < tour->count; i++) {
        const Visit *visit = &tour->visits[i];
        const char *problem = visit_trouble(visit) ? visit_trouble(visit) : visit->build.message;
        if (problem)
            return match_fail(error, "%s: the second run failed: %s", farm_target(farm, i),
                              problem);
    }
    return true;
}

static Tour *tour_for(const GPtrArray *differences, const Tour *like, const char *title)
{
    Tour *tour = tour_new(like->count, like->snapshot, title);
    tour->is_reference = like->is_reference;
    tour->is_repeat = true;
    for (guint i = 0; i < differences->len; i++)
        difference_want(differences->pdata[i], tour);
    return tour;
}

static bool is_new_pass(const Difference *difference)
{
    return !difference->old && difference->new && difference->new->outcome == OUTCOME_PASS;
}

static bool try_old_tools(Farm *farm, const Tour *old, const Tour *new,
                          const GPtrArray *differences, GError **error)
{
    if (strcmp(old->snapshot->layout_key, new->snapshot->layout_key) == 0)
        return true;
    g_autoptr(GPtrArray) doubtful = g_ptr_array_new();
    for (guint i = 0; i < differences->len; i++) {
        Difference *each = differences->pdata[i];
        if (!is_new_pass(each))
            continue;
        each->passes_anyway = strcmp(old->visits[each->target].build.tools,
                                     new->visits[each->target].build.tools) == 0;
        if (!each->passes_anyway)
            g_ptr_array_add(doubtful, each);
    }
    if (doubtful->len == 0)
        return true;
    g_autoptr(Snapshot) mixed = snapshot_mix(old->snapshot, new->snapshot);
    g_autoptr(Tour) tour = tour_for(doubtful, old, "New tests, old tools");
    tour->snapshot = mixed;
    tour->is_repeat = false;
    if (!farm_run(farm, tour, error))
        return false;
    g_autoptr(GHashTable) passing = differences_repeated(doubtful, old, tour);
    for (guint i = 0; i < doubtful->len; i++)
        ((Difference *)doubtful->pdata[i])->passes_anyway =
            g_hash_table_contains(passing, doubtful->pdata[i]);
    return true;
}

// Returns those of DIFFERENCES that do not repeat. The new side comes last, so that its trees are
// left for the user to look at.
static GPtrArray *repeat(Farm *farm, const Tour *old, const Tour *new, const GPtrArray *differences,
                         bool is_first, GError **error)
{
    g_autoptr(Tour) before = tour_for(differences, old, "Old side again");
    g_autoptr(Tour) after = tour_for(differences, new, "New side again");
    if (!run_soundly(farm, before, error) ||
        (is_first && !try_old_tools(farm, old, new, differences, error)) ||
        !run_soundly(farm, after, error))
        return nullptr;
    g_autoptr(GHashTable) repeated = differences_repeated(differences, before, after);
    GPtrArray *rest = g_ptr_array_new();
    for (guint i = 0; i < differences->len; i++) {
        Difference *each = differences->pdata[i];
        if (g_hash_table_contains(repeated, each))
            continue;
        each->is_flaky = !after->visits[each->target].runs[each->suite].files;
        each->needs_whole_suite = true;
        if (!each->is_flaky)
            g_ptr_array_add(rest, each);
    }
    return rest;
}

// An .exp file may depend on those before it, so only a whole suite can clear a change.
bool confirm_differences(Farm *farm, const Tour *old, const Tour *new, GPtrArray *differences,
                         GError **error)
{
    if (differences->len == 0)
        return true;
    g_autoptr(GPtrArray) unsure = repeat(farm, old, new, differences, true, error);
    if (!unsure || unsure->len == 0)
        return unsure != nullptr;
    g_autoptr(GPtrArray) none = repeat(farm, old, new, unsure, false, error);
    return none != nullptr;
}
