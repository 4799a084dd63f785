#include "repair/retarget.h"

#include "repair/layout.h"

#include <stdlib.h>

constexpr guint CLOSE_CALL = 2; // in the costs of a fit
constexpr guint COST_LETTER = 14;
constexpr guint NO_FIT = G_MAXINT;
constexpr guint NOWHERE = G_MAXUINT;
constexpr guint MAX_RIVALS = 256; // lines that are tried for one skip's target
constexpr guint MAX_SEARCHES = 1000;
constexpr guint REACH = 4096; // in lines, of the search for a step's old line

// What it takes to make a step fit a line.
typedef struct {
    guint cost;
    guint fields;    // that change
    bool is_renamed; // words only took a like form
    bool is_renumbered;
    bool keeps_word;
} Distance;

static const Distance out_of_reach = {.cost = NO_FIT, .fields = NO_FIT};

static bool is_new_number(const Syntax *syntax, const Placement *change, Span old, Span new)
{
    if (change->fate == FATE_INSERTED)
        return token_is_zeros(&syntax->tokens[change->unit.first - 1]) && word_is_hex(new);
    return change->unit.kind == UNIT_WORD && word_is_hex(old) && word_is_hex(new) &&
           (word_is_number(old) || word_is_number(new));
}

static Distance measure(Sides *sides, guint step, guint line)
{
    const Syntax *syntax = sides->compiler->syntax;
    Span text = sides->lines[line].text;
    Distance distance = {.is_renamed = true, .is_renumbered = true};
    g_autoptr(GArray) placed =
        pattern_parse(sides->compiler, sides->steps[step].regex, nullptr)
            ? fit_line(syntax, text, (FitRules){.favourite = FIT_ANY_BRANCH}, &distance.cost)
            : nullptr;
    bool is_in_field = false;
    for (guint i = 0; placed && i < placed->len; i++) {
        const Placement *here = &g_array_index(placed, Placement, i);
        distance.keeps_word |= here->fate == FATE_KEPT && here->unit.kind == UNIT_WORD;
        is_in_field &= placement_is_change(here);
        if (!placement_is_change(here))
            continue;
        Span old = syntax_text(syntax, here->unit.first, here->unit.end),
             new = span_slice(text, here->from, here->to);
        bool is_part = new.length > 0 && !piece_starts(text, here->from);
        distance.is_renamed &= here->unit.kind == UNIT_WORD && !word_is_number(old) &&
                               (is_part || word_shares_stem(old, new));
        if (here->fate == FATE_UNPADDED || here->unit.kind == UNIT_BLANKS ||
            (here->fate == FATE_INSERTED && here->unit.kind == UNIT_MARK))
            continue;
        distance.fields += !is_in_field;
        is_in_field = true;
        bool is_number = is_new_number(syntax, here, old, new);
        distance.is_renumbered &= is_number;
        // The fit takes one letter for a digit, but here it is more often a symbol's type.
        distance.cost += !is_number && old.length == 1 && word_is_hex(old) ? COST_LETTER : 0;
    }
    return placed && distance.cost > 0 ? distance : out_of_reach;
}

// A new number is so much the commonest drift that only the cost can rival it. Any other change is
// in doubt as soon as another line needs no more.
static bool is_clearly_nearer(Distance best, Distance other)
{
    return other.cost > best.cost + CLOSE_CALL + best.cost / 3 &&
           (best.is_renumbered || other.fields > best.fields);
}

static bool takes_line(const Edit *edit)
{
    return edit->kind != EDIT_DELETE && edit->kind != EDIT_PASS;
}

static guint first_free_line(const GArray *edits, guint index)
{
    const Edit *edit = &g_array_index(edits, Edit, index);
    return index == 0 ? 0 : edit[-1].line + takes_line(edit - 1);
}

