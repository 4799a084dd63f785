#include "repair/explain.h"

#include "match/header.h"
#include "match/message.h"
#include "match/verdict.h"
#include "repair/align.h"
#include "repair/mend.h"
#include "repair/shift.h"

#include <string.h>

enum {
    CONTEXT = 2,
    MAX_SHOWN_BYTES = 2000,      // of one line
    MAX_MESSAGE_LINES = 1000,    // of a tool's messages
    MAX_SEARCHED_LINES = 4 << 20 // for the closest line to a skip's target, in all
};

typedef struct {
    const Comparison *comparison;
    GString *out;
    PatternCompiler *plain; // without the renames
    Sides *sides;
    GArray *file_lines;
    const gint64 *shifts; // see shift_find
    guint header_end;     // comments down to this line are about the whole test
    guint comment_seen;   // the last line that was searched for a comment
    guint searched;
} Explainer;

// Appends TEXT with \xNN for what cannot be seen or, if BLANK is set, white space as wide as that.
static void append_shown(GString *out, Span text, bool blank)
{
    for (gsize at = 0; at < MIN(text.length, MAX_SHOWN_BYTES);) {
        gsize length = text_printable_length(span_slice(text, at, text.length));
        if (blank)
            g_string_append(out, text.bytes[at] == '\t' ? "\t" : length ? " " : "    ");
        else if (length)
            span_append(out, span_slice(text, at, at + length));
        else
            g_string_append_printf(out, "\\x%02x", (guchar)text.bytes[at]);
        at += MAX(length, 1);
    }
    if (text.length > MAX_SHOWN_BYTES && !blank)
        g_string_append_printf(out, "... (%" G_GSIZE_FORMAT " bytes)", text.length);
}

static void show(GString *out, char sign, Span text)
{
    append_shown(g_string_append_c(g_string_append_c(out, sign), ' '), text, false);
    g_string_append_c(out, '\n');
}

static void show_divergence(GString *out, Span line, Divergence divergence)
{
    append_shown(g_string_append(out, "  "), span_slice(line, 0, divergence.column), true);
    g_string_append(out, divergence.only_blanks ? "^ only white space differs\n" : "^\n");
}

static void show_changed_line(Explainer *explainer, const Step *step, Span line)
{
    show(explainer->out, '+', line);
    Span regex;
    Divergence divergence;
    if (step->negated)
        g_string_append(explainer->out, "  (the \"!\" forbids this line)\n");
    else if (pattern_rename(explainer->sides->compiler, step->regex, &regex, nullptr) &&
             mend_locate(explainer->plain, regex, line, &divergence))
        show_divergence(explainer->out, line, divergence);
}

static void show_step(GString *out, char sign, const Step *step)
{
    if (step->kind == STEP_SKIP)
        show(out, ' ', span_of_string("#..."));
    show(out, sign, step->line);
}

static void show_lost_target(Explainer *explainer, const Edit *edit)
{
    Sides *sides = explainer->sides;
    guint closest = edit->line;
    guint best = 0;
    bool elsewhere = false;
    for (guint line = 0; edit->kind == EDIT_DELETE && !elsewhere && line < sides->line_count &&
                         explainer->searched++ < MAX_SEARCHED_LINES;
         line++) {
        guint likeness = 0;
        elsewhere = sides_compare(sides, edit->step, line, &likeness);
        if (elsewhere || likeness > best) {
            best = MAX(likeness, 1);
            closest = line;
        }
    }
    const OutputLine *line = &sides->lines[closest];
    if (edit->kind == EDIT_DELETE && best == 0) {
        g_string_append(explainer->out, "  (the skip never finds this, nor anything like it)\n");
    } else if (elsewhere) {
        g_string_append_printf(explainer->out,
                               "  (the skip finds this only out of order, at output line %u)\n",
                               line->number);
    } else {
        g_string_append_printf(explainer->out,
                               "  (the skip never finds this; the closest is output line %u)\n",
                               line->number);
        show_changed_line(explainer, &sides->steps[edit->step], line->text);
    }
}

