#include "report/changes.h"

#include "report/display.h"
#include "report/pairing.h"
#include "report/style.h"

#include <string.h>

constexpr guint MAX_PLACES_SHOWN = 8;
constexpr guint MAX_NOTES_SHOWN = 10;
constexpr guint MAX_NOTE_LINES = 40;
constexpr guint MAX_NOTE_WIDTH = 400;

typedef enum {
    REGRESSION,
    NEW_FAILURE,
    LOST_PASS,
    NEW_WARNING,
    FIX,
    NEW_TEST,
    OTHER_CHANGE,
    STALE_ENTRY, // stands for a fix or other change when the old run is a baseline
    CHANGE_KIND_COUNT,
} ChangeKind;

static const struct {
    const char *heading, *one, *several;
    Style style;
} kinds[CHANGE_KIND_COUNT] = {
    [REGRESSION] = {"Regressions", "regression", "regressions", STYLE_BAD},
    [NEW_FAILURE] = {"New failures", "new failure", "new failures", STYLE_BAD},
    [LOST_PASS] = {"Lost passes", "lost pass", "lost passes", STYLE_BAD},
    [NEW_WARNING] = {"New warnings", "new warning", "new warnings", STYLE_NOTABLE},
    [FIX] = {"Fixes", "fix", "fixes", STYLE_GOOD},
    [NEW_TEST] = {"New tests", "new test", "new tests", STYLE_HEADING},
    [OTHER_CHANGE] = {"Other changes", "other change", "other changes", STYLE_HEADING},
    [STALE_ENTRY] = {"Stale baseline entries", "stale entry", "stale entries", STYLE_NOTABLE},
};

// Rows are the old result and columns the new, in OutcomeKind's order and then absent.
// clang-format off
static const ChangeKind transitions[KIND_COUNT + 1][KIND_COUNT + 1] = {
    // PASS        XPASS         FAIL          XFAIL         skipped       absent
    {OTHER_CHANGE, OTHER_CHANGE, REGRESSION,   REGRESSION,   LOST_PASS,    LOST_PASS},    // PASS
    {FIX,          OTHER_CHANGE, REGRESSION,   OTHER_CHANGE, LOST_PASS,    LOST_PASS},    // XPASS
    {FIX,          FIX,          OTHER_CHANGE, OTHER_CHANGE, OTHER_CHANGE, OTHER_CHANGE}, // FAIL
    {FIX,          FIX,          NEW_FAILURE,  OTHER_CHANGE, OTHER_CHANGE, OTHER_CHANGE}, // XFAIL
    {NEW_TEST,     NEW_FAILURE,  NEW_FAILURE,  OTHER_CHANGE, OTHER_CHANGE, OTHER_CHANGE}, // skipped
    {NEW_TEST,     NEW_FAILURE,  NEW_FAILURE,  NEW_TEST,     NEW_TEST,     OTHER_CHANGE}, // absent
};
// clang-format on

// Where a change was seen. FILE is set if several files hold the target's results.
typedef struct {
    const char *target, *file;
    guint times;
} Place;

// One change of one test, on any number of targets.
typedef struct {
    const char *tool, *name;
    const Group *group;
    const char *before, *after; // outcome names
    GArray *places;             // of Place
    const Suite *suite;         // of its first place, with the new result there, or nullptr
    const Entry *entry;
} Change;

typedef struct {
    bool against_baseline;
    RunScope scope;
    GHashTable *leaves_run; // of the new run's groups
    const ResultSet *notes; // the new run, if its notes are to be shown
    const Suite *old, *new; // the pair being compared
    GHashTable *index;      // all changes, as a set that owns them
    GPtrArray *by_kind[CHANGE_KIND_COUNT];
    GStringChunk *names;
    bool show_places;
    bool has_partial; // the new run says of itself that it is
} Changes;

static guint change_hash(gconstpointer item)
{
    const Change *change = item;
    return g_str_hash(change->name) * 31 + g_str_hash(change->group->leaf);
}

static gboolean change_equal(gconstpointer left_item, gconstpointer right_item)
{
    const Change *left = left_item, *right = right_item;
    return strcmp(left->name, right->name) == 0 && strcmp(left->tool, right->tool) == 0 &&
           strcmp(left->group->leaf, right->group->leaf) == 0 &&
           strcmp(left->before, right->before) == 0 && strcmp(left->after, right->after) == 0;
}

