#include "report/formats.h"

#include "report/display.h"

#include <string.h>

void sum_write_summary(FILE *out, const char *tool, const guint *counts)
{
    fprintf(out, "\n\t\t=== %s Summary ===\n\n", tool);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *plural = outcome_plural(outcome);
        // Tabs bring each count to column 32.
        const char *tabs = strlen("# of ") + strlen(plural) < 24 ? "\t\t" : "\t";
        if (counts[outcome] > 0)
            fprintf(out, "# of %s%s%u\n", plural, tabs, counts[outcome]);
    }
}

static void write_heading(FILE *out, const ResultSet *set, const Suite *suite)
{
    char date[32];
    fprintf(out, "Test run by %s on %s", g_get_user_name(), ctime_r(&set->started, date));
    if (*suite->triplet)
        fprintf(out, "Target is %s\n", suite->triplet);
    fprintf(out, "\n\t\t=== %s tests ===\n\n", suite->tool);
    fprintf(out, "Schedule of variations:\n    %s\n\n", suite->board);
    fprintf(out, "Running target %s\n", suite->board);
    for (guint i = 0; i < suite->shards->len; i++) {
        Shard shard = g_array_index(suite->shards, Shard, i);
        fprintf(out, "Shard %u/%u\n", shard.index, shard.count);
    }
    if (suite->partial)
        fputs(SUM_PARTIAL "\n", out);
    // "dotd run" has no ERROR lines.
    if (!suite->errors_unknown && strcmp(suite->tool, PACKAGE) != 0)
        fputs(SUM_WITH_ERRORS "\n", out);
}

static void write_evidence(FILE *out, const ResultSet *set, const Suite *suite, const Entry *entry)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    Result result = result_set_get(set, suite, entry, buffer);
    g_autofree char *evidence = result_evidence(&result);
    // Indented, so that a tool's output cannot pass for a result.
    display_print_indented(out, "  ", evidence);
}

// Starts GROUP's stretch. The first has its notices, and WRITTEN holds the groups that had one.
static void write_group(FILE *out, const Suite *suite, const char *group, GHashTable *written)
{
    if (*group || g_hash_table_size(written) > 0)
        fprintf(out, "Running %s ...\n", group);
    if (!g_hash_table_add(written, (gpointer)group))
        return;
    for (guint i = 0; i < suite->notices->len; i++) {
        const Notice *notice = suite_notice(suite, i);
        if (strcmp(notice->group->path, group) == 0)
            fprintf(out, "%s: %s\n", notice_word(notice->kind), notice->text);
    }
}

static void write_suite(FILE *out, const ResultSet *set, const Suite *suite, bool with_evidence)
{
    write_heading(out, set, suite);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    const char *group = "";
    write_group(out, suite, group, written);
    for (guint i = 0; i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        if (strcmp(entry->group->path, group) != 0)
            write_group(out, suite, entry->group->path, written);
        group = entry->group->path;
        if (with_evidence)
            write_evidence(out, set, suite, entry);
        fprintf(out, "%s: %s\n", outcome_name(entry->outcome), entry->name);
    }
    for (guint i = 0; i < suite->notices->len; i++) {
        if (!g_hash_table_contains(written, suite_notice(suite, i)->group->path))
            write_group(out, suite, suite_notice(suite, i)->group->path, written);
    }
    sum_write_summary(out, suite->tool, suite->counts);
    for (guint i = 0; i < suite->versions->len; i++)
        fprintf(out, "%s\n", (const char *)suite->versions->pdata[i]);
    fputc('\n', out);
}

void sum_write(FILE *out, const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++)
        write_suite(out, set, set->suites->pdata[i], false);
}

void log_write(FILE *out, const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++)
        write_suite(out, set, set->suites->pdata[i], true);
}
