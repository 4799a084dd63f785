#include "driver/workers.h"

#include "driver/reproduce.h"
#include "exec/interrupt.h"
#include "exec/pool.h"
#include "exec/scratch.h"

#include <errno.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

// So that a tool that writes without end dies before the disk is full.
constexpr rlim_t FILE_SIZE_LIMIT = (rlim_t)8 << 30;

struct Workers {
    char *root;
    const char *wrapper;
    guint standby_size;
    StandbySet *standby[POOL_WORKER_LIMIT];
    gint folder_count;
    // A worker's folder is emptied and used again, which costs less than making one.
    char *folders[POOL_WORKER_LIMIT];
};

void job_clear(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->verdicts, g_ptr_array_unref);
    g_clear_pointer(&job->kept, g_free);
}

Workers *workers_new(const char *wrapper, guint count, GError **error)
{
    char *root = scratch_create(error);
    if (!root)
        return nullptr;
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur > FILE_SIZE_LIMIT) {
        size.rlim_cur = FILE_SIZE_LIMIT;
        setrlimit(RLIMIT_FSIZE, &size);
    }
    Workers *workers = g_new0(Workers, 1);
    workers->root = root;
    workers->wrapper = wrapper;
    // As in dotd-runtest, "-j 1" is the way to have each tool started afresh.
    workers->standby_size = count > 1 ? pool_spare_files(count) : 0;
    return workers;
}

void workers_free(Workers *workers)
{
    for (guint i = 0; i < POOL_WORKER_LIMIT; i++) {
        g_clear_pointer(&workers->standby[i], standby_set_free);
        if (workers->folders[i])
            scratch_remove(workers->folders[i]);
        g_free(workers->folders[i]);
    }
    if (interrupt_signal())
        scratch_empty(workers->root);
    rmdir(workers->root);
    g_free(workers->root);
    g_free(workers);
}

// Returns the working directory, which is in *FOLDER, and sets *CAUSE if it could not be made.
static char *prepare_folder(Workers *workers, char **folder, const char *workplace, int *cause)
{
    if (!*folder)
        *folder = g_strdup_printf("%s/%d", workers->root,
                                  g_atomic_int_add(&workers->folder_count, 1) + 1);
    char *inner = g_build_filename(*folder, workplace, nullptr);
    g_autofree char *tmpdir = g_build_filename(inner, "tmpdir", nullptr);
    *cause = g_mkdir_with_parents(tmpdir, 0700) == 0 ? 0 : errno;
    return inner;
}

static GPtrArray *without_folder(const Job *job, const char *folder, int cause)
{
    Verdict *verdict = g_new(Verdict, 1);
    *verdict = (Verdict){.outcome = OUTCOME_UNRESOLVED,
                         .blame = BLAME_MACHINE,
                         .name = g_strdup(job->choice.file->name),
                         .reason = g_strdup_printf("cannot make the scratch folder %s: %s", folder,
                                                   g_strerror(cause))};
    GPtrArray *verdicts = g_ptr_array_new_with_free_func(verdict_free);
    g_ptr_array_add(verdicts, verdict);
    return verdicts;
}

// What a test leaves on a full disk is not worth the space.
static bool is_worth_keeping(const Job *job)
{
    const GPtrArray *verdicts = job->verdicts;
    Keeping keeping = job->choice.keeping;
    bool worth = false;
    for (guint i = 0; i < verdicts->len; i++) {
        const Verdict *verdict = verdicts->pdata[i];
        if (verdict->blame == BLAME_MACHINE)
            return false;
        worth |= verdict->commands &&
                 (keeping == KEEP_ALWAYS || outcome_is_unexpected(verdict->outcome));
    }
    return worth && keeping != KEEP_NOTHING;
}

void workers_run(Workers *workers, Job *job, guint worker, Update *update)
{
    gint64 start = g_get_monotonic_time();
    char **folder = &workers->folders[worker];
    const char *workplace = job->choice.file->folder->workplace;
    if (!workers->standby[worker])
        workers->standby[worker] = launch_standby_new(workers->standby_size);
    int cause = 0;
    g_autofree char *inner = prepare_folder(workers, folder, workplace, &cause);
    job->verdicts =
        cause ? without_folder(job, inner, cause)
              : testcase_run(job->choice.file, job->choice.toolchain,
                             &(Workplace){inner, workers->wrapper, workers->standby[worker], update,
                                          job->choice.keeping == KEEP_ALWAYS});
    if (!update && is_worth_keeping(job)) {
        job->kept = g_steal_pointer(&inner);
        reproduce_write(job->kept, &job->choice, job->verdicts, workers->wrapper);
    }
    g_autofree char *tmpdir = g_build_filename(workplace ? workplace : "", "tmpdir", nullptr);
    if (job->kept || !scratch_reset(*folder, tmpdir))
        g_clear_pointer(folder, g_free);
    job->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}
