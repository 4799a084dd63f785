#include "runtest/ahead/lead.h"

#include "replay/facts.h"
#include "replay/go-between.h"
#include "replay/record.h"
#include "replay/recycle.h"
#include "replay/skipped-time.h"
#include "replay/terminals.h"
#include "replay/timing.h"
#include "replay/trace.h"
#include "runtest/ahead/audit.h"
#include "runtest/ahead/background.h"
#include "runtest/ahead/confine.h"
#include "runtest/ahead/first-use.h"
#include "runtest/ahead/scout.h"
#include "runtest/ahead/versions.h"
#include "runtest/dejagnu.h"
#include "runtest/real-files.h"
#include "runtest/request.h"
#include "runtest/results/comparisons.h"
#include "runtest/results/evidence.h"
#include "runtest/select/selection.h"
#include "runtest/workspace.h"

#include <errno.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    // Tests in a row that scouts get wrong before they are replaced by forks of the lead as it is.
    FIRST_PATIENCE = 4,
    // It doubles each time. Past this, a call that merely looks different is no reason.
    LAST_QUICK_PATIENCE = 64,
    // A suite that keeps changing its environment would have its last files begun over and over.
    REOPENING_LIMIT = 8,
    // After this many void records in a row, scouts only take the processor from the lead. They
    // rest for a number of its commands, which doubles each time.
    VOID_LIMIT = 40,
    FIRST_REST = 200,
    // A fresh dispatcher knows the variables that earlier files set, and has more of Tcl compiled.
    DISPATCHER_LIFETIME = G_USEC_PER_SEC / 4,
};

constexpr guint TIDY_INTERVAL = 128; // in commands
constexpr guint64 CROWD_BYTES = (guint64)512 << 20;
constexpr guint CROWD_RECORDS = 20000;

typedef struct {
    Role role;
    Role *rehearsal;
    Role *scout; // nullptr while there are no scouts
    bool tried, in_scouted_file;
    guint jobs;
    gint64 dispatcher_time;
    guint64 environment; // at the start of the last file
    guint reopenings;
    guint hits, misses; // in this step
    guint lost, patience;
    guint replayed, ran;
    guint voids;             // since the last command that was replayed
    guint rest, rests_until; // in commands run
    gint64 horizon;          // records of this file that were started before it do not serve
    bool passed_horizon;     // in this step, so no scout's work here can serve
    guint tidied_at;         // the count of commands
    guint64 first_blob;      // that was needed then
} Lead;

// Returns nullptr, or why the tests must run in order.
static const char *prepare_scouting(Lead *lead)
{
    g_autofree char *folder = g_strdup_printf("%s/%d", request.views, getpid());
    struct statvfs volume;
    if (mkdir(folder, 0700) != 0 || statvfs(folder, &volume) != 0)
        return g_strerror(errno);
    if (volume.f_flag & ST_NOEXEC)
        return "programs cannot run from $TMPDIR";
    const char *obstacle;
    lead->scout = scout_new(folder, &obstacle);
    if (lead->scout &&
        !(shared_open(folder) && schedule_open(lead->jobs) && records_open() && versions_open() &&
          go_betweens_open() && first_use_open() && confine_prepare())) {
        lead->scout = nullptr;
        return g_strerror(errno);
    }
    // A scout keeps its terminal while it waits for another, and holds no job then.
    if (lead->scout)
        terminals_open(2 * request.jobs);
    return obstacle;
}

static void share_jobs(Lead *lead)
{
    if (!request.jobserver)
        return;
    // A scout may be just about to start, and splits its work only if a job is free by then.
    guint demand = schedule_demand();
    demand = MAX(demand, 1);
    guint wanted = demand >= lead->jobs ? 2 * lead->jobs : demand + 1;
    lead->jobs = jobserver_resize(request.jobserver, MIN(wanted, request.jobs));
    schedule_set_jobs(lead->jobs);
}