static void change_free(gpointer item)
{
    g_array_unref(((Change *)item)->places);
    g_free(item);
}

static void changes_init(Changes *changes)
{
    changes->index = g_hash_table_new_full(change_hash, change_equal, change_free, nullptr);
    changes->leaves_run = g_hash_table_new(g_str_hash, g_str_equal);
    changes->names = g_string_chunk_new(4096);
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        changes->by_kind[kind] = g_ptr_array_new();
}

static void changes_clear(Changes *changes)
{
    g_hash_table_unref(changes->index);
    g_hash_table_unref(changes->leaves_run);
    g_string_chunk_free(changes->names);
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++)
        g_ptr_array_unref(changes->by_kind[kind]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Changes, changes_clear)

static const char *file_of(const Suite *suite, const Entry *entry)
{
    if (suite->origins->len < 2)
        return nullptr;
    const Origin *origins = &g_array_index(suite->origins, Origin, 0);
    guint index = (guint)(entry - suite_entry(suite, 0)), low = 0, high = suite->origins->len;
    while (high - low > 1) {
        guint middle = low + (high - low) / 2;
        if (origins[middle].first <= index)
            low = middle;
        else
            high = middle;
    }
    return origins[low].path;
}

static void add_place(Change *change, Place place)
{
    guint count = change->places->len;
    Place *last = count > 0 ? &g_array_index(change->places, Place, count - 1) : nullptr;
    if (last && last->target == place.target && last->file == place.file)
        last->times++;
    else
        g_array_append_val(change->places, place);
}

// Goes by names, since the baseline may come from a checkout somewhere else.
static bool was_selected(const Changes *changes, const Group *group)
{
    if (!changes->scope.folders || g_hash_table_contains(changes->leaves_run, group->leaf))
        return true;
    g_auto(GStrv) components = g_strsplit(group->path, "/", -1);
    for (char **folder = changes->scope.folders; *folder; folder++) {
        if (g_strv_contains((const char *const *)components, *folder))
            return true;
    }
    return false;
}

static void add_change(Changes *changes, ChangeKind kind, const Change *key, Place place)
{
    Change *change = g_hash_table_lookup(changes->index, key);
    if (!change) {
        change = g_memdup2(key, sizeof *key);
        change->name = g_string_chunk_insert(changes->names, key->name);
        change->places = g_array_new(false, false, sizeof(Place));
        g_hash_table_add(changes->index, change);
        g_ptr_array_add(changes->by_kind[kind], change);
    }
    add_place(change, place);
}

static ChangeKind kind_of(const Entry *old, const Entry *new)
{
    return transitions[old ? outcome_kind(old->outcome) : KIND_COUNT]
                      [new ? outcome_kind(new->outcome) : KIND_COUNT];
}

bool changes_is_worse(const Entry *old, const Entry *new)
{
    return kind_of(old, new) <= LOST_PASS;
}

static void note_change(const Entry *old, const Entry *new, const char *name, gpointer data)
{
    Changes *changes = data;
    if ((old && !new && !was_selected(changes, old->group)) ||
        (new && known_failures_excuse(changes->scope.known, new)))
        return;
    ChangeKind kind = kind_of(old, new);
    if (kind > LOST_PASS && !old &&
        (changes->against_baseline || (changes->old && changes->old->partial)))
        return;
    if (kind > LOST_PASS && changes->against_baseline)
        kind = STALE_ENTRY;
    const Suite *suite = new ? changes->new : changes->old;
    const Entry *entry = new ? new : old;
    g_assert(entry);
    add_change(changes, kind,
               &(Change){.tool = suite->tool,
                         .name = name,
                         .group = entry->group,
                         .before = old ? outcome_name(old->outcome) : "absent",
                         .after = new ? outcome_name(new->outcome) : "absent",
                         .suite = suite,
                         .entry = new},
               (Place){suite->target, file_of(suite, entry), 1});
}

static void note_notice(Changes *changes, const Notice *notice, bool is_new)
{
    const char *word = notice_word(notice->kind);
    bool counts = notice->kind == NOTICE_ERROR && !(changes->old && changes->old->errors_unknown);
    ChangeKind kind = is_new                      ? counts ? REGRESSION : NEW_WARNING
                      : changes->against_baseline ? STALE_ENTRY
                                                  : FIX;
    g_autofree char *gist = notice_gist(notice);
    add_change(changes, kind,
               &(Change){.tool = changes->new->tool,
                         .name = gist,
                         .group = notice->group,
                         .before = is_new ? "absent" : word,
                         .after = is_new ? word : "absent"},
               (Place){changes->new->target, nullptr, 1});
}

