#include "report/formats.h"

#include <string.h>
#include <time.h>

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

static void write_heading(FILE *out, const Suite *suite)
{
    char date[32];
    time_t now = time(NULL);
    fprintf(out, "Test run by %s on %s", g_get_user_name(), ctime_r(&now, date));
    if (*suite->triplet)
        fprintf(out, "Target is %s\n", suite->triplet);
    fprintf(out, "\n\t\t=== %s tests ===\n\n", suite->tool);
    fprintf(out, "Schedule of variations:\n    %s\n\n", suite->board);
    fprintf(out, "Running target %s\n", suite->board);
    for (guint i = 0; i < suite->shards->len; i++) {
        Shard shard = g_array_index(suite->shards, Shard, i);
        fprintf(out, "Shard %u/%u\n", shard.index, shard.count);
    }
}

static void write_suite(FILE *out, const Suite *suite)
{
    write_heading(out, suite);
    const char *group = "";
    for (guint i = 0; i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        if (strcmp(entry->group->path, group) != 0)
            fprintf(out, "Running %s ...\n", entry->group->path);
        group = entry->group->path;
        fprintf(out, "%s: %s\n", outcome_name(entry->outcome), entry->name);
    }
    sum_write_summary(out, suite->tool, suite->counts);
    for (guint i = 0; i < suite->versions->len; i++)
        fprintf(out, "%s\n", (const char *)suite->versions->pdata[i]);
    fputc('\n', out);
}

void sum_write(FILE *out, const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++)
        write_suite(out, set->suites->pdata[i]);
}
