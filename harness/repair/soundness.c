#include "repair/soundness.h"

#include "repair/fit.h"

constexpr guint CLOSE_CALL = 2; // in the costs of a fit
constexpr guint NO_FIT = G_MAXINT;
constexpr guint MAX_RIVALS = 256; // lines that are tried for one skip's target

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

// Returns what it costs to make the step fit the line. With ONLY_RENAMED, there is no fit but by
// giving words a like form.
static guint cost_of_fit(Sides *sides, guint step, guint line, bool only_renamed)
{
    const Syntax *syntax = sides->compiler->syntax;
    Span text = sides->lines[line].text;
    guint cost = NO_FIT;
    g_autoptr(GArray) placed =
        pattern_parse(sides->compiler, sides->steps[step].regex, nullptr)
            ? fit_line(syntax, text, (FitRules){.favourite = FIT_ANY_BRANCH}, &cost)
            : nullptr;
    for (guint i = 0; placed && only_renamed && i < placed->len; i++) {
        const Placement *here = &g_array_index(placed, Placement, i);
        Span old = syntax_text(syntax, here->unit.first, here->unit.end);
        if (here->fate != FATE_KEPT && here->fate != FATE_BRANCH &&
            !(here->unit.kind == UNIT_WORD && !word_is_number(old) &&
              word_shares_stem(old, span_slice(text, here->from, here->to))))
            return NO_FIT;
    }
    return placed && cost > 0 ? cost : NO_FIT;
}

// Where no neighbour pins a skip's target down, any line between the skips may be its new form,
// also if the alignment found none. Moves the edit to the nearest, and fails if another is about as
// near.
static bool choose_target(Sides *sides, const GArray *edits, guint index)
{
    Edit *edit = &g_array_index(edits, Edit, index);
    bool is_last = index + 1 == edits->len, is_gone = edit->kind == EDIT_DELETE;
    bool is_held =
        is_last ? !sides->open_ended
                : edit[1].kind == EDIT_INSERT || sides->steps[edit[1].step].kind != STEP_SKIP;
    if (is_held && (!is_gone || is_last || edit[1].kind != EDIT_KEEP))
        return true;
    guint first =
        index == 0 ? 0
                   : edit[-1].line + (edit[-1].kind != EDIT_DELETE && edit[-1].kind != EDIT_PASS);
    guint end = sides->line_count;
    for (guint i = edits->len - 1; i > index; i--)
        end = g_array_index(edits, Edit, i).kind == EDIT_DELETE
                  ? end
                  : g_array_index(edits, Edit, i).line;
    first = is_held && end > first ? end - 1 : first;
    guint best = is_gone ? NO_FIT : cost_of_fit(sides, edit->step, edit->line, false),
          second = NO_FIT;
    for (guint line = first, tries = 0; line < end && tries < MAX_RIVALS; line++) {
        guint likeness = 0;
        if (sides_compare(sides, edit->step, line, &likeness) ||
            (best != NO_FIT && span_equal(sides->lines[line].text, sides->lines[edit->line].text)))
            continue;
        tries++;
        guint cost = cost_of_fit(sides, edit->step, line, likeness <= LIKENESS_ALIKE);
        second = MIN(second, MAX(best, cost));
        if (cost < best)
            *edit = (Edit){EDIT_CHANGE, edit->step, line};
        best = MIN(best, cost);
    }
    for (guint i = index + 1; i < edits->len && g_array_index(edits, Edit, i).kind == EDIT_DELETE;
         i++)
        g_array_index(edits, Edit, i).line = edit->line + (edit->kind == EDIT_CHANGE);
    return second == NO_FIT || second > best + CLOSE_CALL + best / 3;
}

static bool check_edit(Sides *sides, const GArray *edits, guint index, GError **error)
{
    const Edit *edit = &g_array_index(edits, Edit, index);
    if (edit->kind == EDIT_CHANGE && sides->steps[edit->step].negated)
        return match_fail(error, "its \"!\" forbids what the output now has");
    if ((edit->kind == EDIT_CHANGE || edit->kind == EDIT_DELETE) &&
        sides->steps[edit->step].kind == STEP_SKIP && !sides->steps[edit->step].negated &&
        !choose_target(sides, edits, index))
        return match_fail(error, "the output does not show which line the skip used to find");
    bool is_written = edit_is_difference(edit) && edit->kind != EDIT_DELETE;
    return !is_written || sides->lines[edit->line].text.length <= SYNTAX_MAX_LENGTH ||
           match_fail(error, "line %u of the output is longer than the limit of %d bytes",
                      sides->lines[edit->line].number, SYNTAX_MAX_LENGTH);
}

bool soundness_check(Sides *sides, const GArray *edits, guint *blamed, GError **error)
{
    guint counts[EDIT_LEAD + 1] = {};
    guint recognised = 0; // changed lines that resemble their patterns
    guint first_gone = 0;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        *blamed = edit->step < sides->step_count ? sides->steps[edit->step].number : 0;
        if (!check_edit(sides, edits, i, error))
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
