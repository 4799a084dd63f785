#include "repair/settle.h"

#include "match/message.h"
#include "repair/align.h"
#include "repair/dg.h"
#include "repair/repair.h"
#include "repair/reword.h"
#include "repair/unfit.h"

#include <string.h>

constexpr guint MAX_NAMES_SHOWN = 8; // for one side of a disagreement
constexpr int MAX_LINE_SHOWN = 200;

static const Observation *observation_at(const WatchedFile *file, guint index)
{
    return file->observations->pdata[index];
}

static bool is_satisfied(const Observation *observation, const Draft *draft)
{
    Comparison comparison = observation->comparison;
    if (draft->text == comparison.text)
        return observation->matched;
    g_autofree char *message = comparison.kind == COMPARISON_LINES ? nullptr
                               : comparison.kind == COMPARISON_DG
                                   ? dg_message_for(&comparison, draft->text)
                                   : reword_message_for(&comparison, draft->text);
    comparison.text = draft->text;
    comparison.message = message ? message : comparison.message;
    return comparison_verdict(&comparison, nullptr) == MATCH_YES;
}

// Where an output and a text part.
typedef struct {
    guint step;
    guint line; // of the text
} Contest;

static Contest find_contest(const Observation *observation, GBytes *text)
{
    Comparison comparison = observation->comparison;
    comparison.text = text;
    if (comparison.kind != COMPARISON_LINES)
        return (Contest){0, message_line(&comparison)};
    g_autoptr(Sides) sides = sides_new(&comparison, nullptr);
    g_autoptr(GArray) edits = sides && sides->step_count ? align(sides) : nullptr;
    for (guint i = 0; edits && i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit_is_difference(edit))
            return (Contest){edit->step,
                             sides->steps[MIN(edit->step, sides->step_count - 1)].number};
    }
    return (Contest){0, 1};
}

guint settle_first_mismatch(const WatchedFile *file)
{
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (each->round == ROUND_SELECTED && !each->matched)
            return find_contest(each, file->text).line;
    }
    return 1;
}

static char *show_line(Span line)
{
    g_autofree char *valid =
        g_utf8_make_valid(line.bytes, MIN((gssize)line.length, MAX_LINE_SHOWN));
    return g_strdup(g_strdelimit(valid, "\n\r\033", ' '));
}

// Returns what an output has where TEXT has STEP.
static char *find_wanted_line(const Observation *observation, GBytes *text, guint step)
{
    Comparison comparison = observation->comparison;
    comparison.text = text;
    if (comparison.kind != COMPARISON_LINES)
        return show_line(span_trim(span_of_bytes(comparison.output)));
    g_autoptr(Sides) sides = sides_new(&comparison, nullptr);
    g_autoptr(GArray) edits = sides ? align(sides) : nullptr;
    for (guint i = 0; edits && i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->step == step && edit->kind != EDIT_DELETE && edit->kind != EDIT_PASS)
            return show_line(sides->lines[edit->line].text);
    }
    return g_strdup("(no such line)");
}

static void append_wishes(GString *account, const WatchedFile *file, const Observation *loser,
                          GBytes *text, guint step)
{
    guint count = file->observations->len;
    g_autoptr(GPtrArray) wishes = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        const Observation *each = observation_at(file, i);
        bool counts = each->round != ROUND_REPEAT &&
                      each->comparison.kind == loser->comparison.kind &&
                      each->comparison.line == loser->comparison.line;
        g_ptr_array_add(wishes, counts ? find_wanted_line(each, text, step) : nullptr);
    }
    for (guint i = 0; i < count; i++) {
        g_autofree char *wish = g_strdup(wishes->pdata[i]);
        guint names = 0;
        for (guint j = i; wish && j < count; j++) {
            if (g_strcmp0(wishes->pdata[j], wish) != 0)
                continue;
            g_clear_pointer(&wishes->pdata[j], g_free);
            if (names == 0)
                g_string_append_printf(account, "\n    %s\n      wanted by ", wish);
            if (names++ < MAX_NAMES_SHOWN)
                g_string_append_printf(account, "%s%s", j > i ? ", " : "",
                                       observation_at(file, j)->who);
        }
        if (names > MAX_NAMES_SHOWN)
            g_string_append_printf(account, " and %u more", names - MAX_NAMES_SHOWN);
    }
}

