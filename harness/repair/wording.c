#include "repair/wording.h"

#include "repair/compose.h"
#include "repair/draft.h"
#include "repair/imitate.h"
#include "repair/mend.h"
#include "repair/phrase.h"
#include "repair/unrename.h"

#include <string.h>

constexpr guint MODEL_REACH = 6;
constexpr gsize ADDRESS_DIGITS = 8;
constexpr guint MAX_VOTERS = 64;   // groups that are asked which branch this target takes
constexpr guint MAX_VAGUE_RUN = 3; // new lines that may all take a pattern without a word

struct Wording {
    Sides *sides;
    const Edit *first, *end;
    PatternCompiler *plain; // without the renames
    Unsteady *unsteady;
    Style style; // for a new body; else only its marks are set
    bool has_favourite;
    guint favourite;
    const Edit *run_first, *run_end; // the latest run of inserted lines
};

Wording *wording_new(Sides *sides, const GArray *edits, const Comparison *comparison,
                     const Setting *setting)
{
    Wording *wording = g_new(Wording, 1);
    const Edit *first = (const Edit *)edits->data;
    *wording = (Wording){sides,
                         first,
                         first + edits->len,
                         pattern_compiler_new(nullptr),
                         unsteady_new(setting, sides->line_count),
                         sides->step_count
                             ? (Style){.bare = style_bare_marks(span_of_bytes(comparison->text))}
                             : style_of_neighbours(comparison->path),
                         .run_first = first,
                         .run_end = first};
    return wording;
}

void wording_free(Wording *wording)
{
    pattern_compiler_free(wording->plain);
    unsteady_free(wording->unsteady);
    style_clear(&wording->style);
    g_free(wording);
}

// The result lasts until the next call.
static Span regex_of(const Wording *wording, guint step)
{
    Span regex = wording->sides->steps[step].regex;
    pattern_rename(wording->sides->compiler, regex, &regex, nullptr);
    return regex;
}

static bool has_bar(Span regex)
{
    return memchr(regex.bytes, '|', regex.length) != nullptr;
}

// Counts, by their place in the group, the branches that a line which still matches takes.
static guint poll_branches(const Wording *wording, const Edit *edit, guint *votes, guint count)
{
    const Syntax *syntax = wording->plain->syntax;
    guint cost = 0, cast = 0;
    g_autoptr(GArray) placed = pattern_parse(wording->plain, regex_of(wording, edit->step), nullptr)
                                   ? fit_line(syntax, wording->sides->lines[edit->line].text,
                                              (FitRules){.favourite = FIT_ANY_BRANCH}, &cost)
                                   : nullptr;
    for (guint i = 0; placed && i < placed->len; i++) {
        const Placement *here = &g_array_index(placed, Placement, i);
        Unit group = here->fate == FATE_BRANCH ? group_around(syntax, &here->unit) : here->unit;
        if (group.end - group.first == here->unit.end - here->unit.first)
            continue;
        guint index = 0;
        for (guint at = group.first; at < here->unit.first;
             at = branch_end(syntax, at, group.end) + 1)
            index++;
        votes[MIN(index, count - 1)]++;
        cast++;
    }
    return cast;
}

// A file's groups mostly list the targets in one order, so those that still match show which branch
// was this target's in one that does not.
static guint find_favourite(Wording *wording)
{
    if (wording->has_favourite)
        return wording->favourite;
    guint votes[8] = {}, cast = 0;
    for (const Edit *edit = wording->first; edit < wording->end && cast < MAX_VOTERS; edit++) {
        if (edit->kind == EDIT_KEEP && has_bar(wording->sides->steps[edit->step].regex))
            cast += poll_branches(wording, edit, votes, G_N_ELEMENTS(votes));
    }
    wording->has_favourite = true;
    wording->favourite = FIT_ANY_BRANCH;
    for (guint i = 0; cast > 0 && i < G_N_ELEMENTS(votes); i++)
        wording->favourite = votes[i] == cast ? i : wording->favourite;
    return wording->favourite;
}

static bool accepts(const Wording *wording, const GString *regex, Span text)
{
    g_autoptr(Pattern) pattern = pattern_compile(wording->plain, span_of_buffer(regex), nullptr);
    return pattern && pattern_match(pattern, text, nullptr) == MATCH_YES;
}

static GString *write_plainly(const Quotable *line)
{
    GString *regex = compose(nullptr, line);
    literal_guard_end(regex);
    return regex;
}

static GString *write_for_new_body(const Wording *wording, const Quotable *line)
{
    g_autoptr(GString) regex = compose(&wording->style, line);
    literal_guard_end(regex);
    if (accepts(wording, regex, line->text))
        return g_steal_pointer(&regex);
    // The neighbours' " +" does not fit an address that fills its column.
    g_auto(Style) usual = style_of_neighbours(nullptr);
    GString *other = compose(&usual, line);
    literal_guard_end(other);
    return other;
}

static GString *write_like_neighbours(const Wording *wording, const Edit *edit,
                                      const Quotable *line)
{
    const Sides *sides = wording->sides;
    if (sides->step_count == 0)
        return write_for_new_body(wording, line);
    g_autoptr(GArray) models = g_array_sized_new(false, false, sizeof(Span), 2 * MODEL_REACH);
    for (guint i = 0; i < 2 * MODEL_REACH; i++) {
        guint near = i % 2 ? edit->step - 1 - i / 2 : edit->step + i / 2; // wraps before the first
        if (near < sides->step_count && !sides->steps[near].negated)
            g_array_append_val(models, sides->steps[near].regex);
    }
    GString *regex = imitate(wording->plain, models, line);
    if (!regex)
        return write_plainly(line);
    literal_guard_end(regex);
    return regex;
}

