#include "driver/run.h"

#include "driver/build.h"
#include "driver/workers.h"
#include "exec/interrupt.h"
#include "exec/pool.h"

#include <string.h>

typedef struct {
    Selection *selection;
    const RunOptions *options;
    Reporter *reporter;
    Workers *workers;
    GArray *jobs;
    Update *update; // of the pass that is running
} Run;

static Job *job_at(const Run *run, guint index)
{
    return &g_array_index(run->jobs, Job, index);
}

static void work(guint index, guint worker, gpointer data)
{
    const Run *run = data;
    Job *job = job_at(run, index);
    if (!job->verdicts && !interrupt_signal())
        workers_run(run->workers, job, worker, run->update);
}

// Returns false after Ctrl-C, when the job's verdicts mean nothing.
static bool await(const Run *run, Pool *pool, guint index)
{
    guint done = 0;
    for (bool ready = false; !ready && !interrupt_signal();) {
        ready = pool_wait(pool, index, &done);
        reporter_progress(run->reporter, done, run->jobs->len);
    }
    return !interrupt_signal();
}

// Shows each job that has not run yet to the update.
static bool observe(Run *run, Round round, GError **error)
{
    run->update = run->options->update;
    update_begin_round(run->update, round);
    g_autoptr(Pool) pool = pool_start(run->jobs->len, run->options->workers, work, run, error);
    for (guint i = 0; pool && i < run->jobs->len && await(run, pool, i);)
        i++;
    return pool != nullptr;
}

// Lists the tests that live beside a failing file, or beside a selected test.
static bool catalog_neighbours(const Run *run, char *const *failing, GError **error)
{
    Catalog *catalog = run->selection->catalog;
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; failing[i]; i++)
        g_hash_table_add(folders, g_path_get_dirname(failing[i]));
    for (guint i = 0; i < run->jobs->len; i++)
        g_hash_table_add(folders, g_strdup(job_at(run, i)->choice.file->folder->path));
    GHashTableIter each;
    g_hash_table_iter_init(&each, folders);
    for (gpointer folder; g_hash_table_iter_next(&each, &folder, nullptr);) {
        if (g_file_test(folder, G_FILE_TEST_IS_DIR) &&
            !catalog_add_neighbours(catalog, folder, error))
            return false;
    }
    return true;
}

// A target that was not selected is asked only about its own suites and the portable ones.
static bool is_for(const Run *run, const TestFile *file, const Toolchain *toolchain, Round round)
{
    const char *suite = file->folder->suite;
    return round == ROUND_SHARERS ? selection_admits(run->selection, file, toolchain)
                                  : !suite || target_claims(toolchain_target(toolchain), suite) ||
                                        !targets_claim(run->selection->targets, suite);
}

static void add_sharers_on(const Run *run, Toolchain *toolchain, GHashTable *paths, Round round)
{
    g_autoptr(GHashTable) have_run = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < run->jobs->len; i++) {
        if (job_at(run, i)->choice.toolchain == toolchain)
            g_hash_table_add(have_run, (gpointer)job_at(run, i)->choice.file);
    }
    const GPtrArray *files = run->selection->catalog->files;
    for (guint i = 0; i < files->len; i++) {
        const TestFile *file = files->pdata[i];
        if (file->has_header && !g_hash_table_contains(have_run, file) &&
            test_file_uses(file, paths) && is_for(run, file, toolchain, round))
            g_array_append_val(run->jobs,
                               ((Job){.choice = {.file = file, .toolchain = toolchain}}));
    }
}

// Returns the toolchains of the installed targets that were not selected.
static GPtrArray *find_other_toolchains(const Selection *selection)
{
    GPtrArray *others = g_ptr_array_new_with_free_func((GDestroyNotify)toolchain_free);
    const ToolChoice installed = {
        .timeout = toolchain_process_options(selection->toolchains->pdata[0], nullptr).timeout};
    for (guint i = 0; i < selection->targets->all->len; i++) {
        const Target *target = selection->targets->all->pdata[i];
        bool is_selected = false;
        for (guint j = 0; j < selection->toolchains->len; j++)
            is_selected |=
                strcmp(toolchain_target(selection->toolchains->pdata[j])->name, target->name) == 0;
        Toolchain *toolchain =
            is_selected ? nullptr : toolchain_new(target, &installed, false, nullptr);
        if (toolchain)
            g_ptr_array_add(others, toolchain);
    }
    return others;
}

static bool consult(Run *run, const GPtrArray *toolchains, char **failing, Round round,
                    GError **error)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; failing[i]; i++)
        g_hash_table_add(paths, failing[i]);
    guint selected = run->jobs->len;
    for (guint i = 0; i < toolchains->len; i++)
        add_sharers_on(run, toolchains->pdata[i], paths, round);
    bool done = observe(run, round, error);
    g_array_set_size(run->jobs, selected);
    return done;
}

static bool is_blameless(const Job *job)
{
    for (guint i = 0; job->verdicts && i < job->verdicts->len; i++) {
        if (((const Verdict *)job->verdicts->pdata[i])->blame != BLAME_NONE)
            return false;
    }
    return true;
}

