#include "sweep/farm.h"

#include "exec/interrupt.h"
#include "exec/pool.h"
#include "match/text.h"
#include "sweep/check.h"
#include "sweep/copy.h"
#include "sweep/progress.h"
#include "sweep/records.h"
#include "sweep/watch.h"

#include <stdatomic.h>

// Of one tree without debugging information, and of what its tests write for a while.
constexpr guint64 TREE_SIZE = 60 << 20;
constexpr guint64 DEBUG_TREE_SIZE = 250 << 20;
constexpr guint64 TEST_SIZE = 100 << 20;

struct Farm {
    Site site;
    FarmOptions options;
    Tree *shared;
    GPtrArray *trees;
    atomic_uint run_count, reuse_count;
    bool has_checked_disk;
    char *scope;

    char *copied; // names what the copy holds, once this sweep has synced it
    // The detour, if there is one.
    const Snapshot *home;
    GHashTable *times;
    bool *is_away; // for each tree, whether it was last built from another snapshot
    bool is_shared_away;
};

// A tour at work.
typedef struct {
    Farm *farm;
    Tour *tour;
    char *reach[SUITE_COUNT];
    GArray *queue; // of guint: the targets with work to do
    Build shared;
    Progress progress;
    atomic_uint done;

    // One tree at a time is configured without answers, and the others wait for what it learns.
    GMutex pioneer;
} Pass;

Farm *farm_new(Checkout *checkout, const Settings *settings, char *const *targets,
               const FarmOptions *options, GError **error)
{
    g_autoptr(Farm) farm = g_new0(Farm, 1);
    farm->options = *options;
    farm->site = (Site){checkout, settings, slots_new(checkout->work->run, options->jobs, error),
                        options->fresh};
    farm->shared = tree_new(&farm->site, nullptr);
    farm->trees = g_ptr_array_new_with_free_func((GDestroyNotify)tree_free);
    GChecksum *scope = key_new();
    for (; *targets; targets++) {
        g_ptr_array_add(farm->trees, tree_new(&farm->site, *targets));
        key_add(scope, *targets);
    }
    for (char **glob = options->filters; glob && *glob; glob++)
        key_add(scope, *glob);
    g_checksum_update(scope, (const guchar *)&options->suites, sizeof options->suites);
    farm->scope = key_finish(scope);
    farm->is_away = g_new0(bool, farm->trees->len);
    farm->times = copy_times_new();
    bool is_ready =
        farm->site.slots && site_prepare(&farm->site, error) && check_prepare(&farm->site, error);
    return is_ready ? g_steal_pointer(&farm) : nullptr;
}

void farm_free(Farm *farm)
{
    if (farm->copied)
        work_prune(farm->site.checkout->work);
    g_clear_pointer(&farm->site.slots, slots_free);
    tree_free(farm->shared);
    g_ptr_array_unref(farm->trees);
    g_hash_table_unref(farm->times);
    g_free(farm->is_away);
    g_free(farm->copied);
    g_free(farm->scope);
    g_free(farm);
}

const char *farm_target(const Farm *farm, guint target)
{
    return ((const Tree *)farm->trees->pdata[target])->target;
}

const Checkout *farm_checkout(const Farm *farm)
{
    return farm->site.checkout;
}

const char *farm_scope(const Farm *farm)
{
    return farm->scope;
}

void farm_count(const Farm *farm, guint *run, guint *reused)
{
    *run = farm->run_count;
    *reused = farm->reuse_count;
}

char *farm_sources_used(const Farm *farm, const Tour *tour, guint target)
{
    return record_load_sources(&farm->site, farm->trees->pdata[target], tour->snapshot);
}

static char *name_of(const Snapshot *snapshot)
{
    return g_strconcat(snapshot->build_key, snapshot->layout_key, nullptr);
}

static bool is_copied(const Farm *farm, const Snapshot *snapshot)
{
    g_autofree char *name = name_of(snapshot);
    return g_strcmp0(farm->copied, name) == 0;
}

