// Usage: match-drift ROUNDS EXPECTATION OUTPUT [EXPECTATION OUTPUT]...
// Drifts each output in seeded ways and repairs its expectation. Prints the results as cases for
// match-oracle.tcl, and counts on standard error. Aborts if a repair breaks a promise.
#include "match/expectation.h"
#include "repair/explain.h"
#include "repair/repair.h"
#include "repair/unit.h"
#include "tests/match/samples.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    DRIFT_CHANGE,
    DRIFT_INSERT,
    DRIFT_DELETE,
    DRIFT_METACHARACTERS,
    DRIFT_REORDER, // from here on, more than one line differs
    DRIFT_SHIFT,
    DRIFT_MANY,
    DRIFT_COUNT,
} Drift;

typedef struct {
    guint repairs;
    guint refusals;
    guint one_line_drifts;
    guint one_line_repairs;
    guint two_line_repairs;
} Tally;

static void change_a_word(GRand *random, GString *line)
{
    static const char *const words[] = {"0", "4c", "ffff0010", "r7", "other", "R_NEW_KIND"};
    Span text = span_of_buffer(line);
    gsize start = (gsize)g_rand_int_range(random, 0, (gint32)line->len + 1);
    while (start < line->len &&
           (!piece_starts(text, start) || piece_kind(line->str[start]) != UNIT_WORD))
        start++;
    if (start < line->len)
        g_string_erase(line, (gssize)start, (gssize)(piece_end(text, start) - start));
    g_string_insert(line, (gssize)start, PICK(random, words));
}

static void shift_address(GString *line)
{
    gsize start = strspn(line->str, " ");
    char *end = nullptr;
    guint64 address = g_ascii_strtoull(line->str + start, &end, 16);
    int width = (int)(end - line->str - (gssize)start);
    if (width == 0 || (*end != ':' && *end != ' '))
        return;
    g_autofree char *shifted = g_strdup_printf("%0*" G_GINT64_MODIFIER "x", width, address + 4);
    g_string_insert(g_string_erase(line, (gssize)start, width), (gssize)start, shifted);
}

static gint32 pick_line(GRand *random, const GPtrArray *lines)
{
    gint32 at = 0;
    do
        at = g_rand_int_range(random, 0, (gint32)lines->len);
    while (((GString *)lines->pdata[at])->len == 0);
    return at;
}

static void drift(GRand *random, GPtrArray *lines, Drift kind)
{
    static const char *const marks[] = {"[", "(*", "a|b", "\\", "{2}",  "$",
                                        "^", ".*", "#",   "!",  "\xff", "?+"};
    gint32 at = pick_line(random, lines);
    GString *line = lines->pdata[at];
    if (kind == DRIFT_CHANGE) {
        change_a_word(random, line);
    } else if (kind == DRIFT_INSERT || kind == DRIFT_SHIFT) {
        GString *added = g_string_new(line->str);
        change_a_word(random, added);
        for (guint i = (guint)at; kind == DRIFT_SHIFT && i < lines->len; i++)
            shift_address(lines->pdata[i]);
        g_ptr_array_insert(lines, at, added);
    } else if (kind == DRIFT_DELETE && lines->len > 8) {
        g_ptr_array_remove_index(lines, (guint)at);
    } else if (kind == DRIFT_METACHARACTERS) {
        // Compilers evaluate arguments in different orders, and the seed is to decide alone.
        const char *mark = PICK(random, marks);
        g_string_insert(line, g_rand_int_range(random, 0, (gint32)line->len + 1), mark);
    } else if (kind == DRIFT_REORDER) {
        gint32 other = pick_line(random, lines);
        lines->pdata[at] = lines->pdata[other];
        lines->pdata[other] = line;
    }
    for (guint i = 0; kind == DRIFT_MANY && i < 5; i++)
        drift(random, lines, (Drift)g_rand_int_range(random, 0, DRIFT_MANY));
}

static void free_line(gpointer line)
{
    g_string_free(line, true);
}