static void show_edit(Explainer *explainer, const Edit *edit, const Edit *previous)
{
    GString *out = explainer->out;
    const OutputLine *line = &explainer->sides->lines[edit->line];
    if (edit->kind == EDIT_INSERT) {
        show(out, '+', line->text);
        return;
    }
    const Step *step = &explainer->sides->steps[edit->step];
    if (edit->kind == EDIT_LEAD) {
        show_step(out, ' ', step);
        g_string_append_printf(out,
                               "  (the skip stops at an earlier match; what follows fits after "
                               "output line %u)\n",
                               line[1].number);
    } else if (!edit_is_difference(edit)) {
        if (!previous || previous->kind != EDIT_LEAD)
            show_step(out, ' ', step);
    } else {
        show_step(out, '-', step);
        if (!explainer->sides->patterns[edit->step])
            g_string_append(out, "  (this regex does not compile)\n");
        if (step->kind == STEP_SKIP)
            show_lost_target(explainer, edit);
        else if (edit->kind == EDIT_CHANGE)
            show_changed_line(explainer, step, line->text);
    }
}

// Tells a comment that says something from a rule of dashes, a marker and a skip's target.
static bool is_worded_comment(const Explainer *explainer, guint number)
{
    const Span *line = &g_array_index(explainer->file_lines, Span, number - 1);
    if (!span_has_prefix(*line, "#") || span_has_prefix(*line, "#?") ||
        (number > 1 && span_is(line[-1], "#...")))
        return false;
    for (gsize i = 0; i < line->length; i++) {
        if (g_ascii_isalnum(line->bytes[i]))
            return true;
    }
    return false;
}

// Shows the nearest comment above line NUMBER, unless an earlier hunk did.
static void show_comment(Explainer *explainer, guint number)
{
    guint floor = MAX(explainer->header_end, explainer->comment_seen);
    guint last = number - 1;
    explainer->comment_seen = MAX(floor, last);
    while (last > floor && !is_worded_comment(explainer, last))
        last--;
    guint first = last;
    while (first > floor + 1 && last - first < CONTEXT && is_worded_comment(explainer, first - 1))
        first--;
    for (; last > floor && first <= last; first++)
        show(explainer->out, ' ', g_array_index(explainer->file_lines, Span, first - 1));
}

// Returns the line of the file at which EDIT would be made.
static guint number_of(const Explainer *explainer, const Edit *edit)
{
    const Sides *sides = explainer->sides;
    if (edit->kind == EDIT_INSERT && edit->step > 0)
        return sides->steps[edit->step - 1].number + 1;
    return sides->step_count ? sides->steps[edit->step].number : explainer->file_lines->len + 1;
}

// Shows the edits from FIRST to LAST, which are differences, with their context.
static void show_hunk(Explainer *explainer, const GArray *edits, guint first, guint last)
{
    const Edit *all = (const Edit *)edits->data;
    guint counts[EDIT_LEAD + 1] = {};
    for (guint i = first; i <= last; i++)
        counts[all[i].kind]++;
    g_autoptr(GString) summary = g_string_new(nullptr);
    text_append_count(summary, counts[EDIT_CHANGE], "changed");
    text_append_count(summary, counts[EDIT_INSERT], "unexpected");
    text_append_count(summary, counts[EDIT_DELETE], "missing");
    text_append_count(summary, counts[EDIT_LEAD], "matched too early");
    guint number = number_of(explainer, &all[first]);
    g_string_append_printf(explainer->out, "%s:%u: %s, at output line %u\n",
                           explainer->comparison->path,
                           CLAMP(number, 1, MAX(explainer->file_lines->len, 1)), summary->str,
                           explainer->sides->lines[all[first].line].number);
    if (explainer->sides->step_count == 0)
        g_string_append(explainer->out, "  (a file without patterns expects no output)\n");
    guint start = first, end = last + 1;
    while (start > 0 && first - start < CONTEXT && !explainer->shifts[start - 1])
        start--;
    while (end < edits->len && end - last <= CONTEXT && !explainer->shifts[end])
        end++;
    guint top = number_of(explainer, &all[start]);
    show_comment(explainer, top);
    for (guint i = start; i < end; i++) {
        if (i <= last && all[i].kind != EDIT_INSERT)
            show_comment(explainer, number_of(explainer, &all[i]));
        show_edit(explainer, &all[i], i > start ? &all[i - 1] : nullptr);
    }
}

// Tells of all the lines that have moved as far as that of edit FIRST.
static void show_shift(const Explainer *explainer, const GArray *edits, guint first)
{
    gint64 distance = explainer->shifts[first];
    guint count = 0;
    for (guint i = first; i < edits->len; i++)
        count += explainer->shifts[i] == distance;
    g_string_append_printf(
        explainer->out, "%s:%u: %u more lines differ only by %c%s%x in their addresses\n",
        explainer->comparison->path, number_of(explainer, &g_array_index(edits, Edit, first)),
        count, distance < 0 ? '-' : '+', ABS(distance) > 9 ? "0x" : "", (guint)ABS(distance));
}

