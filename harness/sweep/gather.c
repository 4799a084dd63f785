#include "sweep/gather.h"

#include "sweep/check.h"

// The board that DejaGnu uses when none is named.
#define USUAL_BOARD "unix"

char *gather_text(const Farm *farm, const char *text)
{
    const Checkout *checkout = farm_checkout(farm);
    g_autofree char *copy = g_strconcat(checkout->work->source, "/", nullptr);
    g_autofree char *root = g_strconcat(checkout->root, "/", nullptr);
    GString *moved = g_string_new(text);
    // The text may be a command, which such a path would break.
    if (!strpbrk(root, " \t\n'\"\\$`;&|<>()*?[#"))
        g_string_replace(moved, copy, root, 0);
    return g_string_free(moved, false);
}

typedef struct {
    ResultSet *set;
    const Farm *farm;
    const ResultSet *from;
    GHashTable *flaky; // Differences, by their old entry or notice
} Gathering;

static void add_entry(const Gathering *gathering, Suite *suite, const Suite *from,
                      const Entry *entry, Outcome outcome)
{
    Result result = {.outcome = outcome, .group = entry->group->path, .name = entry->name};
    g_autofree char *detail = nullptr;
    if (from && entry->notes >= 0) {
        g_autoptr(GString) buffer = g_string_new(nullptr);
        const char *logged = result_set_get(gathering->from, from, entry, buffer).detail;
        // log_write has indented it.
        g_autoptr(GString) text =
            g_string_new(g_str_has_prefix(logged, "  ") ? logged + 2 : logged);
        g_string_replace(text, "\n  ", "\n", 0);
        result.detail = detail = gather_text(gathering->farm, text->str);
    }
    result_set_add(gathering->set, suite, &result);
}

static void add_notice(ResultSet *set, Suite *suite, const Notice *notice)
{
    g_autofree char *line = g_strconcat(notice_word(notice->kind), ": ", notice->text, nullptr);
    result_set_add_notice(set, suite, notice->group->path, line);
}

// Two of the user's names may be one triplet, as x86_64-linux-gnu and "native" can. The board then
// tells them apart.
static Suite *new_suite(ResultSet *set, const Suite *like, const char *target)
{
    bool is_native = strcmp(target, NATIVE_TARGET) == 0;
    bool is_taken = result_set_find(set, like->tool, like->triplet, like->board) ||
                    (!is_native && strcmp(like->triplet, HOST_TRIPLET) == 0);
    g_autofree char *board = !is_taken ? g_strdup(like->board)
                             : strcmp(like->board, USUAL_BOARD) == 0
                                 ? g_strconcat("--target=", target, nullptr)
                                 : g_strconcat(like->board, " --target=", target, nullptr);
    Suite *suite = result_set_suite(set, like->tool, like->triplet, board);
    for (guint i = 0; i < like->versions->len; i++)
        suite_add_version(suite, like->versions->pdata[i]);
    return suite;
}

static void add_suite(const Gathering *gathering, Suite *suite, const Suite *from)
{
    for (guint i = 0; i < from->entries->len; i++) {
        const Entry *entry = suite_entry(from, i);
        const Difference *flaky = g_hash_table_lookup(gathering->flaky, entry);
        if (!flaky || flaky->new)
            add_entry(gathering, suite, from, entry, flaky ? flaky->new->outcome : entry->outcome);
    }
    for (guint i = 0; i < from->notices->len; i++) {
        if (!g_hash_table_contains(gathering->flaky, suite_notice(from, i)))
            add_notice(gathering->set, suite, suite_notice(from, i));
    }
}

// Adds what the old side lacks of the flaky results.
static void add_flaky(const Gathering *gathering, Suite *suite, const Suite *from, guint target,
                      const GPtrArray *flaky)
{
    for (guint i = 0; flaky && i < flaky->len; i++) {
        const Difference *each = flaky->pdata[i];
        if (each->target != target || !each->new_suite || each->old ||
            strcmp(each->new_suite->tool, from->tool) != 0 ||
            strcmp(each->new_suite->board, from->board) != 0)
            continue;
        if (each->new)
            add_entry(gathering, suite, nullptr, each->new, each->new->outcome);
        else if (each->is_new_notice)
            add_notice(gathering->set, suite, each->notice);
    }
}

bool gather_target(ResultSet *set, const Farm *farm, const Tour *tour, guint target,
                   const GPtrArray *flaky, GError **error)
{
    g_autoptr(GHashTable) by_old = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; flaky && i < flaky->len; i++) {
        Difference *each = flaky->pdata[i];
        g_hash_table_insert(by_old, each->old ? (gpointer)each->old : (gpointer)each->notice, each);
    }
    for (const Run *run = tour->visits[target].runs; run < tour->visits[target].runs + SUITE_COUNT;
         run++) {
        if (!run->results)
            continue;
        g_autoptr(ResultSet) noted = nullptr;
        if (set->spool && run->stem && !(noted = check_load(run->stem, true, error)))
            return false;
        Gathering gathering = {set, farm, noted ? noted : run->results, by_old};
        for (guint i = 0; i < gathering.from->suites->len; i++) {
            const Suite *from = gathering.from->suites->pdata[i];
            Suite *suite = new_suite(set, from, farm_target(farm, target));
            add_suite(&gathering, suite, from);
            add_flaky(&gathering, suite, from, target, flaky);
        }
    }
    return true;
}

void gather_build(ResultSet *set, const Farm *farm, guint target, Outcome outcome,
                  const char *message)
{
    g_autofree char *detail = message ? gather_text(farm, message) : nullptr;
    result_set_add(set, result_set_suite(set, "build", farm_target(farm, target), USUAL_BOARD),
                   &(Result){.outcome = outcome, .name = "build", .detail = detail});
}

void gather_shard(ResultSet *set, Shard shard)
{
    if (shard.count > 0)
        g_array_append_val(result_set_suite(set, "sweep", "", "shards")->shards, shard);
}
