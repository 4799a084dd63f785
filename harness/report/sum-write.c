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
}

static void write_evidence(FILE *out, const ResultSet *set, const Suite *suite, const Entry *entry)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    Result result = result_set_get(set, suite, entry, buffer);
    g_autofree char *evidence = result_evidence(&result);
    g_autofree char *text = display_escape(evidence);
    // Indented, so that a tool's output cannot pass for a result.
    for (const char *end, *line = text; (end = strchr(line, '\n')); line = end + 1)
        fprintf(out, "  %.*s\n", (int)(end - line), line);
}

static void write_suite(FILE *out, const ResultSet *set, const Suite *suite, bool with_evidence)
{
    write_heading(out, set, suite);
    const char *group = "";
    for (guint i = 0; i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        if (strcmp(entry->group->path, group) != 0)
            fprintf(out, "Running %s ...\n", entry->group->path);
        group = entry->group->path;
        if (with_evidence)
            write_evidence(out, set, suite, entry);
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
        write_suite(out, set, set->suites->pdata[i], false);
}

void log_write(FILE *out, const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++)
        write_suite(out, set, set->suites->pdata[i], true);
}
