#include "report/formats.h"

#include "report/display.h"

#include <string.h>

static void write_text(FILE *out, const char *text)
{
    g_autofree char *printable = display_escape(text);
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    fputs(escaped, out);
}

static void write_attribute(FILE *out, const char *name, const char *value)
{
    fprintf(out, " %s=\"", name);
    write_text(out, value);
    fputc('"', out);
}

static void write_time(FILE *out, double seconds)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    fprintf(out, " time=\"%s\"", g_ascii_formatd(text, sizeof text, "%.3f", seconds));
}

static void write_totals(FILE *out, const guint *counts, guint errors, double seconds)
{
    fprintf(out, " tests=\"%u\" failures=\"%u\" errors=\"%u\"", counts_total(counts) + errors,
            counts[OUTCOME_FAIL] + counts_of_kind(counts, KIND_SURPRISE_PASS),
            counts[OUTCOME_UNRESOLVED] + errors);
    write_time(out, seconds);
}

static double suite_seconds(const Suite *suite)
{
    double seconds = 0;
    for (guint i = 0; i < suite->entries->len; i++)
        seconds += suite_entry(suite, i)->seconds;
    return seconds;
}

// Jenkins splits a class name at its last dot, into a package and a class.
static char *class_name(const char *suite_name, const Result *result)
{
    const char *group = *result->group ? result->group : "tests";
    size_t length = strlen(group) - (g_str_has_suffix(group, ".exp") ? strlen(".exp") : 0);
    char *name = g_strdelimit(g_strdup_printf("%s.%.*s", suite_name, (int)length, group), ".", '_');
    name[strlen(suite_name)] = '.';
    return name;
}

// GitLab keeps one test of each name, so namesakes are numbered. USED counts each name's uses.
static char *unique_name(GHashTable *used, const char *class, const char *name)
{
    char *key = g_strconcat(class, "\n", name, nullptr);
    guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(used, key)) + 1;
    g_hash_table_insert(used, key, GUINT_TO_POINTER(uses));
    if (uses == 1)
        return g_strdup(name);
    // A test may really have the numbered name.
    g_autofree char *numbered = g_strdup_printf("%s #%u", name, uses);
    return unique_name(used, class, numbered);
}

static void write_verdict(FILE *out, const Result *result)
{
    const char *outcome = outcome_name(result->outcome);
    const char *element = result->outcome == OUTCOME_UNRESOLVED    ? "error"
                          : outcome_is_unexpected(result->outcome) ? "failure"
                                                                   : "skipped";
    g_autofree char *message = g_strjoin(": ", outcome, result->reason, nullptr);
    fprintf(out, "      <%s", element);
    write_attribute(out, "message", message);
    if (!outcome_is_unexpected(result->outcome)) {
        fputs("/>\n", out);
        return;
    }
    g_autofree char *evidence = result_evidence(result);
    write_attribute(out, "type", outcome);
    fputc('>', out);
    write_text(out, *evidence ? evidence : message);
    fprintf(out, "</%s>\n", element);
}

static void write_case(FILE *out, const char *suite_name, const Result *result, GHashTable *used)
{
    g_autofree char *class = class_name(suite_name, result);
    g_autofree char *name = unique_name(used, class, *result->name ? result->name : "(no name)");
    fputs("    <testcase", out);
    write_attribute(out, "classname", class);
    write_attribute(out, "name", name);
    write_time(out, result->seconds);
    if (result->outcome == OUTCOME_PASS) {
        fputs("/>\n", out);
        return;
    }
    fputs(">\n", out);
    write_verdict(out, result);
    fputs("    </testcase>\n", out);
}

static void write_suite(FILE *out, const ResultSet *set, const Suite *suite)
{
    g_autofree char *name = g_strconcat(suite->target, " ", suite->tool, nullptr);
    fputs("  <testsuite", out);
    write_attribute(out, "name", name);
    write_totals(out, suite->counts, suite_count_errors(suite), suite_seconds(suite));
    fprintf(out, " skipped=\"%u\">\n",
            counts_of_kind(suite->counts, KIND_SKIP) +
                counts_of_kind(suite->counts, KIND_KNOWN_FAILURE));

    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GString) notes = g_string_new(nullptr);
    g_autoptr(GString) test_name = g_string_new(nullptr);
    for (guint i = 0; i < suite->entries->len; i++) {
        Result result = result_set_get(set, suite, suite_entry(suite, i), notes);
        result.name = entry_test_name(suite_entry(suite, i), test_name);
        write_case(out, name, &result, used);
    }
    for (guint i = 0; i < suite->notices->len; i++) {
        const Notice *notice = suite_notice(suite, i);
        if (notice->kind != NOTICE_ERROR)
            continue;
        g_autofree char *gist = notice_gist(notice);
        g_autofree char *title = g_strconcat("ERROR: ", gist, nullptr);
        write_case(out, name,
                   &(Result){.outcome = OUTCOME_UNRESOLVED,
                             .group = notice->group->label,
                             .name = title,
                             .reason = notice->text},
                   used);
    }
    fputs("  </testsuite>\n", out);
}

void junit_write(FILE *out, const ResultSet *set)
{
    double seconds = 0;
    guint errors = 0;
    for (guint i = 0; i < set->suites->len; i++) {
        seconds += suite_seconds(set->suites->pdata[i]);
        errors += suite_count_errors(set->suites->pdata[i]);
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", out);
    write_totals(out, set->counts, errors, seconds);
    fputs(">\n", out);
    for (guint i = 0; i < set->suites->len; i++)
        write_suite(out, set, set->suites->pdata[i]);
    fputs("</testsuites>\n", out);
}