// Returns dotd-runtest's arguments, or nullptr if the snapshot has none of RUN's .exp files.
static GStrv arguments_of(const Pass *pass, guint suite, const Run *run)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const FarmOptions *options = &pass->farm->options;
    if (options->timeout)
        g_strv_builder_add_many(words, "--timeout", options->timeout, nullptr);
    // A repair must hold for the tests that are not selected too.
    for (char **glob = options->filters; glob && *glob && !pass->tour->saves_outputs; glob++)
        g_strv_builder_add_many(words, "--filter", *glob, nullptr);
    if (!run->files)
        return g_strv_builder_end(words);
    g_autoptr(GList) files = g_list_sort(g_hash_table_get_keys(run->files), (GCompareFunc)strcmp);
    bool has_file = false;
    for (const GList *file = files; file; file = file->next) {
        g_autofree char *path =
            g_build_filename(suite_names[suite], "testsuite", file->data, nullptr);
        if (snapshot_find(pass->tour->snapshot, path)) {
            g_strv_builder_add(words, strrchr(path, '/') + 1);
            has_file = true;
        }
    }
    return has_file ? g_strv_builder_end(words) : nullptr;
}

static bool is_pending(const Visit *visit, guint suite)
{
    const Run *run = &visit->runs[suite];
    return run->is_wanted && !run->results && visit->build.end == BUILD_DONE &&
           visit->build.suites & (1U << suite);
}

// Returns whether the run is over, by a record or for want of tests. Sets its stem.
static bool recall_run(Pass *pass, guint target, guint suite)
{
    Farm *farm = pass->farm;
    Visit *visit = &pass->tour->visits[target];
    Run *run = &visit->runs[suite];
    g_auto(GStrv) arguments = arguments_of(pass, suite, run);
    if (!arguments)
        return (run->results = result_set_new()) != nullptr;
    if (!pass->reach[suite] || pass->tour->saves_outputs)
        return false;
    g_free(run->stem);
    run->stem = record_of_run(&farm->site, farm->trees->pdata[target], &visit->build,
                              pass->reach[suite], arguments, pass->tour->is_repeat);
    if (farm->options.fresh || !(run->results = check_load(run->stem, false, nullptr)))
        return false;
    run->is_reused = true;
    farm->reuse_count++;
    return true;
}

static void do_run(Pass *pass, guint target, guint suite)
{
    Farm *farm = pass->farm;
    const Tree *tree = farm->trees->pdata[target];
    Run *run = &pass->tour->visits[target].runs[suite];
    g_auto(GStrv) arguments = arguments_of(pass, suite, run);
    g_autoptr(GError) error = nullptr;
    if (pass->tour->saves_outputs) {
        run->stem = g_strdup_printf("%s/tree-%s-%s.outputs", farm->site.checkout->work->run,
                                    tree->target, suite_names[suite]);
        check_save_outputs(&farm->site, tree, suite, arguments, run->stem, &error);
    } else if (check_run(&farm->site, tree, suite, arguments, run->files || farm->options.filters,
                         run->stem, &error)) {
        run->results = check_load(run->stem, false, &error);
    }
    if (error)
        run->problem = g_strdup(error->message);
    else
        farm->run_count++;
    // The files of a test that has changed stay, for the commands that reproduce it.
    if (!pass->tour->is_repeat)
        tree_tidy(tree, suite_names[suite], nullptr);
}

// Returns whether the records say all that is wanted of TARGET.
static bool recall_visit(Pass *pass, guint target)
{
    Farm *farm = pass->farm;
    Visit *visit = &pass->tour->visits[target];
    if (farm->options.fresh || (pass->tour->snapshot == farm->home && farm->is_away[target]) ||
        !record_load_build(&farm->site, farm->trees->pdata[target], pass->tour->snapshot,
                           &visit->build))
        return false;
    bool is_whole = true;
    for (guint suite = 0; suite < SUITE_COUNT; suite++)
        is_whole &= !is_pending(visit, suite) || recall_run(pass, target, suite);
    return is_whole;
}

// Of a tree that has just been built from the copy.
static bool is_away(const Farm *farm, const Build *build)
{
    return farm->home && !(build->end == BUILD_DONE && is_copied(farm, farm->home));
}

static void build_target(Pass *pass, guint target)
{
    Farm *farm = pass->farm;
    const Tree *tree = farm->trees->pdata[target];
    const Tour *tour = pass->tour;
    Build *build = &pass->tour->visits[target].build;
    *build = tree_build(&farm->site, tree, tour->snapshot, tour->is_reference);
    if (build->end == BUILD_DONE) {
        g_autofree char *own = build->tools;
        build->tools = key_of(own, pass->shared.tools);
        build->has_warnings |= pass->shared.has_warnings;
    }
    farm->is_away[target] = is_away(farm, build);
    record_save_build(&farm->site, tree, farm->shared, tour->snapshot, build);
}