static bool fail_to_agree(const WatchedFile *file, Draft *draft, const Observation *winner,
                          const Observation *loser, GError **error)
{
    Contest contest = find_contest(loser, draft->text);
    draft->blamed = draft_original_line(draft, contest.line);
    if (loser->round == ROUND_REPEAT) {
        g_autofree char *first = find_wanted_line(winner, draft->text, contest.step);
        g_autofree char *second = find_wanted_line(loser, draft->text, contest.step);
        return match_fail(error, "the output of '%s' differs from run to run\n    %s\n    %s",
                          loser->who, first, second);
    }
    g_autoptr(GString) wishes = g_string_new(nullptr);
    append_wishes(wishes, file, loser, draft->text, contest.step);
    return match_fail(error, "'%s' and '%s' disagree about it%s", winner->who, loser->who,
                      wishes->str);
}

// A test may run on a target that it was never meant for, and has then always failed there.
static bool is_outsider(const WatchedFile *file, const Observation *observation, const Draft *draft)
{
    if (observation->round != ROUND_OTHER_TARGETS || observation->matched)
        return false;
    if (file->missing)
        return true;
    guint line = find_contest(observation, file->text).line;
    for (guint i = 0; i < draft->origins->len; i++) {
        if (g_array_index(draft->origins, guint, i) == line)
            return true;
    }
    return false;
}

const char *settle_find_outsider(const WatchedFile *file, const Draft *draft)
{
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (each->round == ROUND_OTHER_TARGETS && !is_satisfied(each, draft))
            return each->who;
    }
    return nullptr;
}

static bool repair_for(const Update *update, const Observation *observation, Draft *draft,
                       GError **error)
{
    const Comparison *comparison = &observation->comparison;
    const Setting setting = {.machine_paths = (const char *const *)observation->machine_paths,
                             .again = observation->again ? observation->again->comparison.output
                                                         : nullptr,
                             .record = update->options.record};
    if (comparison->kind == COMPARISON_LINES)
        return repair_lines(draft, comparison, &setting, error);
    if (comparison->kind == COMPARISON_DG)
        return dg_reword(draft, comparison, &setting, error);
    return reword_message(draft, comparison, &setting, error);
}

static bool check_observations(const Update *update, WatchedFile *file, GError **error)
{
    const Observation *single = ledger_pair(file);
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (each->veto)
            ledger_obstruct(file, each->who, each->veto);
    }
    if (file->obstacle)
        return match_fail(error, "%s", file->obstacle);
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (each->round <= ROUND_REPEAT && !unfit_check(&each->comparison, error))
            return false;
    }
    return !single || !update->repeats ||
           match_fail(error, "'%s' did not get this far when it ran again", single->who);
}

bool settle_file(const Update *update, WatchedFile *file, Draft *draft, GError **error)
{
    if (!check_observations(update, file, error))
        return false;
    // One repair may leave another to make: a message and a body, or two branches of a group.
    g_autoptr(GPtrArray) served = g_ptr_array_new();
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (each->round != ROUND_SELECTED || each->matched || is_satisfied(each, draft))
            continue;
        if (!repair_for(update, each, draft, error))
            return false;
        for (guint j = 0; j < served->len; j++) {
            if (!is_satisfied(served->pdata[j], draft))
                return fail_to_agree(file, draft, each, served->pdata[j], error);
        }
        g_ptr_array_add(served, (gpointer)each);
    }
    if (served->len == 0)
        return match_fail(error, "it was edited during the run");
    const Observation *last = served->pdata[served->len - 1];
    for (guint i = 0; i < file->observations->len; i++) {
        const Observation *each = observation_at(file, i);
        if (g_ptr_array_find(served, each, nullptr) || is_satisfied(each, draft) ||
            is_outsider(file, each, draft))
            continue;
        const Observation *winner = last;
        for (guint j = 0; j < served->len; j++) {
            const Observation *rival = served->pdata[j];
            if (rival->comparison.kind == each->comparison.kind &&
                rival->comparison.line == each->comparison.line)
                winner = rival;
        }
        return fail_to_agree(file, draft, winner, each, error);
    }
    return true;
}
