#include "sweep/sweep.h"

#include "exec/interrupt.h"
#include "match/text.h"
#include "report/display.h"
#include "report/sum-read.h"
#include "sweep/bisect.h"
#include "sweep/blind-spots.h"
#include "sweep/confirm.h"
#include "sweep/git.h"
#include "sweep/regenerate.h"
#include "sweep/verdict.h"

typedef struct {
    const SweepRequest *request;
    FILE *remarks; // standard output, unless that is for a patch
    Checkout checkout;
    Farm *farm;
    char *good, *bad; // commits: the base, and with --bisect the end
    Snapshot *base, *changed;
    Tour *old, *new; // OLD is nullptr in a sweep of one side
    GPtrArray *differences;
    Findings findings;
} Sweep;

static void G_GNUC_PRINTF(2, 3) remark(const Sweep *sweep, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    display_print(sweep->remarks, text);
    fputs("\n\n", sweep->remarks);
}

static char *merge_base(const char *root, const char *name, const char *other, GError **error)
{
    g_autofree char *commit = git_resolve(root, name, error);
    char *base = commit ? git_text(root, GIT_WORDS("merge-base", commit, other), nullptr) : nullptr;
    if (commit && !base)
        match_fail(error, "%s and %s have no commit in common; is the clone shallow?", name, other);
    return base;
}

static bool find_commits(Sweep *sweep, GError **error)
{
    const SweepRequest *request = sweep->request;
    const char *root = request->root;
    if (!sweep->checkout.has_git)
        return !(request->against || request->bisect) ||
               match_fail(error, "%s needs git, and %s is not in a checkout",
                          request->bisect ? "--bisect" : "--against", root);
    if (request->report.baseline)
        return true;
    if (!request->bisect)
        return (sweep->good =
                    merge_base(root, request->against ? request->against : "HEAD", "HEAD", error));
    g_auto(GStrv) ends = g_strsplit(request->bisect, "..", 2);
    if (!(sweep->bad =
              git_resolve(root, ends[0] && ends[1] && *ends[1] ? ends[1] : "HEAD", error)) ||
        !(sweep->good = merge_base(root, ends[0] ? ends[0] : "", sweep->bad, error)))
        return false;
    return strcmp(sweep->good, sweep->bad) != 0 ||
           match_fail(error, "there is no commit in %s", request->bisect);
}

static bool take_changed(Sweep *sweep, GError **error)
{
    g_clear_pointer(&sweep->changed, snapshot_free);
    sweep->changed = sweep->bad ? snapshot_of_commit(&sweep->checkout, sweep->bad, error)
                                : snapshot_of_files(&sweep->checkout, sweep->base, error);
    return sweep->changed != nullptr;
}

// Returns whether there are two sides.
static bool announce(const Sweep *sweep)
{
    const SweepRequest *request = sweep->request;
    if (!sweep->base) {
        if (!request->report.baseline)
            remark(sweep, "%s is not in a git checkout, so there is one side to sweep.",
                   request->root);
        return false;
    }
    g_autoptr(GPtrArray) changes = snapshot_changes(sweep->changed, sweep->base);
    guint count = changes->len;
    for (guint i = 0; i < sweep->base->files->len; i++)
        count += !snapshot_find(sweep->changed, snapshot_file(sweep->base, i)->path);
    g_autofree char *base = git_describe(request->root, sweep->good);
    if (count == 0)
        remark(sweep, "There is no difference from %s, so there is one side to sweep.", base);
    else
        remark(sweep, "%u file%s from %s.", count, count == 1 ? " differs" : "s differ", base);
    return count > 0;
}

static Tour *whole_tour(const Sweep *sweep, const Snapshot *snapshot, const char *title)
{
    Tour *tour = tour_new(g_strv_length(sweep->request->targets.names), snapshot, title);
    for (guint target = 0; target < tour->count; target++) {
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            if (sweep->request->suites & (1U << suite))
                tour_want(tour, target, suite, nullptr);
        }
    }
    return tour;
}

static bool run_new_side(Sweep *sweep, const char *title, GError **error)
{
    g_clear_pointer(&sweep->differences, g_ptr_array_unref);
    g_clear_pointer(&sweep->new, tour_free);
    g_autoptr(GPtrArray) changes =
        sweep->old ? snapshot_changes(sweep->changed, sweep->base) : nullptr;
    sweep->new = whole_tour(sweep, sweep->changed, title);
    sweep->new->is_reference = !sweep->old;
    sweep->new->watched = changes;
    if (!farm_run(sweep->farm, sweep->new, error))
        return false;
    sweep->new->watched = nullptr;
    farm_settle(sweep->farm, sweep->changed);
    sweep->differences = sweep->old ? differences_find(sweep->old, sweep->new) : g_ptr_array_new();
    return confirm_differences(sweep->farm, sweep->old, sweep->new, sweep->differences, error);
}

static bool run_sides(Sweep *sweep, GError **error)
{
    if (sweep->good && !(sweep->base = snapshot_of_commit(&sweep->checkout, sweep->good, error)))
        return false;
    sweep->checkout.holds_changes = sweep->base != nullptr;
    if (!take_changed(sweep, error))
        return false;
    if (!announce(sweep))
        return run_new_side(sweep, "Sweeping", error);
    sweep->old = whole_tour(sweep, sweep->base, "Old side");
    sweep->old->is_reference = true;
    return farm_run(sweep->farm, sweep->old, error) && run_new_side(sweep, "New side", error);
}

