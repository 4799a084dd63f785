#include "sweep/verdict.h"

#include "match/text.h"
#include "report/changes.h"
#include "report/console.h"
#include "sweep/gather.h"
#include "sweep/roster.h"

// What became of a target.
typedef enum {
    FATE_SWEPT,
    FATE_SKIPPED,
    FATE_BROKEN, // only the old side builds
    FATE_MENDED, // only the new side builds
    FATE_TROUBLE,
    FATE_COUNT,
} Fate;

typedef struct {
    const Findings *findings;
    ResultSet *old, *new;
    GPtrArray *flaky;
    Roster *rosters[FATE_COUNT];
    guint counts[FATE_COUNT];
} Verdict;

static Fate fate_of(const Findings *findings, guint target, const char **cause)
{
    const Visit *new = &findings->new->visits[target];
    const Visit *old = findings->old ? &findings->old->visits[target] : new;
    if ((*cause = visit_trouble(new)) || (*cause = visit_trouble(old)))
        return FATE_TROUBLE;
    *cause = new->build.message;
    if (new->build.end == BUILD_DONE)
        return old->build.end == BUILD_DONE ? FATE_SWEPT : FATE_MENDED;
    if (old->build.end == BUILD_DONE)
        return FATE_BROKEN;
    // A list may name a CPU that is newer than the sources, but what the user typed is a mistake.
    bool is_listed = g_hash_table_contains(findings->request->targets.listed,
                                           farm_target(findings->farm, target));
    return new->build.end == BUILD_UNSUPPORTED || (new->build.end == BUILD_UNKNOWN && is_listed)
               ? FATE_SKIPPED
               : FATE_TROUBLE;
}

static char *with_command(const Findings *findings, guint target, const char *message)
{
    return g_strdup_printf(
        "%s\nTo reproduce:\nmake -C %s/%s MAKEINFO=true all-gas all-binutils all-ld", message,
        farm_checkout(findings->farm)->work->trees, farm_target(findings->farm, target));
}

static void note_missing_suites(Verdict *verdict, guint target)
{
    const Findings *findings = verdict->findings;
    guint missing = findings->request->suites & ~findings->new->visits[target].build.suites;
    for (guint suite = 0; suite < SUITE_COUNT; suite++) {
        g_autofree char *text = g_strconcat("configure leaves out ", suite_names[suite], nullptr);
        if (missing & (1U << suite))
            roster_add(verdict->rosters[FATE_SKIPPED], text, farm_target(findings->farm, target));
    }
}

static bool take_target(Verdict *verdict, guint target, GError **error)
{
    const Findings *findings = verdict->findings;
    const Farm *farm = findings->farm;
    const char *cause, *name = farm_target(farm, target);
    Fate fate = fate_of(findings, target, &cause);
    verdict->counts[fate]++;
    if (fate == FATE_SKIPPED || fate == FATE_TROUBLE) {
        g_autofree char *text = gather_text(farm, cause);
        roster_add(verdict->rosters[fate], text, name);
        return true;
    }
    if (fate == FATE_BROKEN) {
        g_autofree char *message = with_command(findings, target, cause);
        bool can_make = findings->new->visits[target].build.end == BUILD_FAILED;
        gather_build(verdict->old, farm, target, OUTCOME_PASS, nullptr);
        gather_build(verdict->new, farm, target, OUTCOME_FAIL, can_make ? message : cause);
        return true;
    }
    note_missing_suites(verdict, target);
    if (fate == FATE_MENDED) {
        gather_build(verdict->old, farm, target, OUTCOME_FAIL, nullptr);
        gather_build(verdict->new, farm, target, OUTCOME_PASS, nullptr);
        guint unexpected = 0;
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            const ResultSet *set = findings->new->visits[target].runs[suite].results;
            unexpected += set ? counts_of_kind(set->counts, KIND_FAILURE) : 0;
        }
        g_autofree char *text =
            g_strdup_printf("%u failure%s", unexpected, unexpected == 1 ? "" : "s");
        roster_add(verdict->rosters[fate], text, name);
    }
    // With no old results, each of thousands of tests would be a new one.
    const Tour *old = fate == FATE_MENDED ? findings->new : findings->old;
    return (!old || gather_target(verdict->old, farm, old, target, verdict->flaky, error)) &&
           gather_target(verdict->new, farm, findings->new, target, nullptr, error);
}

static void print_flaky(const Verdict *verdict)
{
    const Findings *findings = verdict->findings;
    g_autoptr(Roster) roster = roster_new();
    for (guint i = 0; i < verdict->flaky->len; i++) {
        const Difference *each = verdict->flaky->pdata[i];
        g_autofree char *text = difference_describe(each, true);
        roster_add(roster, text, farm_target(findings->farm, each->target));
    }
    roster_print(roster, STYLE_NOTABLE, "Flaky: these did not repeat, and do not count",
                 findings->request->report.verbose);
}

// A test that fails with the old tools on even one target does test the change.
static void print_idle_tests(const Findings *findings)
{
    g_autoptr(GHashTable) useful = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    const GPtrArray *differences = findings->differences;
    for (guint i = 0; i < differences->len; i++) {
        const Difference *each = differences->pdata[i];
        if (!each->old && each->new && each->new->outcome == OUTCOME_PASS && !each->passes_anyway)
            g_hash_table_add(useful, difference_describe(each, false));
    }
    g_autoptr(Roster) roster = roster_new();
    for (guint i = 0; i < differences->len; i++) {
        const Difference *each = differences->pdata[i];
        g_autofree char *text = difference_describe(each, false);
        if (each->passes_anyway && !each->is_flaky && !g_hash_table_contains(useful, text))
            roster_add(roster, text, nullptr);
    }
    roster_print(roster, STYLE_NOTABLE,
                 "New tests that also pass with the old tools, and so do not test the change",
                 true);
}