// Where no neighbour pins a skip's target down, any line between the skips may be its new form,
// also if the alignment found none.
static bool choose_target(Sides *sides, const GArray *edits, guint index)
{
    Edit *all = (Edit *)edits->data, *edit = &all[index];
    bool is_last = index + 1 == edits->len, is_gone = edit->kind == EDIT_DELETE;
    bool is_held =
        is_last ? !sides->open_ended
                : edit[1].kind == EDIT_INSERT || sides->steps[edit[1].step].kind != STEP_SKIP;
    if (is_held && (!is_gone || is_last || edit[1].kind != EDIT_KEEP))
        return true;
    guint first = first_free_line(edits, index), next = index + 1;
    while (next < edits->len && all[next].kind == EDIT_DELETE)
        next++;
    guint end = next < edits->len ? all[next].line : sides->line_count;
    first = is_held && end > first ? end - 1 : first;

    Distance best = is_gone ? out_of_reach : measure(sides, edit->step, edit->line);
    Distance others = out_of_reach;    // the least of each figure
    guint strangers = 0, stranger = 0; // lines that differ in one field, beyond recognition
    for (guint line = first, tries = 0; line < end && tries < MAX_RIVALS; line++) {
        guint likeness = 0;
        if (sides_compare(sides, edit->step, line, &likeness) ||
            (best.cost != NO_FIT &&
             span_equal(sides->lines[line].text, sides->lines[edit->line].text)))
            continue;
        tries++;
        Distance loser = measure(sides, edit->step, line);
        if (likeness <= LIKENESS_ALIKE && !loser.is_renamed) {
            if (loser.fields == 1 && loser.keeps_word) {
                strangers++;
                stranger = line;
            }
            continue;
        }
        if (loser.cost < best.cost) {
            Distance winner = loser;
            loser = best;
            best = winner;
            *edit = (Edit){EDIT_CHANGE, edit->step, line};
        }
        others.cost = MIN(others.cost, loser.cost);
        others.fields = MIN(others.fields, loser.fields);
    }
    bool is_in_doubt = strangers > 0 && (best.cost != NO_FIT || is_held) && !best.is_renamed &&
                       !best.is_renumbered;
    bool is_stranger = is_in_doubt && strangers == 1 && MIN(best.fields, others.fields) > 1;
    if (is_stranger)
        *edit = (Edit){EDIT_CHANGE, edit->step, stranger};
    for (guint i = index + 1; i < next; i++)
        all[i].line = edit->line + takes_line(edit);
    return is_in_doubt ? is_stranger : others.cost == NO_FIT || is_clearly_nearer(best, others);
}

static int compare_with_line(const void *line, const void *edit)
{
    guint wanted = *(const guint *)line, found = ((const Edit *)edit)->line;
    return wanted < found ? -1 : wanted > found || !takes_line(edit);
}

// Returns nullptr for a line that a skip passes over.
static const Edit *find_taker(const GArray *edits, guint line)
{
    return bsearch(&line, edits->data, edits->len, sizeof(Edit), compare_with_line);
}

// Returns the first line near EDIT's that its step takes, and that nothing checks or, with
// ALSO_KEPT, that another step takes. One that is no skip's target is known by the line before it
// too.
static guint find_elsewhere(Sides *sides, const GArray *edits, const Edit *edit, bool also_kept)
{
    bool is_target = sides->steps[edit->step].kind == STEP_SKIP;
    if (sides->searches++ >= MAX_SEARCHES)
        return NOWHERE;
    guint end = MIN(edit->line + REACH, sides->line_count), likeness = 0;
    for (guint line = edit->line - MIN(edit->line, REACH); line < end; line++) {
        const Edit *taker = find_taker(edits, line);
        if ((!taker || (also_kept && taker->kind == EDIT_KEEP)) &&
            sides_compare(sides, edit->step, line, &likeness) &&
            (is_target || (line > 0 && sides_compare(sides, edit->step - 1, line - 1, &likeness))))
            return sides_has_word(sides, edit->step) ? line : NOWHERE;
    }
    return NOWHERE;
}

