#include "sweep/differences.h"

#include "report/changes.h"
#include "report/pairing.h"

static void difference_free(gpointer item)
{
    Difference *difference = item;
    g_free(difference->name);
    g_free(difference->test_key);
    g_free(difference->key);
    g_free(difference);
}

static const char *word_for(const Difference *difference, bool is_new)
{
    const Entry *entry = is_new ? difference->new : difference->old;
    if (difference->notice && difference->is_new_notice == is_new)
        return notice_word(difference->notice->kind);
    return entry ? outcome_name(entry->outcome) : "absent";
}

typedef struct {
    GPtrArray *found;
    Difference place;
} Finder;

static void add(Finder *finder, Difference difference, const char *name)
{
    difference.name = g_strdup(name);
    difference.test_key = g_strdup_printf("%u\n%u\n%s\n%s", difference.target, difference.suite,
                                          difference.group->leaf, name);
    difference.key = g_strjoin("\n", difference.test_key, word_for(&difference, false),
                               word_for(&difference, true), nullptr);
    g_ptr_array_add(finder->found, g_memdup2(&difference, sizeof difference));
}

static void add_pair(const Entry *old, const Entry *new, const char *name, gpointer data)
{
    Finder *finder = data;
    Difference difference = finder->place;
    difference.old = old;
    difference.new = new;
    difference.group = new ? new->group : old->group;
    add(finder, difference, name);
}

static void add_notices(Finder *finder, const Suite *suite, const Suite *other, bool is_new)
{
    g_autoptr(GPtrArray) notices = suite ? pairing_extra_notices(suite, other) : nullptr;
    for (guint i = 0; notices && i < notices->len; i++) {
        Difference difference = finder->place;
        difference.notice = notices->pdata[i];
        difference.is_new_notice = is_new;
        difference.group = difference.notice->group;
        g_autofree char *gist = notice_gist(difference.notice);
        add(finder, difference, gist);
    }
}

static void compare_suites(Finder *finder, const Suite *old, const Suite *new)
{
    finder->place.new_suite = new;
    pairing_find_differences(old, new, false, add_pair, finder);
    add_notices(finder, new, old, true);
    add_notices(finder, old, new, false);
}

static const Suite *counterpart(const ResultSet *set, const Suite *suite)
{
    return set ? result_set_find(set, suite->tool, suite->triplet, suite->board) : nullptr;
}

static void compare_sets(Finder *finder, const ResultSet *old, const ResultSet *new)
{
    for (guint i = 0; new && i < new->suites->len; i++)
        compare_suites(finder, counterpart(old, new->suites->pdata[i]), new->suites->pdata[i]);
    for (guint i = 0; old && i < old->suites->len; i++) {
        if (!counterpart(new, old->suites->pdata[i]))
            compare_suites(finder, old->suites->pdata[i], nullptr);
    }
}

GPtrArray *differences_find(const Tour *old, const Tour *new)
{
    Finder finder = {g_ptr_array_new_with_free_func(difference_free), {}};
    for (guint target = 0; target < new->count; target++) {
        const Visit *before = &old->visits[target], *after = &new->visits[target];
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            finder.place = (Difference){.target = target, .suite = suite};
            if (visit_has_answer(before, suite) && visit_has_answer(after, suite))
                compare_sets(&finder, before->runs[suite].results, after->runs[suite].results);
        }
    }
    return finder.found;
}

static GHashTable *find_again(const GPtrArray *candidates, const Tour *old, const Tour *new,
                              bool by_test)
{
    g_autoptr(GPtrArray) again = differences_find(old, new);
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < again->len; i++) {
        const Difference *each = again->pdata[i];
        char *key = by_test ? each->test_key : each->key;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
        if (!by_test || difference_is_worse(each))
            g_hash_table_insert(counts, key, GUINT_TO_POINTER(count + 1));
    }
    GHashTable *found = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < candidates->len; i++) {
        Difference *candidate = candidates->pdata[i];
        char *key = by_test ? candidate->test_key : candidate->key;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
        if (count > 0) {
            g_hash_table_insert(counts, key, GUINT_TO_POINTER(count - 1));
            g_hash_table_add(found, candidate);
        }
    }
    return found;
}

GHashTable *differences_repeated(const GPtrArray *candidates, const Tour *old, const Tour *new)
{
    return find_again(candidates, old, new, false);
}

GHashTable *differences_still_worse(const GPtrArray *candidates, const Tour *old, const Tour *new)
{
    return find_again(candidates, old, new, true);
}

bool difference_is_worse(const Difference *difference)
{
    if (difference->is_flaky)
        return false;
    if (difference->notice)
        return difference->is_new_notice && difference->notice->kind == NOTICE_ERROR;
    return changes_is_worse(difference->old, difference->new);
}

void difference_want(const Difference *difference, Tour *tour)
{
    const char *file = difference->group->label;
    bool is_enough = !difference->needs_whole_suite && g_str_has_suffix(file, ".exp");
    tour_want(tour, difference->target, difference->suite, is_enough ? file : nullptr);
}

char *difference_describe(const Difference *difference, bool with_change)
{
    const char *file = difference->group->label;
    g_autofree char *test = g_strconcat(file, *file ? ": " : "", difference->name, nullptr);
    if (!with_change)
        return g_steal_pointer(&test);
    return g_strdup_printf("%s -> %s: %s", word_for(difference, false), word_for(difference, true),
                           test);
}