static GBytes *drifted(GRand *random, GBytes *output, Drift kind)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(free_line);
    LineReader reader = line_reader(span_of_bytes(output));
    for (Span line; line_next(&reader, &line);)
        g_ptr_array_add(lines, g_string_new_len(line.bytes, (gssize)line.length));
    drift(random, lines, kind);
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", ((GString *)lines->pdata[i])->str);
    return g_string_free_to_bytes(text);
}

// Returns the comments, directives and markers of TEXT, and counts the skips apart.
static char *comments_of(GBytes *text, guint *skips)
{
    g_autoptr(GPtrArray) comments = g_ptr_array_new_with_free_func(g_free);
    LineReader reader = line_reader(span_of_bytes(text));
    for (Span line; line_next(&reader, &line);) {
        if (span_is(line, "#..."))
            ++*skips;
        else if (span_has_prefix(line, "#"))
            g_ptr_array_add(comments, g_strndup(line.bytes, line.length));
    }
    g_ptr_array_sort(comments, text_compare_pointers); // they move with their lines
    g_ptr_array_add(comments, nullptr);
    return g_strjoinv("\n", (GStrv)comments->pdata);
}

static guint count_changed_lines(GBytes *old, const Draft *draft)
{
    g_autoptr(GArray) old_lines = text_lines(span_of_bytes(old));
    g_autoptr(GArray) new_lines = text_lines(span_of_bytes(draft->text));
    guint kept = 0;
    for (guint i = 0; i < new_lines->len; i++) {
        guint origin = g_array_index(draft->origins, guint, i);
        kept += origin && span_equal(g_array_index(old_lines, Span, origin - 1),
                                     g_array_index(new_lines, Span, i));
    }
    return MAX(old_lines->len, new_lines->len) - kept;
}

static void try_drift(GRand *random, const char *path, GBytes *text, GBytes *original, Drift kind,
                      Tally *tally)
{
    g_autoptr(GBytes) output = drifted(random, original, kind);
    Comparison comparison = {COMPARISON_LINES, path, .text = text, .output = output};
    if (comparison_verdict(&comparison, nullptr) == MATCH_YES)
        return;
    g_autofree char *explanation = explain_mismatch(&comparison);
    g_assert_true(g_str_has_prefix(explanation, path));
    tally->one_line_drifts += kind < DRIFT_REORDER;
    g_autoptr(Draft) draft = draft_new(text);
    g_autoptr(GError) error = nullptr;
    if (!repair_lines(draft, &comparison, &(Setting){}, &error)) {
        g_debug("refused, since %s:\n%s", error->message, explanation);
        tally->refusals++;
        return;
    }
    guint old_skips = 0;
    guint new_skips = 0;
    g_autofree char *old_comments = comments_of(text, &old_skips);
    g_autofree char *new_comments = comments_of(draft->text, &new_skips);
    g_assert_cmpstr(old_comments, ==, new_comments);
    g_assert_cmpuint(new_skips, <=, old_skips);
    guint changed = count_changed_lines(text, draft);
    tally->repairs++;
    tally->one_line_repairs += kind < DRIFT_REORDER && changed == 1;
    tally->two_line_repairs += kind < DRIFT_REORDER && changed == 2;
    if (kind < DRIFT_REORDER && changed > 1)
        g_debug("%u lines changed for:\n%s", changed, explanation);
    sample_print_case(span_of_bytes(draft->text), span_of_bytes(output));
}

int main(int argc, char **argv)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    guint rounds = (guint)g_ascii_strtoull(argv[1], nullptr, 10);
    Tally tally = {};
    for (int i = 2; i + 1 < argc; i += 2) {
        g_autoptr(GBytes) text = text_read(argv[i], nullptr);
        g_autoptr(GBytes) output = text_read(argv[i + 1], nullptr);
        g_assert_true(text && output);
        for (guint round = 0; round < rounds * DRIFT_COUNT; round++)
            try_drift(random, argv[i], text, output, (Drift)(round % DRIFT_COUNT), &tally);
    }
    fprintf(stderr, "%u %u %u %u %u\n", tally.repairs, tally.refusals, tally.one_line_drifts,
            tally.one_line_repairs, tally.two_line_repairs);
    return 0;
}