// Frees what the lead has passed, and holds the scouts back if too much is left.
static void tidy_up(Lead *lead, Place place)
{
    const guint64 size = blobs_size(),
                  needs[] = {records_drop(place), versions_drop(), schedule_first_blob()};
    const guint64 first = MIN(MIN(needs[0], needs[1]), needs[2]);
    // A little late, since a scout may still be building on what the lead has just passed.
    blobs_free(MIN(first, lead->first_blob));
    // Records that are far ahead keep all later blobs. They are worth less than the room.
    if (size > 2 * CROWD_BYTES)
        blobs_free(blobs_end() - CROWD_BYTES / 2);
    lead->first_blob = first;
    lead->tidied_at = lead->replayed + lead->ran;
    schedule_set_crowded(size > CROWD_BYTES || records_count() > CROWD_RECORDS);
}

static bool is_resting(const Lead *lead)
{
    return lead->ran < lead->rests_until;
}

static void count_void(Lead *lead)
{
    if (++lead->voids < VOID_LIMIT)
        return;
    trace("scouts rest: no record serves");
    lead->voids = 0;
    lead->rest = MAX(FIRST_REST, 2 * lead->rest);
    lead->rests_until = lead->ran + lead->rest;
    lead->dispatcher_time = 0;
    schedule_reopen(place_file(schedule_lead_place()), 0);
    schedule_restart(true);
}

// Scouts that missed a change to the environment, or took another branch, would go on like that.
static bool are_astray(const Lead *lead, const TestCall *tests)
{
    return lead->lost >= lead->patience || (lead->patience <= LAST_QUICK_PATIENCE &&
                                            schedule_lead_differs(test_call_signature(tests)));
}

// Returns true in a new scout. TESTS is nullptr between tests.
static bool reach(Lead *lead, Tcl_Interp *interp, Place place, const TestCall *tests)
{
    if (!lead->in_scouted_file || is_resting(lead))
        return false;
    share_jobs(lead);
    lead->lost = lead->misses > 0 ? lead->lost + 1 : lead->hits > 0 ? 0 : lead->lost;
    lead->hits = lead->misses = 0;
    bool deserted = schedule_lead_reaches(place), distrusts = tests && are_astray(lead, tests);
    if (lead->replayed + lead->ran - lead->tidied_at >= TIDY_INTERVAL)
        tidy_up(lead, place);
    if (!tests || !(deserted || distrusts || lead->passed_horizon) || background_is_running())
        return false;
    if (distrusts) {
        lead->patience *= 2;
        lead->dispatcher_time = 0;
    }
    lead->lost = 0;
    schedule_restart(distrusts || lead->passed_horizon);
    lead->passed_horizon = false;
    return scout_fork(lead->scout, interp, SLOT_ALWAYS, place_file(place));
}

// A variable that one file leaves behind spoils every record that was made without it.
static void follow_environment(Lead *lead, guint file)
{
    const guint64 environment = record_environment();
    if (lead->environment != 0 && environment != lead->environment &&
        lead->reopenings++ < REOPENING_LIMIT) {
        schedule_reopen(file, environment);
        lead->dispatcher_time = 0;
    }
    lead->environment = environment;
}

// Returns true in a new scout.
static bool enter_file(Lead *lead, Tcl_Interp *interp, guint file, bool may_scout)
{
    if (may_scout && request.jobs > 1 && !lead->tried) {
        lead->tried = true;
        lead->jobs = request.jobserver ? 1 : request.jobs;
        const char *obstacle = prepare_scouting(lead);
        if (obstacle && request.pass == PASS_FINAL)
            complain("running one test at a time: %s", obstacle);
    }
    lead->in_scouted_file = may_scout && lead->scout;
    if (!lead->in_scouted_file)
        return false;
    lead->lost = 0;
    lead->patience = FIRST_PATIENCE;
    lead->horizon = 0;
    lead->passed_horizon = false;
    skipped_time_forget();
    follow_environment(lead, file);
    reach(lead, interp, place_at(file, 0, 0), nullptr);
    gint64 now = g_get_monotonic_time();
    if (is_resting(lead) || now - lead->dispatcher_time <= DISPATCHER_LIFETIME)
        return false;
    lead->dispatcher_time = now;
    return scout_fork(lead->scout, interp, SLOT_DISPATCHER, file);
}

