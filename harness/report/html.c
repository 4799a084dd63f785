// The page is page.html with page.css, page.js and the results as JSON put into it.
#include "report/formats.h"

#include "report/display.h"

#include <string.h>

static const char page_html[] = {
#embed "page.html" suffix(, 0)
};
static const char page_css[] = {
#embed "page.css" suffix(, 0)
};
static const char page_js[] = {
#embed "page.js" suffix(, 0)
};

// "<" is escaped too, so that no text can end the element that holds the JSON.
static void write_string(FILE *out, const char *text)
{
    g_autofree char *printable = display_escape(text ? text : "");
    fputc('"', out);
    for (const char *at = printable; *at;) {
        size_t plain = strcspn(at, "\"\\\n\t<");
        fwrite(at, 1, plain, out);
        at += plain;
        if (*at)
            fprintf(out, "\\u%04x", *at++);
    }
    fputc('"', out);
}

static void write_strings(FILE *out, const char *const *texts, size_t count)
{
    fputc('[', out);
    for (size_t i = 0; i < count; i++) {
        fputs(i > 0 ? "," : "", out);
        write_string(out, texts[i]);
    }
    fputc(']', out);
}

static void write_result(FILE *out, const Result *result)
{
    fputc('[', out);
    write_string(out, result->name);
    fprintf(out, ",%d,%.0f", (int)result->outcome, result->seconds * 1000);
    if (result->file || result->reason || result->detail || result->commands) {
        const char *notes[] = {result->file, result->reason, result->detail, result->commands};
        fputc(',', out);
        write_strings(out, notes, G_N_ELEMENTS(notes));
    }
    fputc(']', out);
}

static void write_suite(FILE *out, const ResultSet *set, const Suite *suite)
{
    fputs("{\"tool\":", out);
    write_string(out, suite->tool);
    fputs(",\"target\":", out);
    write_string(out, suite->target);
    fputs(",\"versions\":", out);
    write_strings(out, (const char *const *)suite->versions->pdata, suite->versions->len);
    fputs(",\"errors\":[", out);
    for (guint i = 0, count = 0; i < suite->notices->len; i++) {
        const Notice *notice = suite_notice(suite, i);
        if (notice->kind != NOTICE_ERROR)
            continue;
        fputs(count++ > 0 ? "," : "", out);
        write_strings(out, (const char *[]){notice->group->label, notice->text}, 2);
    }
    fputc(']', out);

    // A string in this list names the group of the results after it.
    fputs(",\"results\":[", out);
    g_autoptr(GString) notes = g_string_new(nullptr);
    g_autoptr(GString) test_name = g_string_new(nullptr);
    for (guint i = 0; i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        Result result = result_set_get(set, suite, entry, notes);
        result.name = entry_test_name(entry, test_name);
        fputs(i > 0 ? ",\n" : "\n", out);
        if (i == 0 || entry->group != entry[-1].group) {
            write_string(out, result.group);
            fputc(',', out);
        }
        write_result(out, &result);
    }
    fputs("]}", out);
}

static void write_data(FILE *out, const ResultSet *set)
{
    static const char *const kinds[KIND_COUNT] = {
        [KIND_PASS] = "pass",       [KIND_SURPRISE_PASS] = "surprise",
        [KIND_FAILURE] = "failure", [KIND_KNOWN_FAILURE] = "known",
        [KIND_SKIP] = "skip",
    };
    fputs("{\"outcomes\":[", out);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        fprintf(out, "%s{\"name\":\"%s\",\"kind\":\"%s\",\"count\":%u}", outcome > 0 ? "," : "",
                outcome_name(outcome), kinds[outcome_kind(outcome)], set->counts[outcome]);
    fputs("],\"suites\":[", out);
    for (guint i = 0; i < set->suites->len; i++) {
        fputs(i > 0 ? ",\n" : "\n", out);
        write_suite(out, set, set->suites->pdata[i]);
    }
    fputs("]}", out);
}

// Writes TEXT up to MARK, and returns what follows MARK.
static const char *write_until(FILE *out, const char *text, const char *mark)
{
    const char *at = strstr(text, mark);
    g_assert(at);
    fwrite(text, 1, (size_t)(at - text), out);
    return at + strlen(mark);
}

void html_write(FILE *out, const ResultSet *set)
{
    const char *rest = write_until(out, page_html, "@STYLE@");
    fputs(page_css, out);
    rest = write_until(out, rest, "@RESULTS@");
    write_data(out, set);
    rest = write_until(out, rest, "@SCRIPT@");
    fputs(page_js, out);
    fputs(rest, out);
}
