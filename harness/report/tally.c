#include "report/tally.h"

#include "match/text.h"
#include "report/result-set.h"
#include "report/style.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Few enough tests to name each one with its counts.
constexpr guint FEW_TESTS = 10;

// The saved form: each row's strings, worst outcome, line and counts.
#define ROW_TYPE "(ayayayayayayuuau)"
#define TALLY_TYPE "a" ROW_TYPE

typedef struct {
    char *key, *target, *name;
    char *file, *evidence, *kept; // of the first result with the worst outcome
    guint worst, line;
    guint counts[OUTCOME_COUNT];
    bool counted; // in this round
} Row;

struct Tally {
    int store;
    guint rounds, round; // from 1
    GPtrArray *rows;
    GHashTable *index;
};

static void row_free(gpointer data)
{
    Row *row = data;
    g_free(row->key);
    g_free(row->target);
    g_free(row->name);
    g_free(row->file);
    g_free(row->evidence);
    g_free(row->kept);
    g_free(row);
}

static bool cannot_count(GError **error)
{
    return match_fail(error, "--repeat cannot keep its counts: %s", g_strerror(errno));
}

Tally *tally_new(guint rounds, GError **error)
{
    int store = memfd_create("dotd-tally", MFD_CLOEXEC);
    if (store < 0) {
        cannot_count(error);
        return nullptr;
    }
    Tally *tally = g_new(Tally, 1);
    *tally = (Tally){.store = store,
                     .rounds = rounds,
                     .rows = g_ptr_array_new_with_free_func(row_free),
                     .index = g_hash_table_new(g_str_hash, g_str_equal)};
    return tally;
}

void tally_free(Tally *tally)
{
    close(tally->store);
    g_hash_table_unref(tally->index);
    g_ptr_array_unref(tally->rows);
    g_free(tally);
}

static Row *add_row(Tally *tally, Row row)
{
    Row *added = g_memdup2(&row, sizeof row);
    g_ptr_array_add(tally->rows, added);
    g_hash_table_insert(tally->index, added->key, added);
    return added;
}

static void load(Tally *tally, GBytes *bytes)
{
    g_autoptr(GVariant) saved =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(TALLY_TYPE), bytes, true));
    g_autoptr(GVariantIter) rows = nullptr;
    g_variant_get(saved, TALLY_TYPE, &rows);
    Row row = {};
    for (GVariant *counts; g_variant_iter_next(rows, "(^ay^ay^ay^ay^ay^ayuu@au)", &row.key,
                                               &row.target, &row.name, &row.file, &row.evidence,
                                               &row.kept, &row.worst, &row.line, &counts);) {
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
            g_variant_get_child(counts, outcome, "u", &row.counts[outcome]);
        g_variant_unref(counts);
        add_row(tally, row);
    }
}

void tally_begin_round(Tally *tally)
{
    g_hash_table_remove_all(tally->index);
    g_ptr_array_set_size(tally->rows, 0);
    g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(tally->store, false, nullptr);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : nullptr;
    if (bytes && g_bytes_get_size(bytes) > 0)
        load(tally, bytes);
    tally->round++;
}

bool tally_end_round(Tally *tally, GError **error)
{
    GVariantBuilder rows;
    g_variant_builder_init(&rows, G_VARIANT_TYPE(TALLY_TYPE));
    for (guint i = 0; i < tally->rows->len; i++) {
        const Row *row = tally->rows->pdata[i];
        g_variant_builder_add(&rows, "(^ay^ay^ay^ay^ay^ayuu@au)", row->key, row->target, row->name,
                              row->file, row->evidence, row->kept, row->worst, row->line,
                              g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, row->counts,
                                                        OUTCOME_COUNT, sizeof *row->counts));
    }
    g_autoptr(GVariant) saved = g_variant_ref_sink(g_variant_builder_end(&rows));
    gsize size = g_variant_get_size(saved);
    return (ftruncate(tally->store, (off_t)size) == 0 &&
            pwrite(tally->store, g_variant_get_data(saved), size, 0) == (ssize_t)size) ||
           cannot_count(error);
}

bool tally_is_first_round(const Tally *tally)
{
    return !tally || tally->round <= 1;
}

bool tally_is_last_round(const Tally *tally)
{
    return !tally || tally->round >= tally->rounds;
}