static void forget_failures(const Run *run)
{
    for (guint i = 0; i < run->jobs->len; i++) {
        if (!is_blameless(job_at(run, i)))
            job_clear(job_at(run, i));
    }
}

// Workers for one job at a time keep no tool on standby, and these have other scratch folders.
static bool repeat_failures(const Run *run, GError **error)
{
    g_autoptr(Workers) fresh = workers_new(run->options->wrapper, 1, error);
    Run again = *run;
    again.workers = fresh;
    forget_failures(run);
    return fresh && observe(&again, ROUND_REPEAT, error);
}

// A file must hold for each test and target that uses it, also those that the user did not select.
static bool check_failures(Run *run, GError **error)
{
    g_auto(GStrv) failing = update_failing_paths(run->options->update);
    if (!failing[0])
        return true;
    g_autoptr(GPtrArray) others = find_other_toolchains(run->selection);
    return repeat_failures(run, error) && catalog_neighbours(run, failing, error) &&
           consult(run, run->selection->toolchains, failing, ROUND_SHARERS, error) &&
           consult(run, others, failing, ROUND_OTHER_TARGETS, error);
}

// Leaves the jobs that failed to be run again. The update has checked the new files against the
// output of those that passed.
static bool regenerate(Run *run, GError **error)
{
    if (!observe(run, ROUND_SELECTED, error) || !check_failures(run, error))
        return false;
    run->update = nullptr;
    if (!interrupt_signal())
        update_apply(run->options->update, stdout);
    forget_failures(run);
    return true;
}

// While the workers start on the target's tests, this asks its tools what they are.
static void announce_target(const Run *run, Toolchain *toolchain, guint first)
{
    guint tools = 0;
    for (guint i = first; i < run->jobs->len && job_at(run, i)->choice.toolchain == toolchain; i++)
        tools |= job_at(run, i)->choice.file->tools;
    if (tools & TOOL_BIT(TOOL_LD))
        build_prepare(toolchain);
    const Target *target = toolchain_target(toolchain);
    reporter_begin_target(run->reporter, target->name, target->triplet);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        const char *path =
            tools & TOOL_BIT(tool) ? toolchain_path(toolchain, tool, nullptr) : nullptr;
        g_autofree char *version = path ? toolchain_version(toolchain, tool) : nullptr;
        if (path && !interrupt_signal())
            reporter_add_tool(run->reporter, path, version);
    }
}

static void deliver(const Run *run, const Job *job, RunTotals *totals)
{
    const TestFile *file = job->choice.file;
    const char *target = toolchain_target(job->choice.toolchain)->name;
    bool failed = false;
    for (guint i = 0; i < job->verdicts->len; i++) {
        const Verdict *verdict = job->verdicts->pdata[i];
        reporter_add(run->reporter, &(Result){.outcome = verdict->outcome,
                                              .target = target,
                                              .group = file->folder->path,
                                              .name = verdict->name,
                                              .file = verdict->file ? verdict->file : file->path,
                                              .alias = verdict->alias,
                                              .line = verdict->line,
                                              .reason = verdict->reason,
                                              .detail = verdict->detail,
                                              .commands = verdict->commands,
                                              .kept = verdict->commands ? job->kept : nullptr,
                                              .seconds = job->seconds / job->verdicts->len});
        failed |= outcome_is_unexpected(verdict->outcome);
        totals->checked += outcome_kind(verdict->outcome) != KIND_SKIP;
        if (verdict->blame == BLAME_MACHINE && !totals->trouble)
            totals->trouble = g_strdup(verdict->reason);
    }
    g_autofree char *key = selection_key(file);
    failed_tests_note(run->selection->failed, target, key, failed);
}

bool run_selection(Selection *selection, const RunOptions *options, Reporter *reporter,
                   RunTotals *totals, GError **error)
{
    g_autoptr(Workers) workers = workers_new(options->wrapper, options->workers, error);
    if (!workers)
        return false;
    g_autoptr(GArray) jobs = g_array_sized_new(false, true, sizeof(Job), selection->choices->len);
    g_array_set_clear_func(jobs, job_clear);
    for (guint i = 0; i < selection->choices->len; i++)
        g_array_append_val(jobs, ((Job){.choice = g_array_index(selection->choices, Choice, i)}));
    Run run = {selection, options, reporter, workers, jobs, nullptr};
    if (options->update && !regenerate(&run, error))
        return false;

    g_autoptr(Pool) pool = pool_start(jobs->len, options->workers, work, &run, error);
    if (!pool)
        return false;
    guint next = 0;
    for (guint i = 0; i < selection->toolchains->len && !interrupt_signal(); i++) {
        Toolchain *toolchain = selection->toolchains->pdata[i];
        announce_target(&run, toolchain, next);
        for (; next < jobs->len && job_at(&run, next)->choice.toolchain == toolchain &&
               await(&run, pool, next);
             next++) {
            deliver(&run, job_at(&run, next), totals);
            job_clear(job_at(&run, next));
        }
    }
    return true;
}
