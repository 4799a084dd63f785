#include "report/console.h"

#include "exec/scratch.h"
#include "match/text.h"
#include "report/diff-gist.h"
#include "report/display.h"
#include "report/formats.h"
#include "report/kept.h"
#include "report/style.h"

#include <string.h>

constexpr guint MAX_DETAIL_LINES = 60;
constexpr guint MAX_DETAIL_WIDTH = 400;
constexpr guint MAX_SKIPS_PER_REASON = 3;
constexpr guint MAX_RECAP_LINES = 20;
#define PROGRESS_INTERVAL (G_USEC_PER_SEC / 10)

struct Console {
    FILE *stream;
    bool verbose, terminal, colour;
    guint unexpected;

    GHashTable *skips; // reason -> how often it was given on this target
    guint skips_unshown;

    GHashTable *changes; // the gist of a diff -> the first test that showed it
    GString *recap;
    guint failures, targets;

    bool progress_shown;
    gint64 progress_time;

    char *diff_folder; // for the long diffs of tests that kept no folder
    guint diffs_saved;
};

Console *console_new(FILE *stream, bool verbose)
{
    Console *console = g_new0(Console, 1);
    console->stream = stream;
    console->verbose = verbose;
    console->terminal = style_is_terminal(stream);
    console->colour = style_wanted(stream);
    console->skips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    console->changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    console->recap = g_string_new(nullptr);
    return console;
}

static void erase_progress(Console *console)
{
    if (console->progress_shown)
        fputs("\r\033[K", console->stream);
    console->progress_shown = false;
}

void console_free(Console *console)
{
    erase_progress(console);
    fflush(console->stream);
    if (console->diff_folder)
        scratch_remove(console->diff_folder);
    g_free(console->diff_folder);
    g_hash_table_unref(console->skips);
    g_hash_table_unref(console->changes);
    g_string_free(console->recap, true);
    g_free(console);
}

static void print_line(Console *console, const char *prefix, Style style, const char *text)
{
    erase_progress(console);
    fputs(prefix, console->stream);
    style_print(console->stream, console->colour, style, text);
    fputc('\n', console->stream);
}

static void count_skips_unshown(Console *console)
{
    erase_progress(console);
    if (console->skips_unshown > 0)
        fprintf(console->stream, "%u more skipped for the same reasons; --verbose names them.\n",
                console->skips_unshown);
    console->skips_unshown = 0;
}

void console_target(Console *console, const char *target)
{
    count_skips_unshown(console);
    g_hash_table_remove_all(console->skips);
    console->targets++;
    print_line(console, "Running target ", STYLE_HEADING, target);
    fflush(console->stream);
}

void console_tool(Console *console, const char *version)
{
    print_line(console, "  ", STYLE_PLAIN, version);
    fflush(console->stream);
}

static void print_lines(Console *console, const char *indent, const char *text, bool is_diff)
{
    for (const char *end; *text; text = *end ? end + 1 : end) {
        end = strchrnul(text, '\n');
        g_autofree char *line = g_strndup(text, (gsize)(end - text));
        Style style = *line == '-' ? STYLE_BAD : *line == '+' ? STYLE_GOOD : STYLE_PLAIN;
        print_line(console, indent, is_diff ? style : STYLE_PLAIN, line);
    }
}

// Returns the path of a new file that holds RESULT's detail.
static char *save_detail(Console *console, const Result *result, GError **error)
{
    if (!result->kept && !console->diff_folder && !(console->diff_folder = scratch_create(error)))
        return nullptr;
    g_autofree char *path =
        g_strdup_printf("%s/failure-%u.diff", result->kept ? result->kept : console->diff_folder,
                        ++console->diffs_saved);
    if (!text_write(path, span_of_string(result->detail), 0666, error))
        return nullptr;
    return g_steal_pointer(&path);
}

static void print_detail(Console *console, const Result *result)
{
    g_autofree char *shortened =
        display_shorten(result->detail, MAX_DETAIL_LINES, MAX_DETAIL_WIDTH);
    // Not indented: editors look for "file:line" at the start of a line.
    print_lines(console, "", shortened ? shortened : result->detail, true);
    if (!shortened)
        return;
    g_autoptr(GError) error = nullptr;
    g_autofree char *path = save_detail(console, result, &error);
    if (path)
        print_line(console, "  The whole of it is in ", STYLE_PLAIN, path);
    else
        print_line(console, "  The whole of it could not be saved: ", STYLE_PLAIN, error->message);
}

