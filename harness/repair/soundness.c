#include "repair/soundness.h"

#include "repair/retarget.h"
#include "repair/unit.h"

// Tells "Disassembly of section .text:" and "Idx Name Size" from the lines that they stand over.
static bool is_heading(Span line)
{
    line = span_trim(line);
    if (span_contains(line, span_of_string("file format ")) ||
        (line.length > 1 && line.bytes[line.length - 1] == ':' &&
         line.bytes[line.length - 2] != '>' && span_contains(line, span_of_string(" "))))
        return true;
    guint words = 0;
    for (gsize at = 0; at < line.length; at = piece_end(line, at)) {
        Span piece = span_slice(line, at, piece_end(line, at));
        if (piece_kind(*piece.bytes) != UNIT_WORD)
            continue;
        if (word_has_digit(piece))
            return false;
        words +=
            piece.length > 1 && g_ascii_isupper(piece.bytes[0]) && g_ascii_islower(piece.bytes[1]);
    }
    return words >= 3;
}

// Whether any line but a heading is still checked.
static bool checks_something(Sides *sides, const GArray *edits)
{
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind != EDIT_DELETE && edit->kind != EDIT_PASS &&
            !is_heading(sides->lines[edit->line].text) &&
            (edit->kind != EDIT_KEEP || sides_has_word(sides, edit->step)))
            return true;
    }
    return false;
}

static bool check_edit(Sides *sides, const GArray *edits, guint index, GArray *strays,
                       GError **error)
{
    const Edit *edit = &g_array_index(edits, Edit, index);
    if (edit->kind == EDIT_CHANGE && sides->steps[edit->step].negated)
        return match_fail(error, "its \"!\" forbids what the output now has");
    if (edit_is_difference(edit) && !retarget(sides, edits, index, strays))
        return match_fail(error, "the output does not show which line the skip used to find");
    bool is_written = edit_is_difference(edit) && edit->kind != EDIT_DELETE;
    return !is_written || sides->lines[edit->line].text.length <= SYNTAX_MAX_LENGTH ||
           match_fail(error, "line %u of the output is longer than the limit of %d bytes",
                      sides->lines[edit->line].number, SYNTAX_MAX_LENGTH);
}

bool soundness_check(Sides *sides, const GArray *edits, GArray *strays, guint *blamed,
                     GError **error)
{
    guint counts[EDIT_LEAD + 1] = {};
    guint recognised = 0; // changed lines that resemble their patterns
    guint first_gone = 0;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        *blamed = edit->step < sides->step_count ? sides->steps[edit->step].number : 0;
        if (!check_edit(sides, edits, i, strays, error))
            return false;
        counts[edit->kind]++;
        guint likeness = 0;
        if (edit->kind == EDIT_CHANGE)
            sides_compare(sides, edit->step, edit->line, &likeness);
        recognised += likeness > LIKENESS_ALIKE;
        first_gone = !first_gone && edit->kind == EDIT_DELETE ? *blamed : first_gone;
    }
    *blamed = first_gone;
    // Deleting is no loss where every line of the output is still checked.
    guint checked = counts[EDIT_CHANGE] + counts[EDIT_INSERT];
    bool is_same_test = counts[EDIT_KEEP] > 0 || checked == sides->line_count ||
                        2 * recognised >= sides->step_count;
    return (is_same_test && (counts[EDIT_DELETE] == 0 || checks_something(sides, edits))) ||
           match_fail(error, "what it looks for is gone, so it would check next to nothing");
}
