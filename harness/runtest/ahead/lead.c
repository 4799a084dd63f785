#include "runtest/ahead/lead.h"

#include "replay/record.h"
#include "replay/timing.h"
#include "runtest/ahead/versions.h"
#include "runtest/ahead/confine.h"
#include "runtest/ahead/scout.h"
#include "runtest/request.h"

#include <errno.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    // Tests in a row that scouts get wrong before they are replaced by forks of the lead as it is.
    FIRST_PATIENCE = 4,
    // A fresh dispatcher knows the variables that earlier files set, and has more of Tcl compiled.
    DISPATCHER_LIFETIME = G_USEC_PER_SEC / 4,
};

static struct {
    bool tried, has_scouts, in_scouted_file;
    guint jobs;
    gint64 dispatcher_time;
    guint hits, misses; // in this step
    guint lost, patience;
    guint replayed, ran;
} lead;

// Returns nullptr, or why the tests must run in order.
static const char *prepare_scouting(void)
{
    g_autofree char *folder = g_strdup_printf("%s/%u", request.views, request.pass);
    struct statvfs volume;
    if (mkdir(folder, 0700) != 0 || statvfs(folder, &volume) != 0 || !shared_open(folder) ||
        !schedule_open(lead.jobs) || !records_open() || !versions_open() || !confine_prepare())
        return g_strerror(errno);
    if (volume.f_flag & ST_NOEXEC)
        return "programs cannot run from $TMPDIR";
    return scouts_prepare(folder);
}

static void share_jobs(void)
{
    if (!request.jobserver)
        return;
    // A scout may be just about to start, and splits its work only if a job is free by then.
    guint demand = schedule_demand();
    demand = MAX(demand, 1);
    guint wanted = demand >= lead.jobs ? 2 * lead.jobs : demand + 1;
    lead.jobs = jobserver_resize(request.jobserver, MIN(wanted, request.jobs));
    schedule_set_jobs(lead.jobs);
}

void lead_enter_file(Tcl_Interp *interp, guint file, bool may_scout)
{
    if (may_scout && request.jobs > 1 && !lead.tried) {
        lead.tried = true;
        lead.jobs = request.jobserver ? 1 : request.jobs;
        const char *obstacle = prepare_scouting();
        lead.has_scouts = !obstacle;
        if (obstacle && request.pass == PASS_FINAL)
            complain("running one test at a time: %s", obstacle);
    }
    lead.in_scouted_file = may_scout && lead.has_scouts;
    if (!lead.in_scouted_file)
        return;
    records_doubt_system();
    lead.lost = 0;
    lead.patience = FIRST_PATIENCE;
    lead_reach(interp, place_at(file, 0, 0), false);
    gint64 now = g_get_monotonic_time();
    if (now - lead.dispatcher_time > DISPATCHER_LIFETIME) {
        lead.dispatcher_time = now;
        scout_fork(interp, SLOT_DISPATCHER, file);
    }
}

void lead_reach(Tcl_Interp *interp, Place place, bool is_test)
{
    if (!lead.in_scouted_file)
        return;
    share_jobs();
    lead.lost = lead.misses > 0 ? lead.lost + 1 : lead.hits > 0 ? 0 : lead.lost;
    lead.hits = lead.misses = 0;
    bool deserted = schedule_lead_reaches(place), distrusts = lead.lost >= lead.patience;
    if (!is_test || !(deserted || distrusts))
        return;
    if (distrusts) {
        lead.patience *= 2;
        lead.dispatcher_time = 0;
    }
    lead.lost = 0;
    schedule_restart(distrusts);
    scout_fork(interp, SLOT_ALWAYS, place_file(place));
}

void lead_leave_file(void)
{
    lead.in_scouted_file = false;
    scouts_reap();
}

static bool is_in_root(void)
{
    char folder[PATH_MAX];
    return getcwd(folder, sizeof folder) && strcmp(folder, request.root) == 0;
}

bool lead_replay(const GString *key, ProcessResult *result)
{
    Replay replay = REPLAY_NONE;
    if (lead.in_scouted_file && is_in_root()) {
        share_jobs();
        replay = record_replay(key, result);
    }
    if (replay == REPLAY_BROKEN) {
        complain("cannot write a test's files in %s: %s", request.root, g_strerror(errno));
        Tcl_Exit(STATUS_TROUBLE);
    }
    bool done = replay == REPLAY_DONE;
    ++*(done ? &lead.hits : &lead.misses);
    lead.replayed += done ? 1 : 0;
    return done;
}

void lead_set_busy(bool busy)
{
    lead.ran += busy ? 1 : 0;
    records_doubt_system();
    if (busy)
        timing_start_stopwatch();
    else
        timing_add_tool_time(timing_stopwatch());
    if (lead.has_scouts)
        schedule_lead_busy(busy);
}

void lead_print_statistics(void)
{
    if (request.statistics && request.pass == PASS_FINAL)
        printf("%u commands and comparisons done ahead, %u commands run in order\n"
               "tools: %.2f s of processor time\n"
               "longest serial chain: %.2f s of processor time\n",
               lead.replayed, lead.ran, (double)timing_tool_time() / G_USEC_PER_SEC,
               (double)timing_chain() / G_USEC_PER_SEC);
    fflush(stdout);
}