static void print_remarks(const Verdict *verdict)
{
    const Findings *findings = verdict->findings;
    g_autoptr(Roster) warnings = roster_new();
    for (guint i = 0; i < findings->new->count; i++) {
        const Build *build = &findings->new->visits[i].build;
        if (build->end == BUILD_DONE && build->has_warnings)
            roster_add(warnings, "the compiler warns of code that is no part of the change",
                       farm_target(findings->farm, i));
    }
    roster_print(verdict->rosters[FATE_SKIPPED], STYLE_NOTABLE, "Skipped", true);
    roster_print(warnings, STYLE_NOTABLE, "Built without -Werror",
                 findings->request->report.verbose);
    roster_print(verdict->rosters[FATE_MENDED], STYLE_NOTABLE,
                 "Built only on the new side, so with nothing to compare", true);
    print_flaky(verdict);
    print_idle_tests(findings);
}

static bool print_results(Verdict *verdict)
{
    const Findings *findings = verdict->findings;
    bool verbose = findings->request->report.verbose;
    RunScope scope = {.known = findings->known, .shows_notes = true};
    if (findings->old) {
        return findings->known
                   ? changes_judge_run(stdout, verdict->old, verdict->new, scope, verbose)
                   : changes_compare(stdout, verdict->old, verdict->new, verbose);
    }
    console_print_set(stdout, verdict->new, verbose);
    scope.partial = findings->request->filters != nullptr;
    return (!findings->baseline && !findings->known) ||
           changes_judge_run(stdout, findings->baseline, verdict->new, scope, verbose);
}

static void print_totals(const Verdict *verdict)
{
    const guint *counts = verdict->counts;
    g_autoptr(GString) targets = g_string_new(nullptr);
    g_string_printf(targets, "%u swept", counts[FATE_SWEPT] + counts[FATE_MENDED]);
    text_append_count(targets, counts[FATE_BROKEN], "no longer building");
    text_append_count(targets, counts[FATE_SKIPPED], "skipped");
    text_append_count(targets, counts[FATE_TROUBLE], "not swept");
    guint run, reused;
    farm_count(verdict->findings->farm, &run, &reused);
    printf("Targets: %s. Suites: %u run, %u reused.\n", targets->str, run, reused);
}

static bool write_report(const Findings *findings, ReportFiles *files, ResultSet *set,
                         GError **error)
{
    for (guint i = 0; i < set->suites->len; i++)
        ((Suite *)set->suites->pdata[i])->partial = findings->request->filters != nullptr;
    gather_shard(set, findings->request->shard);
    return report_files_write(files, set, error);
}

static Status give(Verdict *verdict)
{
    const Findings *findings = verdict->findings;
    const SweepRequest *request = findings->request;
    g_autoptr(GError) error = nullptr;
    // A diff is shown for what is worse.
    bool wants_notes = findings->baseline || findings->differences->len > 0;
    for (guint i = 0; i < findings->new->count; i++)
        wants_notes |= findings->new->visits[i].build.end != BUILD_DONE && findings->old;
    if (!report_files_prepare(&request->report, verdict->new, &error) ||
        (wants_notes && !result_set_keep_notes(verdict->new, &error)))
        return complain("%s", error->message);
    for (guint i = 0; i < findings->new->count; i++) {
        if (!take_target(verdict, i, &error))
            return complain("%s", error->message);
    }
    print_remarks(verdict);
    bool is_empty = counts_total(verdict->new->counts) + counts_total(verdict->old->counts) == 0;
    bool as_expected = is_empty || print_results(verdict);
    if (verdict->counts[FATE_TROUBLE] > 0)
        putchar('\n');
    roster_print(verdict->rosters[FATE_TROUBLE], STYLE_BAD, "Not swept", true);
    print_totals(verdict);

    // Whoever has only the reports must see these too.
    for (guint i = 0; i < findings->new->count; i++) {
        const char *cause;
        if (fate_of(findings, i, &cause) == FATE_TROUBLE)
            gather_build(verdict->new, findings->farm, i, OUTCOME_UNRESOLVED, cause);
    }
    fflush(stdout);
    if (!write_report(findings, findings->reports, verdict->new, &error) ||
        !write_report(findings, findings->old_reports, findings->old ? verdict->old : verdict->new,
                      &error))
        return complain("%s", error->message);
    if (verdict->counts[FATE_TROUBLE] > 0)
        return complain("%u of %u targets could not be swept; each build's log is in %s",
                        verdict->counts[FATE_TROUBLE], findings->new->count,
                        farm_checkout(findings->farm)->work->trees);
    if (is_empty && request->shard.count == 0)
        return complain("no test ran: %s", verdict->counts[FATE_SWEPT] > 0
                                               ? "the selection matches none on any target"
                                               : "every target was skipped");
    return as_expected ? STATUS_EXPECTED : STATUS_UNEXPECTED;
}

Status verdict_give(const Findings *findings)
{
    g_autoptr(ResultSet) old = result_set_new();
    g_autoptr(ResultSet) new = result_set_new();
    g_autoptr(GPtrArray) flaky = g_ptr_array_new();
    for (guint i = 0; i < findings->differences->len; i++) {
        if (((const Difference *)findings->differences->pdata[i])->is_flaky)
            g_ptr_array_add(flaky, findings->differences->pdata[i]);
    }
    Verdict verdict = {findings, old, new, flaky, {}, {}};
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        verdict.rosters[fate] = roster_new();
    Status status = give(&verdict);
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        roster_free(verdict.rosters[fate]);
    return status;
}