static bool is_in_root(void)
{
    char folder[PATH_MAX];
    return getcwd(folder, sizeof folder) && strcmp(folder, request.root) == 0;
}

static void note_time(Role *role, TimeUse use)
{
    Lead *lead = (Lead *)role;
    if (use != TIME_SLEPT)
        skipped_time_make_up(request.root);
    lead->horizon = g_get_monotonic_time();
    lead->passed_horizon = true;
    // Commands that ran side by side would seem to take no time.
    if (use == TIME_READS_CLOCK && lead->in_scouted_file) {
        schedule_restart(true);
        lead->in_scouted_file = false;
        lead->dispatcher_time = 0;
    }
}

static bool wait_for_scouts(void)
{
    return !first_use_is_requested() && schedule_lead_waits();
}

// Returns false, with RECORD as zeros, if no scout has anything to say about KEY.
static bool take_record(Lead *lead, const GString *key, Record *record)
{
    if (!lead->in_scouted_file || is_resting(lead) || lead->passed_horizon || !is_in_root() ||
        background_is_running())
        return false;
    share_jobs(lead);
    const RecordQuery query = {schedule_lead_place(), key, lead->horizon, wait_for_scouts};
    schedule_lead_awaits(g_string_hash(key) | 1);
    first_use_serve();
    bool is_found = record_take(&query, record);
    while (!is_found && first_use_serve())
        is_found = record_take(&query, record);
    schedule_lead_awaits(0);
    ++*(is_found ? &lead->hits : &lead->misses);
    if (!is_found)
        trace("missed: %.*s", (int)strcspn(key->str, "\n"), key->str);
    lead->replayed += is_found && record->kind == RECORD_SOUND;
    return is_found;
}

static bool is_auditing(void)
{
    return request.audit && request.pass == PASS_FINAL;
}

static void note_result(const CommandCall *command, const ProcessResult *result)
{
    const ProcessResult told =
        command->invocation ? invocation_decode(command->invocation, *result) : *result;
    evidence_note_result(&told);
}

static int replay(const CommandCall *command, const Record *record)
{
    if (record->slept > 0)
        skipped_time_add(record->slept);
    if (!facts_apply(record->facts))
        Tcl_Exit(
            complain("cannot write a test's files in %s: %s", request.root, g_strerror(errno)));
    note_result(command, &record->result);
    return command->deliver(command, &record->result);
}

static int run_original(Lead *lead, const CommandCall *command)
{
    lead->ran++;
    state_pass_stamps();
    timing_start_stopwatch();
    if (lead->scout)
        schedule_lead_busy(true);
    int code = call_original(command->call);
    if (lead->scout)
        schedule_lead_busy(false);
    timing_add_tool_time(timing_stopwatch());
    state_note_write();
    return code;
}

static int run_command(Role *role, const CommandCall *command)
{
    Lead *lead = (Lead *)role;
    const Invocation *invocation = command->invocation;
    evidence_note_command(command->line);
    const bool is_pause = invocation && invocation_is_pause(invocation);
    g_autoptr(GString) key = invocation && !invocation->is_estimate && !is_pause
                                 ? invocation_key(invocation, command->line)
                                 : nullptr;
    g_auto(Record) record = {};
    const bool is_found = key && take_record(lead, key, &record);
    const RecordKind kind = is_found ? record.kind : RECORD_VOID;
    if (kind == RECORD_SOUND)
        lead->voids = 0;
    else if (is_found && kind == RECORD_VOID)
        count_void(lead);
    if (kind == RECORD_SOUND && !is_auditing())
        return replay(command, &record);
    if (kind == RECORD_LOOKED_AT_TIMES)
        skipped_time_make_up(request.root);

    int code = run_original(lead, command);
    g_auto(ProcessResult) result = command->read_back(command, code);
    note_result(command, &result);
    if (result.end == PROCESS_TIMED_OUT)
        workspace_note_timeout();
    // A crash that does not recur is still one. A shell's status alone may be an ordinary exit.
    if (kind == RECORD_CRASHED &&
        (record.result.end == PROCESS_SIGNALED || result.code != record.result.code))
        evidence_note_signal(shell_decode_status(record.result).code);
    if (kind == RECORD_SOUND)
        audit_command(command, &record, &result);
    if (is_pause || kind == RECORD_PAUSE)
        note_time(role, TIME_SLEPT);
    return code;
}

