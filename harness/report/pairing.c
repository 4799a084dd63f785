#include "report/pairing.h"

#include <string.h>

typedef enum {
    OLD,
    NEW,
    SIDE_COUNT,
} Side;

// All the results of one name, as a list of entry indexes for each side.
typedef struct {
    const char *leaf, *name;
    guint first[SIDE_COUNT], last[SIDE_COUNT], count[SIDE_COUNT];
} Test;

typedef struct {
    const Suite *suites[SIDE_COUNT];
    guint *next[SIDE_COUNT]; // for each entry, the following one of its test
    Test *tests;
    guint test_count;
    GHashTable *index; // the tests, as a set
    GStringChunk *names;
    bool partial;
    PairFunction function;
    gpointer data;
} Pairing;

static guint test_hash(gconstpointer item)
{
    const Test *test = item;
    return g_str_hash(test->name) * 31 + g_str_hash(test->leaf);
}

static gboolean test_equal(gconstpointer left_item, gconstpointer right_item)
{
    const Test *left = left_item, *right = right_item;
    return strcmp(left->name, right->name) == 0 && strcmp(left->leaf, right->leaf) == 0;
}

static guint side_length(const Pairing *pairing, Side side)
{
    return pairing->suites[side] ? pairing->suites[side]->entries->len : 0;
}

static Test *find_or_add_test(Pairing *pairing, const Test *key, bool name_lasts)
{
    Test *test = g_hash_table_lookup(pairing->index, key);
    if (!test) {
        test = &pairing->tests[pairing->test_count++];
        *test = *key;
        if (!name_lasts)
            test->name = g_string_chunk_insert(pairing->names, key->name);
        g_hash_table_add(pairing->index, test);
    }
    return test;
}

static void index_side(Pairing *pairing, Side side)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    Test *likely = pairing->tests;
    for (guint i = 0; i < side_length(pairing, side); i++) {
        const Entry *entry = suite_entry(pairing->suites[side], i);
        Test key = {.leaf = entry->group->leaf, .name = entry_test_name(entry, buffer)};
        // Two runs are mostly in the same order, which saves most look-ups.
        Test *test = likely < pairing->tests + pairing->test_count && test_equal(likely, &key)
                         ? likely
                         : find_or_add_test(pairing, &key, key.name == entry->name);
        likely = test + 1;
        if (test->count[side]++ == 0)
            test->first[side] = i;
        else
            pairing->next[side][test->last[side]] = i;
        test->last[side] = i;
    }
}

static void list_entries(const Pairing *pairing, const Test *test, Side side, GPtrArray *list)
{
    g_ptr_array_set_size(list, 0);
    for (guint index = test->first[side]; list->len < test->count[side];
         index = pairing->next[side][index])
        g_ptr_array_add(list, suite_entry(pairing->suites[side], index));
}

static Outcome outcome_at(const GPtrArray *list, guint index)
{
    return ((const Entry *)list->pdata[index])->outcome;
}

// Takes out of LIST the first AMOUNTS[outcome] entries of each outcome.
static void drop_outcomes(GPtrArray *list, const guint *amounts)
{
    guint dropped[OUTCOME_COUNT] = {}, kept = 0;
    for (guint i = 0; i < list->len; i++) {
        Outcome outcome = outcome_at(list, i);
        if (dropped[outcome] < amounts[outcome])
            dropped[outcome]++;
        else
            list->pdata[kept++] = list->pdata[i];
    }
    g_ptr_array_set_size(list, (gint)kept);
}

static gint passes_first(gconstpointer left, gconstpointer right)
{
    return (gint)outcome_kind((*(Entry *const *)left)->outcome) -
           (gint)outcome_kind((*(Entry *const *)right)->outcome);
}

// When a name's count changes, position no longer tells which result is which.
static void drop_unchanged(GPtrArray *old, GPtrArray *new, bool partial)
{
    guint in_old[OUTCOME_COUNT] = {}, in_both[OUTCOME_COUNT] = {};
    for (guint i = 0; i < old->len; i++)
        in_old[outcome_at(old, i)]++;
    for (guint i = 0; i < new->len; i++) {
        Outcome outcome = outcome_at(new, i);
        in_both[outcome] = MIN(in_both[outcome] + 1, in_old[outcome]);
    }
    // A failure among only some of the namesakes may be of one that passed.
    if (partial && new->len < old->len)
        in_both[OUTCOME_FAIL] = in_both[OUTCOME_UNRESOLVED] = 0;
    drop_outcomes(old, in_both);
    drop_outcomes(new, in_both);
    g_ptr_array_sort(old, passes_first);
}

static void pair_test(const Pairing *pairing, const Test *test, GPtrArray *old, GPtrArray *new)
{
    list_entries(pairing, test, OLD, old);
    list_entries(pairing, test, NEW, new);
    if (old->len != new->len)
        drop_unchanged(old, new, pairing->partial);
    guint count = pairing->partial ? new->len : MAX(old->len, new->len);
    for (guint i = 0; i < count; i++) {
        const Entry *before = i < old->len ? old->pdata[i] : nullptr;
        const Entry *now = i < new->len ? new->pdata[i] : nullptr;
        if (!before || !now || before->outcome != now->outcome)
            pairing->function(before, now, test->name, pairing->data);
    }
}

void pairing_find_differences(const Suite *old, const Suite *new, bool partial,
                              PairFunction function, gpointer data)
{
    Pairing pairing = {
        .suites = {old, new}, .partial = partial, .function = function, .data = data};
    gsize old_length = side_length(&pairing, OLD), new_length = side_length(&pairing, NEW);
    if (old_length + new_length == 0)
        return;
    g_autofree guint *next = g_new0(guint, old_length + new_length);
    g_autofree Test *tests = g_new(Test, old_length + new_length);
    g_autoptr(GHashTable) index = g_hash_table_new(test_hash, test_equal);
    g_autoptr(GStringChunk) names = g_string_chunk_new(4096);
    pairing.next[OLD] = next;
    pairing.next[NEW] = next + old_length;
    pairing.tests = tests;
    pairing.index = index;
    pairing.names = names;
    index_side(&pairing, OLD);
    index_side(&pairing, NEW);

    g_autoptr(GPtrArray) old_entries = g_ptr_array_new();
    g_autoptr(GPtrArray) new_entries = g_ptr_array_new();
    for (guint i = 0; i < pairing.test_count; i++)
        pair_test(&pairing, &tests[i], old_entries, new_entries);
}

static char *notice_key(const Notice *notice)
{
    g_autofree char *gist = notice_gist(notice);
    return g_strjoin("\n", notice_word(notice->kind), notice->group->leaf, gist, nullptr);
}

GPtrArray *pairing_extra_notices(const Suite *suite, const Suite *other)
{
    g_autoptr(GHashTable) left = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; other && i < other->notices->len; i++) {
        char *key = notice_key(suite_notice(other, i));
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(left, key));
        g_hash_table_insert(left, key, GUINT_TO_POINTER(count + 1));
    }
    GPtrArray *extra = g_ptr_array_new();
    for (guint i = 0; i < suite->notices->len; i++) {
        const Notice *notice = suite_notice(suite, i);
        g_autofree char *key = notice_key(notice);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(left, key));
        if (count == 0)
            g_ptr_array_add(extra, (gpointer)notice);
        // Each shard of a run repeats what is said outside the .exp files.
        else if (*notice->group->path)
            g_hash_table_insert(left, g_steal_pointer(&key), GUINT_TO_POINTER(count - 1));
    }
    return extra;
}