static void free_addresses(Quotable *line)
{
    for (gsize at = 0; at < line->text.length; at = piece_end(line->text, at)) {
        Span piece = span_slice(line->text, at, piece_end(line->text, at));
        if (piece.length >= ADDRESS_DIGITS && word_is_hex(piece))
            quotable_hide(line, at + (span_has_prefix(piece, "0x") ? 2 : 0), at + piece.length,
                          HIDE_NUMBER);
    }
}

static GString *write_changed(Wording *wording, const Edit *edit, Quotable *line, guint8 *remarks,
                              GError **error)
{
    guint likeness = 0;
    sides_compare(wording->sides, edit->step, edit->line, &likeness);
    guint favourite =
        has_bar(wording->sides->steps[edit->step].regex) ? find_favourite(wording) : FIT_ANY_BRANCH;
    Span regex = regex_of(wording, edit->step);
    GString *rephrased = phrase_replace(wording->plain, regex, line);
    if (rephrased) {
        *remarks |= REMARK_WORD;
        return rephrased;
    }
    g_auto(Mend) mend = mend_plan(wording->plain, regex, line, favourite);
    if (likeness > LIKENESS_ALIKE || mend.keeps_shape) {
        if (mend.obstacle) {
            match_fail(error, "%s", mend.obstacle);
            return nullptr;
        }
        GString *mended = g_string_sized_new(regex.length);
        mend_apply(mended, regex, 0, regex.length, mend.splices);
        *remarks |= mend.remarks;
        return mended;
    }
    // The old line is gone, and another stands in its place.
    *remarks |= REMARK_REMOVED;
    // If it checked no value, its own may be among the new line's.
    if (!sides_has_word(wording->sides, edit->step))
        free_addresses(line);
    g_autoptr(GString) other = write_like_neighbours(wording, edit, line);
    bool takes_old = mend.old_line && accepts(wording, other, span_of_buffer(mend.old_line));
    return takes_old ? write_plainly(line) : g_steal_pointer(&other);
}

// Returns the step just before or after a run of new lines that takes EDIT's line too, or nullptr.
// That line may then be the step's old one, whose free values must stay free.
static const Edit *find_twin(Wording *wording, const Edit *edit)
{
    if (edit >= wording->run_end) {
        for (wording->run_first = edit;
             wording->run_first > wording->first && wording->run_first[-1].kind == EDIT_INSERT;)
            wording->run_first--;
        for (wording->run_end = edit;
             wording->run_end < wording->end && wording->run_end->kind == EDIT_INSERT;)
            wording->run_end++;
    }
    const Edit *beside[] = {wording->run_first > wording->first ? wording->run_first - 1 : nullptr,
                            wording->run_end < wording->end ? wording->run_end : nullptr};
    for (gsize i = 0; i < G_N_ELEMENTS(beside); i++) {
        if (beside[i] && beside[i]->kind == EDIT_KEEP &&
            !wording->sides->steps[beside[i]->step].negated &&
            sides_accepts(wording->sides, beside[i]->step, wording->sides->lines[edit->line].text))
            return beside[i];
    }
    return nullptr;
}

static GString *write_inserted(Wording *wording, const Edit *edit, const Quotable *line,
                               guint8 *remarks, GError **error)
{
    const Edit *twin = edit->kind == EDIT_INSERT ? find_twin(wording, edit) : nullptr;
    if (!twin) {
        *remarks |= quotable_varies(line, 0, line->text.length) ? REMARK_VARIES : 0;
        return write_like_neighbours(wording, edit, line);
    }
    if (!sides_has_word(wording->sides, twin->step)) {
        *remarks |= REMARK_VAGUE;
        if (wording->run_end - wording->run_first > MAX_VAGUE_RUN) {
            match_fail(error, "the output does not show which of several lines is this wildcard's");
            return nullptr;
        }
    }
    Span regex = regex_of(wording, twin->step);
    return g_string_new_len(regex.bytes, (gssize)regex.length);
}

static bool stops_skip_early(const Wording *wording, const GString *regex, guint from, guint line)
{
    g_autoptr(Pattern) pattern =
        from < line ? pattern_compile(wording->plain, span_of_buffer(regex), nullptr) : nullptr;
    for (guint i = from; pattern && i < line; i++) {
        if (pattern_match(pattern, wording->sides->lines[i].text, nullptr) != MATCH_NO)
            return true;
    }
    return false;
}

GString *wording_write(Wording *wording, const Edit *edit, guint skipped_from, guint8 *remarks,
                       GError **error)
{
    const Sides *sides = wording->sides;
    g_auto(Quotable) line =
        unsteady_mark_line(wording->unsteady, sides->lines[edit->line].text, edit->line);
    line.bare = wording->style.bare;
    bool changed = edit->kind == EDIT_CHANGE;
    guint8 own = 0;
    g_autoptr(GString) regex = changed ? write_changed(wording, edit, &line, &own, error)
                                       : write_inserted(wording, edit, &line, &own, error);
    *remarks |= own;
    if (!regex)
        return nullptr;
    if (stops_skip_early(wording, regex, skipped_from, edit->line)) {
        if (changed && !(own & REMARK_REMOVED)) {
            match_fail(error, "with its new value, the skip would stop at an earlier line");
            return nullptr;
        }
        literal_append(g_string_truncate(regex, 0), &line, 0, line.text.length);
    }
    unrename(sides->compiler, regex, changed ? sides->steps[edit->step].regex : span_of_string(""));
    literal_guard_start(regex);
    return g_steal_pointer(&regex);
}