static bool update(Sweep *sweep, Regeneration *outcome, GError **error)
{
    if (!farm_return(sweep->farm, error) ||
        !regenerate(sweep->farm, sweep->request, sweep->old, sweep->new, sweep->differences,
                    outcome, error))
        return false;
    if (outcome->changed == 0 || sweep->request->dry_run)
        return true;
    putchar('\n');
    return take_changed(sweep, error) && run_new_side(sweep, "With the repairs", error);
}

// Fails if the job could not be done. Otherwise sets STATUS.
static bool carry_out(Sweep *sweep, Status *status, GError **error)
{
    const SweepRequest *request = sweep->request;
    Regeneration outcome = {.is_complete = true};
    if (!run_sides(sweep, error) || (request->update && !update(sweep, &outcome, error)))
        return false;
    if (request->dry_run) {
        *status = outcome.changed == 0 && outcome.is_complete ? STATUS_EXPECTED : STATUS_UNEXPECTED;
        return !outcome.is_blocked || match_fail(error, "sweep without --dry-run to see why");
    }
    if (sweep->old && !sweep->bad)
        blind_spots_print(sweep->farm, sweep->base, sweep->new, request->report.verbose);
    sweep->findings.farm = sweep->farm;
    sweep->findings.old = sweep->old;
    sweep->findings.new = sweep->new;
    sweep->findings.differences = sweep->differences;
    *status = verdict_give(&sweep->findings);
    if (!outcome.is_complete)
        *status = MAX(*status, STATUS_UNEXPECTED);
    return (!sweep->bad || !sweep->old ||
            bisect_regressions(sweep->farm, &sweep->checkout, sweep->good, sweep->bad, sweep->old,
                               sweep->new, sweep->differences, error)) &&
           farm_return(sweep->farm, error);
}

static bool run_farm(Sweep *sweep, Status *status, GError **error)
{
    const SweepRequest *request = sweep->request;
    g_autoptr(Settings) settings = settings_new(sweep->checkout.work, sweep->checkout.digests,
                                                request->configure_flags, error);
    FarmOptions options = {request->jobs, request->fresh, request->suites, request->filters,
                           request->timeout};
    g_autoptr(Farm) farm =
        settings ? farm_new(&sweep->checkout, settings, request->targets.names, &options, error)
                 : nullptr;
    sweep->farm = farm;
    bool is_done = farm && carry_out(sweep, status, error);
    g_clear_pointer(&sweep->differences, g_ptr_array_unref);
    g_clear_pointer(&sweep->old, tour_free);
    g_clear_pointer(&sweep->new, tour_free);
    g_clear_pointer(&sweep->base, snapshot_free);
    g_clear_pointer(&sweep->changed, snapshot_free);
    return is_done;
}

static bool run_in_work_folder(Sweep *sweep, Status *status, GError **error)
{
    const SweepRequest *request = sweep->request;
    GChecksumType type;
    if (!git_examine(request->root, &sweep->checkout.has_git, &type, error) ||
        !find_commits(sweep, error))
        return false;
    g_autoptr(Work) work = work_open(request->work, request->root, error);
    if (!work)
        return false;
    // Until now, Ctrl-C has had nothing to wait for.
    interrupt_catch();
    g_autofree char *memory = work_record(work, type == G_CHECKSUM_SHA1 ? "sha1" : "sha256", "");
    g_autoptr(Digests) digests = digests_load(memory, type);
    g_autoptr(GHashTable) held =
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, (GDestroyNotify)g_bytes_unref);
    sweep->checkout.work = work;
    sweep->checkout.digests = digests;
    sweep->checkout.held = held;
    return run_farm(sweep, status, error);
}

// What can be wrong with the user's files is found before hours of work.
static bool run_with_reports(Sweep *sweep, Status *status, GError **error)
{
    const ReportOptions *options = &sweep->request->report;
    g_autoptr(ResultSet) baseline = nullptr;
    g_autoptr(KnownFailures) known = nullptr;
    if ((options->baseline && !(baseline = sum_load(options->baseline, error))) ||
        (options->known_failures && !(known = known_failures_load(options->known_failures, error))))
        return false;
    g_autoptr(ResultSet) nothing = result_set_new();
    g_autoptr(ReportFiles) reports = report_files_open(options, nothing, baseline, error);
    ReportOptions old_options = {.sum = sweep->request->old_sum};
    g_autoptr(ReportFiles) old_reports =
        reports ? report_files_open(&old_options, nothing, baseline, error) : nullptr;
    sweep->findings = (Findings){.request = sweep->request,
                                 .baseline = baseline,
                                 .known = known,
                                 .reports = reports,
                                 .old_reports = old_reports};
    return old_reports && run_in_work_folder(sweep, status, error);
}

Status sweep_run(const SweepRequest *request)
{
    g_autoptr(GError) error = nullptr;
    Sweep sweep = {.request = request,
                   .remarks = request->dry_run ? stderr : stdout,
                   .checkout.root = request->root};
    Status status = STATUS_TROUBLE;
    bool is_done = run_with_reports(&sweep, &status, &error);
    g_free(sweep.good);
    g_free(sweep.bad);
    fflush(stdout);
    interrupt_resend();
    return is_done ? status : complain("%s", error->message);
}

Status sweep_clean(const char *folder)
{
    g_autoptr(GError) error = nullptr;
    guint64 freed = 0;
    if (g_file_test(folder, G_FILE_TEST_EXISTS)) {
        g_autoptr(Work) work = work_open(folder, nullptr, &error);
        if (!work || !work_clean(work, &freed, &error))
            return complain("%s", error->message);
    }
    g_autofree char *size = g_format_size(freed);
    printf("Freed %s in %s.\n", size, folder);
    return STATUS_EXPECTED;
}
