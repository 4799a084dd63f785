#include "sweep/bisect.h"

#include "match/text.h"
#include "sweep/git.h"
#include "sweep/roster.h"

// The search for some regressions, all on one target. With none, it is for a failed build.
typedef struct {
    Farm *farm;
    Checkout *checkout;
    const Tour *old;
    guint target;
    GHashTable *skipped; // commits that tell nothing, since they do not build or run
    GPtrArray *culprits; // texts, in the order found
    GHashTable *rosters; // for each of them
} Search;

// What is known of the commits: the first bad one is BAD or before it, and after all of GOOD.
typedef struct Bounds Bounds;
struct Bounds {
    const char *bad, *good;
    const Bounds *wider; // with the other good commits
};

// Returns the commits that may be the first bad one, with the best to try first.
static GStrv list_suspects(const Search *search, const Bounds *bounds, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "rev-list", "--bisect-all", bounds->bad, "--not", nullptr);
    for (const Bounds *each = bounds; each; each = each->wider)
        g_strv_builder_add(words, each->good);
    g_strv_builder_add(words, "--");
    g_auto(GStrv) arguments = g_strv_builder_end(words);
    g_autofree char *text = git_text(search->checkout->root, (const char *const *)arguments, error);
    GStrv suspects = text ? g_strsplit(text, "\n", -1) : nullptr;
    for (char **line = suspects; line && *line; line++)
        (*line)[strcspn(*line, " ")] = '\0';
    return suspects;
}

static void blame(Search *search, char *const *suspects, const GPtrArray *regressions)
{
    g_autoptr(GString) title =
        g_string_new(suspects[1] ? "First bad commit, one of these, since some do not build or run:"
                                 : "First bad commit:");
    for (char *const *commit = suspects; *commit; commit++) {
        g_autofree char *text = git_describe(search->checkout->root, *commit);
        g_string_append_printf(title, "%s%s", suspects[1] ? "\n    " : " ", text);
    }
    Roster *roster = g_hash_table_lookup(search->rosters, title->str);
    if (!roster) {
        char *own = g_strdup(title->str);
        g_ptr_array_add(search->culprits, own);
        g_hash_table_insert(search->rosters, own, roster = roster_new());
    }
    const char *target = farm_target(search->farm, search->target);
    if (regressions->len == 0)
        roster_add(roster, "PASS -> FAIL: build", target);
    for (guint i = 0; i < regressions->len; i++) {
        g_autofree char *text = difference_describe(regressions->pdata[i], true);
        roster_add(roster, text, target);
    }
}

// Puts each of REGRESSIONS in SHOWN or ABSENT, by what COMMIT does. Sets BUILDS.
static bool try_commit(Search *search, const char *commit, const GPtrArray *regressions,
                       GPtrArray *shown, GPtrArray *absent, bool *builds, GError **error)
{
    g_autoptr(Snapshot) snapshot = snapshot_of_commit(search->checkout, commit, error);
    if (!snapshot)
        return false;
    g_autofree char *title = g_strdup_printf("Trying %.10s", commit);
    g_autoptr(Tour) tour = tour_new(search->old->count, snapshot, title);
    const Visit *visit = &tour->visits[search->target];
    tour->visits[search->target].is_wanted = true;
    for (guint i = 0; i < regressions->len; i++)
        difference_want(regressions->pdata[i], tour);
    if (!farm_run(search->farm, tour, error))
        return false;
    if (visit->build.end == BUILD_TROUBLE)
        return match_fail(error, "%s", visit->build.message);
    *builds = visit->build.end == BUILD_DONE;
    if (regressions->len > 0 && (!*builds || visit_trouble(visit))) {
        g_hash_table_add(search->skipped, g_strdup(commit));
        return true;
    }
    g_autoptr(GHashTable) seen = differences_still_worse(regressions, search->old, tour);
    for (guint i = 0; i < regressions->len; i++)
        g_ptr_array_add(g_hash_table_contains(seen, regressions->pdata[i]) ? shown : absent,
                        regressions->pdata[i]);
    return true;
}

