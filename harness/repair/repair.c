#include "repair/repair.h"

#include "match/header.h"
#include "match/verdict.h"
#include "repair/soundness.h"
#include "repair/wording.h"

enum {
    MAX_ROUNDS = 6, // a skip with a new target may stop elsewhere, and need aligning again
    NO_LINE = G_MAXINT,
};

typedef struct {
    Sides *sides;
    Wording *wording;
    DraftWriter writer;
    const GArray *strays; // see retarget
    guint strays_done;
    guint idle_skip;    // the line of a "#..." whose target is gone, or NO_LINE
    guint skipped_from; // the first line of output that no edit has taken
    bool mirrors_gaps;  // the file has the output's empty lines
    GError *error;
    guint blamed; // the line that the error is about
} Repair;

// Returns nullptr once the repair has failed.
static GString *write_pattern(Repair *repair, const Edit *edit)
{
    if (repair->error)
        return nullptr;
    const Sides *sides = repair->sides;
    GString *regex = wording_write(repair->wording, edit, repair->skipped_from,
                                   &repair->writer.next_remarks, &repair->error);
    if (!regex)
        repair->blamed = sides->steps[MIN(edit->step, sides->step_count - 1)].number;
    return regex;
}

static guint first_line_of(const Step *step)
{
    return step->number - (step->kind == STEP_SKIP ? 2 : 1);
}

// Gives a skip that lost its target to the line that is written next.
static void resume_skip(Repair *repair)
{
    if (repair->idle_skip != NO_LINE)
        draft_restore(&repair->writer, repair->idle_skip);
    repair->idle_skip = NO_LINE;
}

// Returns the line before which new lines go if no step precedes them: below the header, and
// above the comment on the first step.
static guint find_top(const Repair *repair)
{
    const DraftWriter *writer = &repair->writer;
    if (repair->sides->step_count == 0)
        return writer->lines->len;
    guint first = first_line_of(&repair->sides->steps[0]);
    guint top = first;
    while (top > 0 && draft_line(writer, top - 1).length)
        top--;
    return top ? top : first;
}

// Returns the first line of the comment that is about STEP alone, or else STEP's own line.
static guint start_with_comment(const Repair *repair, guint step)
{
    const DraftWriter *writer = &repair->writer;
    guint own = repair->sides->steps[step].number - 1;
    bool heads_a_run =
        step + 1 < repair->sides->step_count && repair->sides->steps[step + 1].number == own + 2;
    if (heads_a_run)
        return own;
    guint floor = step ? repair->sides->steps[step - 1].number : find_top(repair);
    guint start = own;
    while (start > floor && draft_line(writer, start - 1).length)
        start--;
    return start;
}

// A new line follows the step before it, so that a comment stays with the line below it.
static void insert(Repair *repair, const Edit *edit, guint mover, bool in_block)
{
    DraftWriter *writer = &repair->writer;
    if (edit->step == 0)
        draft_copy_until(writer, find_top(repair));
    bool opens_body = repair->sides->step_count == 0 && edit->line == 0;
    if (repair->sides->lines[edit->line].follows_gap || opens_body) {
        while (writer->next < writer->lines->len && draft_line(writer, writer->next).length == 0)
            draft_copy_until(writer, writer->next + 1);
        if ((opens_body || (in_block && repair->mirrors_gaps)) && writer->origins->len &&
            !writer->last_is_empty)
            draft_add(writer, span_of_string(""));
    }
    if (mover != ALIGN_NO_MOVE) {
        guint own = repair->sides->steps[mover].number - 1;
        for (guint i = start_with_comment(repair, mover); i < own; i++)
            draft_add(writer, draft_line(writer, i));
    }
    resume_skip(repair);
    g_autoptr(GString) regex = mover == ALIGN_NO_MOVE ? write_pattern(repair, edit) : nullptr;
    if (!repair->error)
        draft_add(writer, regex ? span_of_buffer(regex) : repair->sides->steps[mover].line);
}

static void lift_comment(Repair *repair, guint step)
{
    for (guint i = start_with_comment(repair, step); i + 1 < repair->sides->steps[step].number; i++)
        draft_drop(&repair->writer, i);
}