static void explain_lines(Explainer *explainer)
{
    const Comparison *comparison = explainer->comparison;
    g_autoptr(GError) error = nullptr;
    g_autoptr(Sides) sides = sides_new(comparison, &error);
    if (!sides) {
        g_string_append_printf(explainer->out, "%s:1: the output differs, and %s\n",
                               comparison->path, error->message);
        return;
    }
    Span text = span_of_bytes(comparison->text);
    g_autoptr(GArray) file_lines = text_lines(span_without_bom(text));
    explainer->sides = sides;
    explainer->file_lines = file_lines;
    explainer->header_end = header_last_directive(text);
    g_autoptr(GArray) edits = align(sides);
    const Edit *all = (const Edit *)edits->data;
    g_autofree gint64 *shifts = shift_find(sides, edits);
    g_autoptr(GHashTable) told = g_hash_table_new(g_int64_hash, g_int64_equal);
    explainer->shifts = shifts;
    for (guint first = 0; first < edits->len; first++) {
        if (shifts[first] && g_hash_table_add(told, &shifts[first]))
            show_shift(explainer, edits, first);
        if (shifts[first] || !edit_is_difference(&all[first]))
            continue;
        guint last = first;
        for (guint i = first; i < edits->len && i <= last + 2 * CONTEXT + 1 && !shifts[i]; i++)
            last = edit_is_difference(&all[i]) ? i : last;
        show_hunk(explainer, edits, first, last);
        first = last;
    }
}

static void show_forbidden(const Step *step, Span line, guint number, gpointer data)
{
    Explainer *explainer = data;
    g_string_append_printf(explainer->out, "%s:%u: #failif forbids output line %u\n",
                           explainer->comparison->path, step->number, number);
    show(explainer->out, ' ', step->line);
    show(explainer->out, '+', line);
}

static bool is_inverted(const Comparison *comparison)
{
    // Only a "#failif" that the matcher reaches counts.
    VerdictWitness witness = {};
    verdict_of_lines(comparison, &witness, nullptr);
    return witness.inverted;
}

static void explain_failif(Explainer *explainer)
{
    VerdictWitness witness = {.matched = show_forbidden, .data = explainer};
    verdict_of_lines(explainer->comparison, &witness, nullptr);
    if (explainer->out->len == 0)
        g_string_append_printf(explainer->out,
                               "%s:1: #failif forbids this output, as it fits the file\n",
                               explainer->comparison->path);
}

static void explain_message(Explainer *explainer)
{
    const Comparison *comparison = explainer->comparison;
    Span output = span_of_bytes(comparison->output);
    g_string_append_printf(explainer->out, "%s:%u: the expected %s is not %s\n", comparison->path,
                           message_line(comparison), message_directive(comparison->kind),
                           output.length ? "in the messages" : "there: nothing was printed");
    show(explainer->out, '-', span_of_string(comparison->message));
    g_autofree char *wrapped = g_strconcat(".*", comparison->message, ".*", nullptr);
    Divergence divergence = {};
    bool located = mend_locate(explainer->plain, span_of_string(wrapped), output, &divergence);
    LineReader reader = line_reader(output);
    for (Span line; reader.number < MAX_MESSAGE_LINES && line_next(&reader, &line);) {
        show(explainer->out, '+', line);
        gsize start = (gsize)(line.bytes - output.bytes);
        if (located && divergence.column >= start && divergence.column <= start + line.length)
            show_divergence(explainer->out, line,
                            (Divergence){divergence.column - start, divergence.only_blanks});
    }
    if (reader.next < reader.end)
        g_string_append(explainer->out, "  (and more)\n");
}

char *explain_mismatch(const Comparison *given)
{
    Comparison loaded;
    const Comparison *comparison = &loaded;
    g_autoptr(GError) error = nullptr;
    [[maybe_unused]] g_autoptr(GBytes) text = comparison_load(given, &loaded, &error);
    if (error)
        return g_strconcat(error->message, "\n", nullptr);
    g_autoptr(PatternCompiler) plain = pattern_compiler_new(nullptr);
    Explainer explainer = {.comparison = comparison, .out = g_string_new(nullptr), .plain = plain};
    if (comparison->kind != COMPARISON_LINES)
        explain_message(&explainer);
    else if (is_inverted(comparison))
        explain_failif(&explainer);
    else
        explain_lines(&explainer);
    return g_string_free(explainer.out, false);
}