// One run of a commit serves all the regressions, which part ways when it shows only some.
static bool narrow(Search *search, const Bounds *bounds, const GPtrArray *regressions,
                   GError **error)
{
    g_auto(GStrv) suspects = list_suspects(search, bounds, error);
    if (!suspects)
        return false;
    for (char **commit = suspects; *commit; commit++) {
        if (strcmp(*commit, bounds->bad) == 0 || g_hash_table_contains(search->skipped, *commit))
            continue;
        g_autoptr(GPtrArray) shown = g_ptr_array_new();
        g_autoptr(GPtrArray) absent = g_ptr_array_new();
        bool builds = false;
        if (!try_commit(search, *commit, regressions, shown, absent, &builds, error))
            return false;
        Bounds earlier = {*commit, bounds->good, bounds->wider},
               later = {bounds->bad, *commit, bounds};
        if (regressions->len == 0)
            return narrow(search, builds ? &later : &earlier, regressions, error);
        if (shown->len + absent->len > 0)
            return (shown->len == 0 || narrow(search, &earlier, shown, error)) &&
                   (absent->len == 0 || narrow(search, &later, absent, error));
    }
    if (!*suspects)
        return match_fail(error, "git finds no commit to try before %s", bounds->bad);
    blame(search, suspects, regressions);
    return true;
}

// Takes out of LEFT the regressions of the target that has most, and their like on other targets.
static GPtrArray *take_next_target(GPtrArray *left, guint target_count, guint *target)
{
    g_assert(target_count > 0);
    g_autofree guint *counts = g_new0(guint, target_count);
    *target = ((const Difference *)left->pdata[0])->target;
    for (guint i = 0; i < left->len; i++) {
        guint own = ((const Difference *)left->pdata[i])->target;
        if (++counts[own] > counts[*target])
            *target = own;
    }
    GPtrArray *taken = g_ptr_array_new();
    g_autoptr(GHashTable) covered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < left->len; i++) {
        if (((const Difference *)left->pdata[i])->target == *target) {
            g_ptr_array_add(taken, left->pdata[i]);
            g_hash_table_add(covered, difference_describe(left->pdata[i], true));
        }
    }
    for (guint i = left->len; i-- > 0;) {
        g_autofree char *text = difference_describe(left->pdata[i], true);
        if (g_hash_table_contains(covered, text))
            g_ptr_array_remove_index(left, i);
    }
    return taken;
}

static bool search_all(Search *search, const Bounds *bounds, const Tour *new,
                       const GPtrArray *differences, GError **error)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    g_autoptr(GHashTable) messages = g_hash_table_new(g_str_hash, g_str_equal);
    for (search->target = 0; search->target < new->count; search->target++) {
        const Build *build = &new->visits[search->target].build;
        if (search->old->visits[search->target].build.end == BUILD_DONE && build->message &&
            g_hash_table_add(messages, build->message) && !narrow(search, bounds, left, error))
            return false;
    }
    for (guint i = 0; i < differences->len; i++) {
        if (difference_is_worse(differences->pdata[i]))
            g_ptr_array_add(left, differences->pdata[i]);
    }
    while (left->len > 0) {
        g_autoptr(GPtrArray) regressions = take_next_target(left, new->count, &search->target);
        g_hash_table_remove_all(search->skipped);
        if (!narrow(search, bounds, regressions, error))
            return false;
    }
    return true;
}

bool bisect_regressions(Farm *farm, Checkout *checkout, const char *good, const char *bad,
                        const Tour *old, const Tour *new, const GPtrArray *differences,
                        GError **error)
{
    g_autoptr(GHashTable) skipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GPtrArray) culprits = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) rosters =
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, (GDestroyNotify)roster_free);
    Search search = {farm, checkout, old, 0, skipped, culprits, rosters};
    bool is_done = search_all(&search, &(Bounds){bad, good, nullptr}, new, differences, error);
    if (culprits->len > 0)
        putchar('\n');
    for (guint i = 0; i < culprits->len; i++)
        roster_print(g_hash_table_lookup(rosters, culprits->pdata[i]), STYLE_BAD,
                     culprits->pdata[i], true);
    return is_done;
}