static void compare_notices(Changes *changes, bool partial)
{
    g_autoptr(GPtrArray) added = pairing_extra_notices(changes->new, changes->old);
    for (guint i = 0; i < added->len; i++) {
        const Notice *notice = added->pdata[i];
        if (notice->kind != NOTICE_ERROR ||
            !known_failures_excuse_error(changes->scope.known, notice))
            note_notice(changes, notice, true);
    }
    if (partial || !changes->old || changes->new->errors_unknown)
        return;
    g_autoptr(GPtrArray) gone = pairing_extra_notices(changes->old, changes->new);
    for (guint i = 0; i < gone->len; i++) {
        const Notice *notice = gone->pdata[i];
        if (notice->kind == NOTICE_ERROR && was_selected(changes, notice->group))
            note_notice(changes, notice, false);
    }
}

// Returns a suite of SET if all its suites are of one target, and otherwise nullptr.
static const Suite *only_target(const ResultSet *set)
{
    const Suite *first = set->suites->len > 0 ? set->suites->pdata[0] : nullptr;
    for (guint i = 1; first && i < set->suites->len; i++) {
        const Suite *suite = set->suites->pdata[i];
        if (strcmp(suite->triplet, first->triplet) != 0 || strcmp(suite->board, first->board) != 0)
            return nullptr;
    }
    return first;
}

// Returns SET's suite for the same tests as SUITE, on the target of TARGET unless that is nullptr.
static const Suite *counterpart(const ResultSet *set, const Suite *suite, const Suite *target)
{
    target = target ? target : suite;
    return result_set_find(set, suite->tool, target->triplet, target->board);
}

static void G_GNUC_PRINTF(2, 3) print_note(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    display_print(out, note);
}

static void compare_suites(Changes *changes, FILE *out, const Suite *old, const Suite *new)
{
    const Suite *either = new ? new : old;
    if (!old || !new)
        print_note(out, "The %s tests on %s are not in the %s.\n", either->tool, either->target,
                   changes->against_baseline ? "baseline"
                   : old                     ? "new run"
                                             : "old run");
    bool partial = changes->scope.partial || (new && new->partial);
    if (partial && !changes->scope.partial && !changes->has_partial) {
        print_note(out, "The new run is partial: only the tests that it has are compared.\n");
        changes->has_partial = true;
    }
    if (old && old->partial && !partial)
        print_note(out,
                   "The earlier run of the %s tests on %s is partial: a failure of any test "
                   "that it lacks counts as new.\n",
                   old->tool, old->target);
    if (old && old->errors_unknown && new && suite_count_errors(new) > 0)
        print_note(out,
                   "The earlier results of the %s tests on %s were saved without ERROR lines, "
                   "so these are only warnings. Save them again to have new errors count.\n",
                   old->tool, old->target);
    changes->old = old;
    changes->new = new;
    pairing_find_differences(old, new, partial, note_change, changes);
    if (new)
        compare_notices(changes, partial);
}

static void find_changes(Changes *changes, FILE *out, const ResultSet *old, const ResultSet *new)
{
    // With one target on each side there is no doubt what to compare, whatever they are called.
    const Suite *old_target = only_target(old), *new_target = only_target(new);
    changes->show_places = !old_target || !new_target;
    if (changes->show_places)
        old_target = new_target = nullptr;
    else if (strcmp(old_target->target, new_target->target) != 0)
        print_note(out, "Comparing different targets: %s before, %s now.\n", old_target->target,
                   new_target->target);

    bool all_partial = new->suites->len > 0;
    for (guint i = 0; i < new->suites->len; i++) {
        const Suite *suite = new->suites->pdata[i];
        compare_suites(changes, out, counterpart(old, suite, old_target), suite);
        all_partial &= suite->partial;
    }
    for (guint i = 0; !changes->against_baseline && !all_partial && i < old->suites->len; i++) {
        const Suite *suite = old->suites->pdata[i];
        if (!counterpart(new, suite, new_target))
            compare_suites(changes, out, suite, nullptr);
    }
}