// Returns the test that has shown the same change as RESULT, or nullptr if RESULT is the first.
static const char *find_same_change(Console *console, const Result *result)
{
    g_autofree char *gist = console->verbose ? nullptr : diff_gist(result);
    const char *first = gist ? g_hash_table_lookup(console->changes, gist) : nullptr;
    if (gist && !first)
        g_hash_table_insert(console->changes, g_steal_pointer(&gist), g_strdup(result->name));
    return first;
}

static void print_evidence(Console *console, const Result *result)
{
    g_autofree char *script =
        result->kept ? g_build_filename(result->kept, KEPT_REPRODUCE, nullptr) : nullptr;
    bool has_script = script && g_file_test(script, G_FILE_TEST_EXISTS);
    const char *first = find_same_change(console, result);
    if (first) {
        g_autofree char *line = g_strdup_printf("%s:%u: the same change as in \"%s\"", result->file,
                                                result_line(result), first);
        print_line(console, "", STYLE_PLAIN, line);
    } else if (result->detail) {
        print_detail(console, result);
    }
    if (result->commands && *result->commands && !(first && has_script)) {
        fputs("  To reproduce:\n", console->stream);
        print_lines(console, "    ", result->commands, false);
    }
    if (result->kept && !(first && has_script))
        print_line(console, "  Its files are kept in ", STYLE_PLAIN, result->kept);
    if (has_script)
        print_line(console, "  To test it again: ", STYLE_PLAIN, script);
    if (result->detail || result->commands || result->kept)
        fputc('\n', console->stream);
}

// One cause can skip hundreds of tests, which would push the failures off the screen.
static bool is_skip_worth_showing(Console *console, const Result *result)
{
    if (outcome_kind(result->outcome) != KIND_SKIP || !result->reason)
        return false;
    guint seen = GPOINTER_TO_UINT(g_hash_table_lookup(console->skips, result->reason));
    if (seen == MAX_SKIPS_PER_REASON) {
        console->skips_unshown++;
        return false;
    }
    g_hash_table_insert(console->skips, g_strdup(result->reason), GUINT_TO_POINTER(seen + 1));
    return true;
}

static Style outcome_style(Outcome outcome)
{
    if (outcome_is_unexpected(outcome))
        return STYLE_BAD;
    return outcome == OUTCOME_PASS ? STYLE_GOOD : STYLE_NOTABLE;
}

void console_result(Console *console, const Result *result)
{
    bool unexpected = outcome_is_unexpected(result->outcome);
    if (!unexpected && !console->verbose && !is_skip_worth_showing(console, result))
        return;
    erase_progress(console);
    style_print(console->stream, console->colour, outcome_style(result->outcome),
                outcome_name(result->outcome));
    print_line(console, ": ", unexpected ? STYLE_HEADING : STYLE_PLAIN, result->name);
    if (result->reason)
        print_lines(console, "  ", result->reason, false);
    if (unexpected) {
        console->unexpected++;
        print_evidence(console, result);
    }
    fflush(console->stream);
}

void console_remember(Console *console, const Result *result)
{
    if (console->failures++ >= MAX_RECAP_LINES && !console->verbose)
        return;
    const char *file = result->file ? result->file : result->group;
    if (file)
        g_string_append_printf(console->recap, "%s:%u: ", file, result_line(result));
    g_string_append_printf(console->recap, "%s: %.*s", outcome_name(result->outcome),
                           (int)strcspn(result->name, "\n"), result->name);
    // A tab marks where the target starts, which matters only if there turn out to be several.
    g_string_append_printf(console->recap, "\t (on %s)\n", result->target);
}

void console_recap(Console *console, const char *rerun)
{
    if (console->failures == 0)
        return;
    g_autofree char *heading = g_strdup_printf("Unexpected results (%u):", console->failures);
    print_line(console, "\n", STYLE_BAD, heading);
    g_auto(GStrv) lines = g_strsplit(console->recap->str, "\n", -1);
    guint count = 0;
    for (char *mark; (mark = strrchr(lines[count], '\t')); count++) {
        *mark = '\0';
        g_autofree char *line =
            g_strconcat(lines[count], console->targets > 1 ? mark + 1 : "", nullptr);
        print_line(console, "", STYLE_PLAIN, line);
    }
    if (count < console->failures)
        fprintf(console->stream, "and %u more\n", console->failures - count);
    if (rerun)
        print_line(console, "To run them again: ", STYLE_PLAIN, rerun);
    fflush(console->stream);
}