// Restores the empty line after a block of new lines, if the block took the one that was there.
static void close_block(Repair *repair, const Edit *next)
{
    DraftWriter *writer = &repair->writer;
    if (repair->mirrors_gaps && repair->sides->lines[next->line].follows_gap &&
        draft_line(writer, writer->next).length)
        draft_add(writer, span_of_string(""));
}

static void delete_step(Repair *repair, const Step *step)
{
    if (step->kind == STEP_SKIP) {
        repair->idle_skip = first_line_of(step);
        draft_drop(&repair->writer, repair->idle_skip);
    }
    // A skip's target may be an empty line or look like a comment, and those stay.
    if (step->kind != STEP_SKIP || (step->line.length && step->line.bytes[0] != '#'))
        draft_drop(&repair->writer, step->number - 1);
    else
        draft_copy_until(&repair->writer, step->number);
}

static void apply_to_step(Repair *repair, const Edit *edit)
{
    DraftWriter *writer = &repair->writer;
    const Step *step = &repair->sides->steps[edit->step];
    if (edit->kind == EDIT_DELETE) {
        delete_step(repair, step);
        return;
    }
    draft_copy_until(writer, step->number - 1);
    if (step->kind == STEP_SKIP)
        repair->idle_skip = NO_LINE;
    else if (step->kind == STEP_LINE)
        resume_skip(repair);
    if (!edit_is_difference(edit)) {
        draft_copy_until(writer, step->number);
        return;
    }
    g_autoptr(GString) regex = write_pattern(repair, edit);
    if (!regex)
        return;
    if (edit->kind == EDIT_LEAD)
        draft_add(writer, span_of_buffer(regex));
    else
        draft_replace(writer, step->number - 1, span_of_buffer(regex));
}

static bool has_gap_between_steps(const Repair *repair)
{
    const Sides *sides = repair->sides;
    if (sides->step_count == 0)
        return true;
    for (guint i = sides->steps[0].number; i < sides->steps[sides->step_count - 1].number; i++) {
        if (draft_line(&repair->writer, i).length == 0)
            return true;
    }
    return false;
}

static const Edit *find_stray(const Repair *repair, const Edit *edit)
{
    for (guint i = 0; edit->kind == EDIT_DELETE && i < repair->strays->len; i++) {
        if (g_array_index(repair->strays, Edit, i).step == edit->step)
            return &g_array_index(repair->strays, Edit, i);
    }
    return nullptr;
}

static void lift_stray(Repair *repair, const Edit *stray)
{
    const Step *step = &repair->sides->steps[stray->step];
    if (stray->kind == EDIT_KEEP) {
        lift_comment(repair, stray->step);
        draft_drop(&repair->writer, step->number - 1);
    } else {
        delete_step(repair, step);
    }
}

// Writes the skips that have moved to lines before NEXT's, or with nullptr all that are left.
static void place_strays(Repair *repair, const Edit *next)
{
    DraftWriter *writer = &repair->writer;
    const Step *steps = repair->sides->steps;
    for (; repair->strays_done < repair->strays->len; repair->strays_done++) {
        const Edit *stray = &g_array_index(repair->strays, Edit, repair->strays_done);
        if (next && (next->kind == EDIT_DELETE || next->line <= stray->line))
            return;
        if (next && next->kind != EDIT_INSERT)
            draft_copy_until(writer, stray->kind == EDIT_LEAD
                                         ? steps[next->step].number - 1
                                         : MIN(start_with_comment(repair, next->step),
                                               first_line_of(&steps[next->step])));
        if (stray->kind == EDIT_LEAD && next && steps[next->step].kind != STEP_SKIP)
            resume_skip(repair);
        guint own = steps[stray->step].number - 1;
        for (guint i = start_with_comment(repair, stray->step); stray->kind == EDIT_KEEP && i < own;
             i++)
            draft_add(writer, draft_line(writer, i));
        writer->next_remarks |= REMARK_MOVED;
        draft_add(writer, draft_line(writer, own));
        repair->skipped_from = stray->line + 1;
    }
}