static void append_places(GString *text, const GArray *places, bool verbose)
{
    guint shown = verbose ? places->len : MIN(places->len, MAX_PLACES_SHOWN);
    g_string_append(text, "      on ");
    if (places->len > 1)
        g_string_append_printf(text, "%u targets: ", places->len);
    for (guint i = 0; i < shown; i++) {
        const Place *place = &g_array_index(places, Place, i);
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", place->target);
        if (place->file)
            g_string_append_printf(text, " in %s", place->file);
        if (place->times > 1)
            g_string_append_printf(text, " (%u times)", place->times);
    }
    if (shown < places->len)
        g_string_append_printf(text, " and %u more", places->len - shown);
    g_string_append_c(text, '\n');
}

static void print_change(FILE *out, const Change *change, bool show_places, bool verbose)
{
    const char *group = change->group->label;
    const Place *first = &g_array_index(change->places, Place, 0);
    g_autoptr(GString) text = g_string_new(nullptr);
    g_string_printf(text, "  %s -> %s: %s%s%s\n", change->before, change->after, group,
                    *group ? ": " : "", change->name);
    if (show_places || change->places->len > 1 || first->file || first->times > 1)
        append_places(text, change->places, verbose);
    display_print(out, text->str);
}

static void print_notes(FILE *out, const ResultSet *set, const Change *change, bool verbose)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    Result result = result_set_get(set, change->suite, change->entry, buffer);
    g_autofree char *evidence = result_evidence(&result);
    g_autofree char *shortened =
        verbose ? nullptr : display_shorten(evidence, MAX_NOTE_LINES, MAX_NOTE_WIDTH);
    display_print_indented(out, "      ", shortened ? shortened : evidence);
}

// Returns whether nothing is worse.
static bool print_changes(const Changes *changes, FILE *out, bool verbose)
{
    bool colour = style_wanted(out), worse = false;
    guint noted = 0;
    g_autoptr(GString) totals = g_string_new(nullptr);
    for (ChangeKind kind = 0; kind < CHANGE_KIND_COUNT; kind++) {
        const GPtrArray *list = changes->by_kind[kind];
        if (list->len == 0)
            continue;
        style_print(out, colour, kinds[kind].style, kinds[kind].heading);
        fprintf(out, " (%u):\n", list->len);
        for (guint i = 0; i < list->len; i++) {
            const Change *change = list->pdata[i];
            print_change(out, change, changes->show_places, verbose);
            if (changes->notes && kind < LOST_PASS && change->entry &&
                (verbose || noted++ < MAX_NOTES_SHOWN))
                print_notes(out, changes->notes, change, verbose);
        }
        fputc('\n', out);
        g_string_append_printf(totals, "%s%u %s", totals->len > 0 ? ", " : "", list->len,
                               list->len == 1 ? kinds[kind].one : kinds[kind].several);
        worse |= kind <= LOST_PASS;
    }
    style_print(out, colour, worse ? STYLE_BAD : STYLE_GOOD, worse ? "Worse" : "Nothing is worse");
    fprintf(out, " than %s%s: %s.\n", changes->against_baseline ? "the baseline" : "before",
            changes->has_partial ? ", in a partial run" : "",
            totals->len > 0 ? totals->str : "no changes");
    return !worse;
}

bool changes_compare(FILE *out, const ResultSet *old, const ResultSet *new, bool verbose)
{
    g_auto(Changes) changes = {.notes = new};
    changes_init(&changes);
    find_changes(&changes, out, old, new);
    return print_changes(&changes, out, verbose);
}

static bool is_clean(const ResultSet *run)
{
    for (guint i = 0; i < run->suites->len; i++) {
        if (suite_count_errors(run->suites->pdata[i]) > 0)
            return false;
    }
    return !counts_have_unexpected(run->counts);
}

bool changes_judge_run(FILE *out, const ResultSet *baseline, const ResultSet *run, RunScope scope,
                       bool verbose)
{
    bool holds = !scope.known || known_failures_judge(out, scope.known, run, !baseline,
                                                      scope.partial || scope.folders);
    if (!baseline)
        return scope.known ? holds : is_clean(run);
    g_auto(Changes) changes = {
        .against_baseline = true, .scope = scope, .notes = scope.shows_notes ? run : nullptr};
    changes_init(&changes);
    g_autoptr(GList) groups = g_hash_table_get_values(run->groups);
    for (const GList *item = groups; item; item = item->next)
        g_hash_table_add(changes.leaves_run, (gpointer)((const Group *)item->data)->leaf);
    fputc('\n', out);
    find_changes(&changes, out, baseline, run);
    return print_changes(&changes, out, verbose) && holds;
}