// Whether a step that is given up, or given another word, still finds its line somewhere else.
static bool is_elsewhere(Sides *sides, const GArray *edits, const Edit *edit)
{
    bool is_target = sides->steps[edit->step].kind == STEP_SKIP,
         is_gone = edit->kind == EDIT_DELETE;
    guint likeness = 0;
    if (!is_gone)
        sides_compare(sides, edit->step, edit->line, &likeness);
    return (is_target || (edit->step > 0 && likeness <= LIKENESS_ALIKE)) &&
           find_elsewhere(sides, edits, edit, is_target && is_gone) != NOWHERE &&
           (is_gone || !measure(sides, edit->step, edit->line).is_renumbered);
}

static bool has_follower(const Sides *sides, guint step)
{
    return step + 1 < sides->step_count ? sides->steps[step + 1].kind != STEP_SKIP
                                        : !sides->open_ended;
}

// A target takes its skip along. If other lines still need that, it can only stand right beside a
// line that is checked.
static bool follow_stray(Sides *sides, const GArray *edits, const Edit *edit, GArray *strays)
{
    Edit stray = {EDIT_KEEP, edit->step,
                  edit->kind == EDIT_DELETE ? find_elsewhere(sides, edits, edit, false) : NOWHERE};
    if (stray.line == NOWHERE)
        return false;
    if (has_follower(sides, edit->step)) {
        bool is_after = stray.line == 0 || find_taker(edits, stray.line - 1);
        if (!is_after && !find_taker(edits, stray.line + 1))
            return false;
        stray.kind = is_after ? EDIT_INSERT : EDIT_LEAD;
    }
    guint at = 0;
    while (at < strays->len && g_array_index(strays, Edit, at).line < stray.line)
        at++;
    if (at < strays->len && g_array_index(strays, Edit, at).line == stray.line)
        return false;
    g_array_insert_val(strays, at, stray);
    return true;
}

static bool is_near(Distance distance)
{
    return distance.is_renamed || (distance.fields == 1 && distance.keeps_word);
}

// Whether a target that got another word is as near to a line elsewhere, which the next step
// follows too. Tables have such headings.
static bool has_twin(Sides *sides, const GArray *edits, const Edit *edit)
{
    if (edit->kind != EDIT_CHANGE || edit->step + 1 == sides->step_count ||
        sides->steps[edit->step + 1].kind != STEP_LINE ||
        measure(sides, edit->step, edit->line).is_renumbered)
        return false;
    guint end = MIN(edit->line + REACH, sides->line_count - 1), likeness = 0, tries = 0;
    for (guint line = edit->line - MIN(edit->line, REACH); line < end && tries < MAX_RIVALS;
         line++) {
        if (find_taker(edits, line) || !sides_compare(sides, edit->step + 1, line + 1, &likeness))
            continue;
        tries++;
        if (is_near(measure(sides, edit->step, line)))
            return true;
    }
    return false;
}

// Whether the hit that a lead or a new line would keep from the skip may be its own, with a change
// in the line after it.
static bool passes_own_hit(Sides *sides, const Edit *edit, guint from)
{
    guint next = edit->step + 1, likeness = 0;
    if (next >= sides->step_count || sides->steps[edit->step].kind != STEP_SKIP)
        return false;
    while (from <= edit->line && !sides_compare(sides, edit->step, from, &likeness))
        from++;
    return from <= edit->line && from + 1 < sides->line_count &&
           sides->steps[next].kind == STEP_LINE && is_near(measure(sides, next, from + 1));
}

bool retarget(Sides *sides, const GArray *edits, guint index, GArray *strays)
{
    const Edit *edit = &g_array_index(edits, Edit, index);
    if (edit->kind == EDIT_LEAD || edit->kind == EDIT_INSERT)
        return !passes_own_hit(sides, edit, first_free_line(edits, index));
    if (sides->steps[edit->step].negated)
        return true;
    if (sides->steps[edit->step].kind != STEP_SKIP)
        return !sides->has_skips || !is_elsewhere(sides, edits, edit);
    return choose_target(sides, edits, index) && !has_twin(sides, edits, edit) &&
           (follow_stray(sides, edits, edit, strays) || !is_elsewhere(sides, edits, edit));
}