static void visit_target(guint job, guint, gpointer data)
{
    Pass *pass = data;
    Farm *farm = pass->farm;
    guint target = g_array_index(pass->queue, guint, job);
    const Tree *tree = farm->trees->pdata[target];
    Visit *visit = &pass->tour->visits[target];
    // Whoever waits here holds no slot, so the pioneer has them all.
    g_mutex_lock(&pass->pioneer);
    bool is_pioneer = tree_would_pioneer(&farm->site, tree, pass->tour->snapshot);
    if (!is_pioneer)
        g_mutex_unlock(&pass->pioneer);
    bool has_slot = slots_take(farm->site.slots);
    if (has_slot)
        build_target(pass, target);
    if (is_pioneer)
        g_mutex_unlock(&pass->pioneer);
    if (!has_slot)
        return;
    for (guint suite = 0; suite < SUITE_COUNT && !interrupt_signal(); suite++) {
        if (is_pending(visit, suite) && !recall_run(pass, target, suite))
            do_run(pass, target, suite);
    }
    slots_give(farm->site.slots);
    if (!interrupt_signal())
        progress_note(&pass->progress, ++pass->done, tree->target);
}

static bool check_disk(const Pass *pass, GError **error)
{
    Farm *farm = pass->farm;
    const Work *work = farm->site.checkout->work;
    guint missing = 0;
    for (guint i = 0; i < pass->queue->len; i++) {
        const Tree *tree = farm->trees->pdata[g_array_index(pass->queue, guint, i)];
        missing += !g_file_test(tree->folder, G_FILE_TEST_EXISTS);
    }
    if (missing == 0 || farm->has_checked_disk)
        return true;
    farm->has_checked_disk = true;
    const char *flags = g_environ_getenv(farm->site.settings->build_environment, "CFLAGS");
    guint64 needed = missing * (strstr(flags, "-g") ? DEBUG_TREE_SIZE : TREE_SIZE) +
                     MIN(missing, farm->options.jobs) * TEST_SIZE +
                     copy_space_needed(farm->site.checkout, pass->tour->snapshot);
    guint64 available = work_free_space(work);
    g_autofree char *needed_text = g_format_size(needed);
    g_autofree char *available_text = g_format_size(available);
    g_autofree char *text = g_strdup_printf("%u new tree%s about %s in %s, where %s is free",
                                            missing, missing == 1 ? " needs" : "s need",
                                            needed_text, work->root, available_text);
    if (needed > available)
        return match_fail(error, "%s; sweep fewer targets, or name another folder with --work",
                          text);
    fprintf(stderr, "%s. 'dotd sweep --clean' frees it.\n", text);
    return true;
}

static bool sync_copy(Farm *farm, const Snapshot *snapshot, GError **error)
{
    if (is_copied(farm, snapshot))
        return true;
    g_clear_pointer(&farm->copied, g_free);
    if (!copy_sync(farm->site.checkout, snapshot, farm->home ? farm->times : nullptr, error))
        return false;
    farm->copied = name_of(snapshot);
    return true;
}

static bool find_reach(Pass *pass, bool is_copied, GError **error)
{
    bool is_found = true;
    for (guint suite = 0; suite < SUITE_COUNT && (is_found || !is_copied); suite++) {
        bool is_wanted = false;
        for (guint i = 0; i < pass->tour->count; i++)
            is_wanted |= pass->tour->visits[i].runs[suite].is_wanted;
        if (is_wanted && !pass->reach[suite]) {
            pass->reach[suite] = reach_key(pass->farm->site.checkout->work, pass->tour->snapshot,
                                           suite, is_copied, error);
            is_found &= pass->reach[suite] != nullptr;
        }
    }
    return is_found;
}

static void fill_queue(Pass *pass)
{
    g_array_set_size(pass->queue, 0);
    for (guint i = 0; i < pass->tour->count; i++) {
        Visit *visit = &pass->tour->visits[i];
        build_clear(&visit->build);
        if (!visit->is_wanted || recall_visit(pass, i))
            continue;
        build_clear(&visit->build);
        // The native suites take longest, so they start early, but after a tree that can teach.
        bool is_native = strcmp(farm_target(pass->farm, i), NATIVE_TARGET) == 0;
        g_array_insert_val(pass->queue, is_native ? MIN(pass->queue->len, 1) : pass->queue->len, i);
    }
}