static void apply_edits(Repair *repair, const GArray *edits)
{
    repair->mirrors_gaps = has_gap_between_steps(repair);
    g_autofree guint *movers = align_find_moves(repair->sides, edits);
    guint inserted = 0; // in a row, just now
    for (guint i = 0; i < edits->len && !repair->error; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        place_strays(repair, edit);
        const Edit *stray = find_stray(repair, edit);
        if (stray) {
            lift_stray(repair, stray);
        } else if (edit->kind == EDIT_INSERT) {
            insert(repair, edit, movers[i],
                   inserted++ || (i + 1 < edits->len && edit[1].kind == EDIT_INSERT));
        } else {
            if (inserted > 1 && edit->kind != EDIT_DELETE)
                close_block(repair, edit);
            inserted = 0;
            if (movers[i] != ALIGN_NO_MOVE)
                lift_comment(repair, edit->step);
            apply_to_step(repair, edit);
            if (edit->kind == EDIT_DELETE && movers[i] == ALIGN_NO_MOVE)
                repair->writer.next_remarks |= REMARK_REMOVED;
        }
        if (edit->kind != EDIT_DELETE)
            repair->skipped_from = edit->kind == EDIT_PASS ? edit->line : edit->line + 1;
    }
    place_strays(repair, nullptr);
    if (!repair->sides->open_ended) {
        draft_copy_until(&repair->writer, repair->writer.lines->len);
        resume_skip(repair);
    }
}

// A header ends at the first line without a "#". If that line went, comments must not join it.
static bool keep_directives(Draft *draft, GBytes *before, GError **error)
{
    if (header_same_directives(before, draft->text))
        return true;
    DraftWriter writer = draft_begin(draft);
    draft_copy_until(&writer, MIN(header_length(span_of_bytes(before)), writer.lines->len));
    draft_add(&writer, span_of_string(""));
    draft_finish(&writer);
    return header_same_directives(before, draft->text) ||
           match_fail(error,
                      "the repair would change its directives; put an empty line after them");
}

static bool repair_once(Draft *draft, const Comparison *comparison, const Setting *setting,
                        GError **error)
{
    g_autoptr(Sides) sides = sides_new(comparison, error);
    if (!sides)
        return false;
    for (guint i = 0; i < sides->step_count; i++) {
        if (!sides->patterns[i])
            return match_fail(error, "the regex on line %u does not compile; see 'dotd lint'",
                              sides->steps[i].number);
    }
    g_autoptr(GArray) edits = align(sides);
    align_split_swaps(sides, edits);
    guint blamed = 0;
    g_autoptr(GArray) strays = g_array_new(false, false, sizeof(Edit));
    if (!soundness_check(sides, edits, strays, &blamed, error)) {
        draft->blamed = draft_original_line(draft, blamed);
        return false;
    }
    g_autoptr(Wording) wording = wording_new(sides, edits, comparison, setting);
    Repair repair = {sides, wording, draft_begin(draft), strays, .idle_skip = NO_LINE};
    apply_edits(&repair, edits);
    draft->blamed = draft_original_line(draft, repair.blamed);
    draft_finish(&repair.writer);
    if (repair.error) {
        g_propagate_error(error, repair.error);
        return false;
    }
    return keep_directives(draft, comparison->text, error);
}

static bool check_repairable(Span text, Span output, bool record, GError **error)
{
    bool has_patterns = false;
    LineReader reader = expectation_reader(text);
    for (Step step; expectation_next(&reader, &step) && step.kind != STEP_REST;) {
        if (step.kind == STEP_FAILIF)
            return match_fail(error, "the output has what its #failif forbids");
        has_patterns = true;
    }
    if (span_trim(output).length == 0)
        return match_fail(error, "the output is now empty");
    return has_patterns || record ||
           match_fail(error, "it has no patterns, which asserts that the output is empty; "
                             "--record gives it a body");
}

bool repair_lines(Draft *draft, const Comparison *comparison, const Setting *setting,
                  GError **error)
{
    if (!check_repairable(span_of_bytes(draft->text), span_of_bytes(comparison->output),
                          setting->record, error))
        return false;
    Comparison current = *comparison;
    for (guint round = 0; round < MAX_ROUNDS; round++) {
        g_autoptr(GBytes) before = g_bytes_ref(draft->text);
        current.text = before;
        if (!repair_once(draft, &current, setting, error))
            return false;
        current.text = draft->text;
        MatchVerdict verdict = verdict_of_lines(&current, nullptr, error);
        if (verdict != MATCH_NO)
            return verdict == MATCH_YES;
    }
    return match_fail(error, "no edit without a new skip makes it match");
}
