#include "repair/repair.h"

#include "match/header.h"
#include "match/verdict.h"
#include "repair/align.h"
#include "repair/imitate.h"
#include "repair/mend.h"
#include "repair/unrename.h"

enum {
    MAX_ROUNDS = 6, // a skip with a new target may stop elsewhere, and need aligning again
    MODEL_REACH = 6,
    NO_LINE = G_MAXINT,
};

typedef struct {
    Sides *sides;
    const char *const *machine_paths;
    PatternCompiler *plain; // without the renames
    DraftWriter writer;
    guint idle_skip;    // the line of a "#..." whose target is gone, or NO_LINE
    guint skipped_from; // the first line of output that no edit has taken
    bool mirrors_gaps;  // the file has the output's empty lines
} Repair;

static Span rename_pattern(const Repair *repair, Span regex)
{
    pattern_rename(repair->sides->compiler, regex, &regex, nullptr);
    return regex;
}

static GString *write_like_neighbours(const Repair *repair, guint step, const Quotable *line)
{
    g_autoptr(GArray) models = g_array_sized_new(false, false, sizeof(Span), 2 * MODEL_REACH);
    for (guint i = 0; i < 2 * MODEL_REACH; i++) {
        guint near = i % 2 ? step - 1 - i / 2 : step + i / 2; // wraps before the first
        if (near < repair->sides->step_count && !repair->sides->steps[near].negated)
            g_array_append_val(models, repair->sides->steps[near].regex);
    }
    return imitate(repair->plain, models, line);
}

static GString *write_mended(const Repair *repair, const Edit *edit, const Quotable *line)
{
    guint likeness = 0;
    sides_compare(repair->sides, edit->step, edit->line, &likeness);
    Span regex = rename_pattern(repair, repair->sides->steps[edit->step].regex);
    g_autoptr(GArray) splices = mend_plan(repair->plain, regex, line);
    if (!splices)
        return nullptr;
    GString *mended = g_string_sized_new(regex.length);
    mend_apply(mended, regex, 0, regex.length, splices, line);
    if (likeness > LIKENESS_ALIKE || mend_keeps_shape(regex, line->text, splices))
        return mended;
    g_string_free(mended, true);
    return nullptr;
}

static bool stops_skip_early(const Repair *repair, const GString *regex, guint line)
{
    g_autoptr(Pattern) pattern = pattern_compile(repair->plain, span_of_buffer(regex), nullptr);
    for (guint i = repair->skipped_from; pattern && i < line; i++) {
        if (pattern_match(pattern, repair->sides->lines[i].text, nullptr) != MATCH_NO)
            return true;
    }
    return false;
}

static GString *write_pattern(const Repair *repair, const Edit *edit)
{
    g_auto(Quotable) line =
        quotable_of(repair->sides->lines[edit->line].text, repair->machine_paths);
    bool changed = edit->kind == EDIT_CHANGE;
    GString *regex = changed ? write_mended(repair, edit, &line) : nullptr;
    if (!regex)
        regex = write_like_neighbours(repair, edit->step, &line);
    if (stops_skip_early(repair, regex, edit->line))
        literal_append(g_string_truncate(regex, 0), &line, 0, line.text.length);
    unrename(repair->sides->compiler, regex,
             changed ? repair->sides->steps[edit->step].regex : span_of_string(""));
    literal_guard_start(regex);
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

static void apply_edits(Repair *repair, const GArray *edits)
{
    repair->mirrors_gaps = has_gap_between_steps(repair);
    g_autofree guint *movers = align_find_moves(repair->sides, edits);
    guint inserted = 0; // in a row, just now
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind == EDIT_INSERT) {
            insert(repair, edit, movers[i],
                   inserted++ || (i + 1 < edits->len && edit[1].kind == EDIT_INSERT));
        } else {
            if (inserted > 1 && edit->kind != EDIT_DELETE)
                close_block(repair, edit);
            inserted = 0;
            if (movers[i] != ALIGN_NO_MOVE)
                lift_comment(repair, edit->step);
            apply_to_step(repair, edit);
        }
        if (edit->kind != EDIT_DELETE)
            repair->skipped_from = edit->kind == EDIT_PASS ? edit->line : edit->line + 1;
    }
    if (!repair->sides->open_ended) {
        draft_copy_until(&repair->writer, repair->writer.lines->len);
        resume_skip(repair);
    }
}

static bool check_edits(Sides *sides, const GArray *edits, GError **error)
{
    guint counts[EDIT_LEAD + 1] = {};
    guint recognised = 0; // changed lines that resemble their patterns
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        counts[edit->kind]++;
        guint likeness = 0;
        if (edit->kind == EDIT_CHANGE)
            sides_compare(sides, edit->step, edit->line, &likeness);
        recognised += likeness > LIKENESS_ALIKE;
        if (edit->kind == EDIT_CHANGE && sides->steps[edit->step].negated)
            return match_fail(error, "line %u forbids, with \"!\", what the output now has",
                              sides->steps[edit->step].number);
        bool is_written = edit_is_difference(edit) && edit->kind != EDIT_DELETE;
        if (is_written && sides->lines[edit->line].text.length > SYNTAX_MAX_LENGTH)
            return match_fail(error, "line %u of the output is longer than the limit of %d bytes",
                              sides->lines[edit->line].number, SYNTAX_MAX_LENGTH);
    }
    // Deleting is no loss where every line of the output is still checked.
    guint checked = counts[EDIT_CHANGE] + counts[EDIT_INSERT];
    return counts[EDIT_KEEP] > 0 || checked == sides->line_count ||
           2 * recognised >= sides->step_count ||
           match_fail(error, "what it looks for is gone, so it would check next to nothing");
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

static bool repair_once(Draft *draft, const Comparison *comparison,
                        const char *const *machine_paths, GError **error)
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
    if (!check_edits(sides, edits, error))
        return false;
    g_autoptr(PatternCompiler) plain = pattern_compiler_new(nullptr);
    Repair repair = {sides, machine_paths, plain, draft_begin(draft), .idle_skip = NO_LINE};
    apply_edits(&repair, edits);
    draft_finish(&repair.writer);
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

bool repair_lines(Draft *draft, const Comparison *comparison, const char *const *machine_paths,
                  bool record, GError **error)
{
    if (!check_repairable(span_of_bytes(draft->text), span_of_bytes(comparison->output), record,
                          error))
        return false;
    Comparison current = *comparison;
    for (guint round = 0; round < MAX_ROUNDS; round++) {
        g_autoptr(GBytes) before = g_bytes_ref(draft->text);
        current.text = before;
        if (!repair_once(draft, &current, machine_paths, error))
            return false;
        current.text = draft->text;
        MatchVerdict verdict = verdict_of_lines(&current, nullptr, error);
        if (verdict != MATCH_NO)
            return verdict == MATCH_YES;
    }
    return match_fail(error, "no edit without a new skip makes it match");
}