// Namesakes are told apart by their order. Returns the key, and sets ROW if there is one.
static char *find_row(const Tally *tally, const Result *result, Row **row)
{
    for (guint use = 1;; use++) {
        g_autofree char *key = g_strdup_printf("%u\n%s\n%s\n%s", use, result->target,
                                               result->group ? result->group : "", result->name);
        *row = g_hash_table_lookup(tally->index, key);
        if (!*row || !(*row)->counted)
            return g_steal_pointer(&key);
    }
}

bool tally_has(const Tally *tally, const Result *result)
{
    Row *row = nullptr;
    g_free(tally ? find_row(tally, result, &row) : nullptr);
    return row && row->counts[result->outcome] > 0;
}

static int badness(Outcome outcome)
{
    static const int ranks[KIND_COUNT] = {
        [KIND_KNOWN_FAILURE] = 1, [KIND_SKIP] = 2, [KIND_SURPRISE_PASS] = 3, [KIND_FAILURE] = 4};
    return ranks[outcome_kind(outcome)];
}

static void replace(char **text, const char *with)
{
    g_free(*text);
    *text = g_strdup(with ? with : "");
}

Result tally_add(Tally *tally, const Result *result)
{
    Row *row;
    g_autofree char *key = find_row(tally, result, &row);
    if (!row)
        row = add_row(tally, (Row){.key = g_steal_pointer(&key),
                                   .target = g_strdup(result->target),
                                   .name = g_strdup(result->name)});
    if (!row->evidence || badness(result->outcome) > badness(row->worst)) {
        Result rest = *result;
        rest.file = nullptr;
        g_autofree char *evidence = result_evidence(&rest);
        replace(&row->file, result->file);
        replace(&row->evidence, evidence);
        replace(&row->kept, result->kept);
        row->worst = result->outcome;
        row->line = result_line(result);
    }
    row->counted = true;
    row->counts[result->outcome]++;
    Result worst = *result;
    if (!worst.kept && *row->kept)
        worst.kept = row->kept;
    if (row->worst == result->outcome)
        return worst;
    worst.outcome = row->worst;
    worst.file = *row->file ? row->file : nullptr;
    worst.line = row->line;
    worst.reason = "in an earlier round";
    worst.detail = row->evidence;
    worst.commands = nullptr;
    return worst;
}

static bool varies(const Tally *tally, const Row *row)
{
    return row->counts[row->worst] != tally->rounds;
}

static void print_row(const Tally *tally, const Row *row, bool with_target, FILE *out)
{
    g_autoptr(GString) counts = g_string_new(nullptr);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        text_append_count(counts, row->counts[outcome], outcome_name(outcome));
    text_append_count(counts, tally->rounds - counts_total(row->counts), "absent");
    g_autofree char *line = g_strconcat("  ", counts->str, ": ", row->name,
                                        with_target ? " (on " : nullptr, row->target, ")", nullptr);
    style_print(out, style_wanted(out), varies(tally, row) ? STYLE_BAD : STYLE_PLAIN, line);
    fputc('\n', out);
}

bool tally_print(const Tally *tally, FILE *out, bool verbose)
{
    Row *const *rows = (Row *const *)tally->rows->pdata;
    guint varying = 0;
    bool shown_by_worst = true, several_targets = false;
    for (guint i = 0; i < tally->rows->len; i++) {
        several_targets |= strcmp(rows[i]->target, rows[0]->target) != 0;
        if (varies(tally, rows[i])) {
            varying++;
            shown_by_worst &= rows[i]->counted && outcome_is_unexpected(rows[i]->worst);
        }
    }
    fprintf(out, "\nIn %u rounds, %u of %u tests varied%s\n", tally->rounds, varying,
            tally->rows->len, varying > 0 ? ":" : ".");
    for (guint i = 0; i < tally->rows->len; i++) {
        if (varies(tally, rows[i]))
            print_row(tally, rows[i], several_targets, out);
    }
    bool has_heading = false;
    for (guint i = 0; i < tally->rows->len; i++) {
        if (varies(tally, rows[i]) ||
            !(verbose || tally->rows->len <= FEW_TESTS || outcome_is_unexpected(rows[i]->worst)))
            continue;
        fputs(has_heading ? "" : "The same each time:\n", out);
        has_heading = true;
        print_row(tally, rows[i], several_targets, out);
    }
    return shown_by_worst;
}