static int compare(Role *role, DiffCall *diff)
{
    if (!diff->is_known || dejagnu_verbosity(diff->call->interp) >= 3)
        return comparisons_finish(diff, MATCH_ERROR);
    g_autoptr(GString) key = diff_call_key(diff);
    g_auto(Record) record = {};
    bool serves = take_record((Lead *)role, key, &record) && record.kind == RECORD_SOUND;
    if (serves && !is_auditing())
        return comparisons_finish(diff, (MatchVerdict)record.result.code);
    diff_call_read(diff);
    MatchVerdict verdict = diff_call_judge(diff);
    if (serves)
        audit_comparison(diff->call->interp, diff->path,
                         verdict == (MatchVerdict)record.result.code);
    return comparisons_finish(diff, verdict);
}

static int run_tests(Role *role, TestCall *tests)
{
    Lead *lead = (Lead *)role;
    const Call *call = tests->call;
    int code = call_ignore(call);
    if (selection_narrow(tests)) {
        if (reach(lead, call->interp, tests->place, tests))
            return lead->scout->run_tests(lead->scout, tests);
        g_autofree char *text =
            tests->table ? g_strdup(call_word(call, 0)) : test_call_text(tests, 0);
        selection_enter_test(text, tests->table != nullptr);
        evidence_begin_test();
        code = tests->table && request_selects() ? test_call_run_table(tests) : call_original(call);
        selection_enter_test(nullptr, false);
    }
    reach(lead, call->interp, place_next_step(tests->place), nullptr);
    return code;
}

static int run_file(Role *role, const Call *call, guint file, bool is_wanted)
{
    Lead *lead = (Lead *)role;
    if (!is_wanted)
        return lead->rehearsal->run_file(lead->rehearsal, call, file, false);
    if (enter_file(lead, call->interp, file, role->may_run_ahead))
        return lead->scout->run_file(lead->scout, call, file, true);
    evidence_begin_test();
    int code = call_original(call);
    // This may be a scout that was forked within the file.
    if (role_current() == lead->scout)
        scout_leave_file(lead->scout);
    lead->in_scouted_file = false;
    return code;
}

Role *lead_new(Role *rehearsal)
{
    Lead *lead = g_new(Lead, 1);
    *lead = (Lead){.role = {.reports = true,
                            .run_file = run_file,
                            .run_tests = run_tests,
                            .run_command = run_command,
                            .compare = compare,
                            .note_time = note_time,
                            .write_file = real_write_file,
                            .remove_file = real_remove_file,
                            .is_empty_file = real_is_empty_file},
                   .rehearsal = rehearsal};
    recycle_open(request.scratch);
    return &lead->role;
}

void lead_print_statistics(const Role *role)
{
    const Lead *lead = (const Lead *)role;
    const Chain chain = timing_chain();
    if (request.statistics && request.pass == PASS_FINAL)
        printf("%u commands and comparisons done ahead, %u commands run in order\n"
               "tools: %.2f s of processor time\n"
               "longest serial chain: %.2f s of processor time\n"
               "tools in that chain: %.2f s\n",
               lead->replayed, lead->ran, (double)timing_tool_time() / G_USEC_PER_SEC,
               (double)(chain.tools + chain.ours) / G_USEC_PER_SEC,
               (double)chain.tools / G_USEC_PER_SEC);
    fflush(stdout);
}