void console_progress(Console *console, guint done, guint total)
{
    if (!console->terminal)
        return;
    gint64 now = g_get_monotonic_time();
    if (console->progress_shown && now - console->progress_time < PROGRESS_INTERVAL)
        return;
    erase_progress(console);
    if (total > 0)
        fprintf(console->stream, "[%u/%u]", done, total);
    else
        fprintf(console->stream, "[%u]", done);
    if (console->unexpected > 0)
        fprintf(console->stream, " %u unexpected", console->unexpected);
    // Whatever else is printed, on standard error say, then starts at the margin.
    fputc('\r', console->stream);
    fflush(console->stream);
    console->progress_shown = true;
    console->progress_time = now;
}

static bool has_column(const ResultSet *set, Outcome outcome)
{
    return outcome == OUTCOME_PASS || outcome == OUTCOME_FAIL || set->counts[outcome] > 0;
}

static int column_width(Outcome outcome)
{
    return MAX(7, (int)strlen(outcome_name(outcome)));
}

static void print_row(FILE *stream, const ResultSet *set, int width, const char *label,
                      const guint *counts)
{
    fprintf(stream, "%-*s", width, label);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (has_column(set, outcome) && counts)
            fprintf(stream, "  %*u", column_width(outcome), counts[outcome]);
        else if (has_column(set, outcome))
            fprintf(stream, "  %*s", column_width(outcome), outcome_name(outcome));
    }
    fputc('\n', stream);
}

static void print_table(FILE *stream, const ResultSet *set)
{
    Suite *const *suites = (Suite *const *)set->suites->pdata;
    bool several_tools = false;
    for (guint i = 1; i < set->suites->len; i++)
        several_tools |= strcmp(suites[i]->tool, suites[0]->tool) != 0;

    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    int width = (int)strlen("Target");
    for (guint i = 0; i < set->suites->len; i++) {
        g_autofree char *label =
            g_strjoin(" ", suites[i]->target, several_tools ? suites[i]->tool : nullptr, nullptr);
        g_ptr_array_add(labels, display_escape(label));
        width = MAX(width, (int)MIN(strlen(labels->pdata[i]), 60));
    }
    print_row(stream, set, width, "Target", nullptr);
    for (guint i = 0; i < set->suites->len; i++)
        print_row(stream, set, width, labels->pdata[i], suites[i]->counts);
    if (set->suites->len > 1)
        print_row(stream, set, width, "Total", set->counts);
}

void console_finish(Console *console, const char *tool, const ResultSet *set)
{
    count_skips_unshown(console);
    sum_write_summary(console->stream, tool, set->counts);
    if (set->suites->len > 1) {
        fputc('\n', console->stream);
        print_table(console->stream, set);
    }
    fflush(console->stream);
    g_clear_pointer(&console->diff_folder, g_free);
}

void console_print_set(FILE *stream, const ResultSet *set, bool verbose)
{
    Console *console = console_new(stream, verbose);
    for (guint i = 0; i < set->suites->len; i++) {
        const Suite *suite = set->suites->pdata[i];
        if (!verbose && !counts_have_unexpected(suite->counts) && suite->notices->len == 0)
            continue;
        g_autofree char *title = g_strconcat(suite->target, " ", suite->tool, nullptr);
        print_line(console, "", STYLE_HEADING, title);
        for (guint j = 0; j < suite->entries->len; j++) {
            const Entry *entry = suite_entry(suite, j);
            console_result(console, &(Result){.outcome = entry->outcome, .name = entry->name});
        }
        for (guint j = 0; j < suite->notices->len; j++) {
            const Notice *notice = suite_notice(suite, j);
            const char *group = notice->group->label;
            g_autofree char *line = g_strconcat(notice_word(notice->kind), ": ", group,
                                                *group ? ": " : "", notice->text, nullptr);
            print_line(console, "", notice->kind == NOTICE_ERROR ? STYLE_BAD : STYLE_NOTABLE, line);
        }
        fputc('\n', stream);
    }
    print_table(stream, set);
    if (result_set_is_partial(set))
        fputs(SUM_PARTIAL ".\n", stream);
    console_free(console);
}