static void build_shared(guint, guint, gpointer data)
{
    Pass *pass = data;
    Farm *farm = pass->farm;
    if (!slots_take(farm->site.slots))
        return;
    pass->shared =
        tree_build(&farm->site, farm->shared, pass->tour->snapshot, pass->tour->is_reference);
    farm->is_shared_away = is_away(farm, &pass->shared);
    slots_give(farm->site.slots);
}

static bool run_jobs(Pass *pass, guint count, PoolWork work, GError **error)
{
    g_autoptr(Pool) pool = pool_start(count, pass->farm->options.jobs, work, pass, error);
    for (guint job = 0, done; pool && job < count && !interrupt_signal();) {
        job += pool_wait(pool, job, &done);
        progress_draw(&pass->progress, pass->done);
    }
    return pool && (!interrupt_signal() || match_fail(error, "interrupted"));
}

static bool run_queue(Pass *pass, GError **error)
{
    if (!run_jobs(pass, 1, build_shared, error))
        return false;
    if (pass->shared.end == BUILD_TROUBLE)
        return match_fail(error, "%s", pass->shared.message);
    if (pass->shared.end == BUILD_DONE)
        return run_jobs(pass, pass->queue->len, visit_target, error);
    for (guint i = 0; i < pass->queue->len; i++)
        pass->tour->visits[g_array_index(pass->queue, guint, i)].build =
            (Build){.end = BUILD_FAILED, .message = g_strdup(pass->shared.message)};
    return true;
}

// Returns a bit for each suite that has just run on all the targets that have it.
static guint suites_run_everywhere(const Pass *pass)
{
    guint suites = pass->farm->options.suites;
    for (guint i = 0; i < pass->tour->count; i++) {
        for (guint suite = 0; suite < SUITE_COUNT; suite++) {
            const Run *run = &pass->tour->visits[i].runs[suite];
            if (run->is_reused || run->problem)
                suites &= ~(1U << suite);
        }
    }
    return suites;
}

static bool run_pass(Pass *pass, GError **error)
{
    bool knows_reach = find_reach(pass, false, nullptr);
    fill_queue(pass);
    if (pass->queue->len == 0)
        return true;
    if (!check_disk(pass, error) || !sync_copy(pass->farm, pass->tour->snapshot, error) ||
        !find_reach(pass, true, error))
        return false;
    if (!knows_reach)
        fill_queue(pass);
    pass->progress = progress_start(pass->tour->title, pass->queue->len);
    Farm *farm = pass->farm;
    Watch *watch = watch_start(farm->site.checkout->work, pass->tour->watched, farm->scope);
    bool is_run = pass->queue->len == 0 || run_queue(pass, error);
    watch_finish(watch, is_run ? suites_run_everywhere(pass) : 0);
    progress_end(&pass->progress);
    return is_run;
}

bool farm_run(Farm *farm, Tour *tour, GError **error)
{
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(guint));
    Pass pass = {.farm = farm, .tour = tour, .queue = queue};
    g_mutex_init(&pass.pioneer);
    fflush(stdout);
    bool is_run = run_pass(&pass, error);
    g_mutex_clear(&pass.pioneer);
    build_clear(&pass.shared);
    for (guint suite = 0; suite < SUITE_COUNT; suite++)
        g_free(pass.reach[suite]);
    return is_run;
}

void farm_settle(Farm *farm, const Snapshot *snapshot)
{
    farm->home = is_copied(farm, snapshot) ? snapshot : nullptr;
    g_hash_table_remove_all(farm->times);
    farm->is_shared_away = false;
    memset(farm->is_away, 0, farm->trees->len * sizeof *farm->is_away);
}

bool farm_return(Farm *farm, GError **error)
{
    if (!farm->home)
        return true;
    g_autoptr(Tour) tour = tour_new(farm->trees->len, farm->home, "Going back");
    for (guint i = 0; i < tour->count; i++)
        tour->visits[i].is_wanted = farm->is_away[i];
    if (!sync_copy(farm, farm->home, error) || !farm_run(farm, tour, error))
        return false;
    if (!farm->is_shared_away && !memchr(farm->is_away, true, farm->trees->len))
        copy_restore_times(farm->site.checkout, farm->home, farm->times);
    farm->home = nullptr;
    return true;
}
