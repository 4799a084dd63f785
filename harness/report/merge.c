#include "report/merge.h"

#include <string.h>

static bool refuse(const Suite *suite, Shard shard, const char *problem, GError **error)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "shard %u/%u of the %s tests on %s %s",
                shard.index, shard.count, suite->tool, suite->target, problem);
    return false;
}

static bool check_shards(const Suite *suite, GError **error)
{
    guint count = g_array_index(suite->shards, Shard, 0).count;
    g_autofree bool *present = g_new0(bool, count + 1);
    for (guint i = 0; i < suite->shards->len; i++) {
        Shard shard = g_array_index(suite->shards, Shard, i);
        if (shard.count != count)
            return refuse(suite, shard, "is from another split than the first", error);
        if (present[shard.index])
            return refuse(suite, shard, "is there twice", error);
        present[shard.index] = true;
    }
    for (guint index = 1; index <= count; index++) {
        if (!present[index])
            return refuse(suite, (Shard){index, count}, "is missing", error);
    }
    return true;
}

bool merge_join_shards(ResultSet *set, GError **error)
{
    for (guint i = 0; i < set->suites->len; i++) {
        Suite *suite = set->suites->pdata[i];
        if (suite->shards->len > 0 && !check_shards(suite, error))
            return false;
        g_array_set_size(suite->shards, 0);
    }
    return true;
}

static gint compare_suites(gconstpointer left_item, gconstpointer right_item)
{
    const Suite *left = *(Suite *const *)left_item, *right = *(Suite *const *)right_item;
    int order = strcmp(left->target, right->target);
    return order ? order : strcmp(left->tool, right->tool);
}

static gint compare_entries(gconstpointer left_item, gconstpointer right_item)
{
    const Entry *left = left_item, *right = right_item;
    int order = strcmp(left->group->label, right->group->label);
    return order ? order : strcmp(left->name, right->name);
}

void merge_sort(ResultSet *set)
{
    g_ptr_array_sort(set->suites, compare_suites);
    for (guint i = 0; i < set->suites->len; i++) {
        Suite *suite = set->suites->pdata[i];
        g_array_sort(suite->entries, compare_entries);
        g_array_set_size(suite->origins, 0);
    }
}
