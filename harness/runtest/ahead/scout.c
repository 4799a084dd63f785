#include "runtest/ahead/scout.h"

#include "exec/family.h"
#include "exec/scratch.h"
#include "match/text.h"
#include "replay/headroom.h"
#include "replay/record.h"
#include "replay/recorder.h"
#include "replay/route.h"
#include "replay/sandbox.h"
#include "replay/timing.h"
#include "replay/trap.h"
#include "replay/view.h"
#include "runtest/ahead/confine.h"
#include "runtest/ahead/first-use.h"
#include "runtest/ahead/versions.h"
#include "runtest/request.h"
#include "runtest/select/selection.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// A file that gets this far is worth skimming. Test calls are the odd steps.
constexpr guint SKIMMING_STEP = 101;

// Of a .d file whose tools take some tenths of a second.
constexpr off_t LONG_TEST_BYTES = 1 << 20;

typedef struct {
    Role role;
    Tcl_Interp *interp;
    char *folder, *view;
    Inheritance inheritance;
    bool is_dispatcher, in_view, working;
    // In a file of many tests, one scout skims it for those that look long, so that they do not
    // start last and leave the other cores idle.
    bool is_skimming;
    guint slot;
    Place place;
    Chain start_chain, chain; // before any file, and between the tests of this one
} Scout;

[[noreturn]] static void leave(const Scout *scout)
{
    schedule_release(scout->slot);
    if (scout->view)
        scratch_remove(scout->view);
    _exit(EXIT_SUCCESS);
}

static void change_folder(const Scout *scout, const char *folder)
{
    Tcl_Obj *path = tcl_from_bytes(folder, strlen(folder));
    Tcl_IncrRefCount(path);
    if (Tcl_FSChdir(path) != 0)
        leave(scout);
    Tcl_DecrRefCount(path);
}

static void enter_view(Scout *scout)
{
    if (!scout->view) {
        scout->view = g_strdup_printf("%s/XXXXXX", scout->folder);
        if (!g_mkdtemp(scout->view) || !view_open(scout->view, request.root, &versions_guesser) ||
            !recorder_open(scout->view, &scout->inheritance, schedule_is_awaited))
            leave(scout);
    }
    change_folder(scout, view_folder());
    view_enter();
    scout->in_view = true;
}

// A scout's Tcl can change only the views, since the scouts that it forks need theirs. The programs
// that it starts can change only its own.
static bool enter_sandbox(const char *folder)
{
    return family_mark_as_scout() && sandbox_enter(SANDBOX_SCOUT, folder);
}

bool scout_fork(Role *role, Tcl_Interp *interp, SlotKind kind, guint file)
{
    Scout *scout = (Scout *)role;
    guint slot = headroom_shortage(scout->folder) ? 0 : schedule_reserve(kind, file);
    if (slot == 0)
        return false;
    const Chain chain = timing_chain();
    // Through a process that ends at once, so that no Tcl ever has a scout for a child.
    pid_t middle = fork();
    if (middle == 0) {
        pid_t child = role_current() == role || enter_sandbox(scout->folder) ? fork() : -1;
        if (child != 0)
            _exit(child < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    } else {
        int status = 0;
        if (middle < 0 || TEMP_FAILURE_RETRY(waitpid(middle, &status, 0)) < 0 || status != 0)
            schedule_release(slot);
        return false;
    }

    schedule_take_slot(slot);
    timing_set_chain(chain);
    scout->interp = interp;
    scout->slot = slot;
    scout->is_dispatcher = kind == SLOT_DISPATCHER;
    scout->working = scout->in_view = false;
    g_clear_pointer(&scout->view, g_free);
    if (!recorder_detach(&scout->inheritance))
        leave(scout);
    view_leave();
    if (role_assume(role) != role)
        confine(interp);
    if (!scout->is_dispatcher)
        enter_view(scout);
    return true;
}

static void reach(Scout *scout, Place place)
{
    scout->place = place;
    view_begin(place);
    recorder_begin_test();
}

static bool enter_file(Scout *scout, guint file)
{
    Claim claim = schedule_claim_file(file, record_environment());
    if (claim == CLAIM_STOP)
        leave(scout);
    if (claim == CLAIM_TAKEN)
        return false;
    if (!scout->is_dispatcher) {
        enter_view(scout);
    } else if (!scout_fork(&scout->role, scout->interp, SLOT_ALWAYS, file)) {
        schedule_finish(true);
        return false;
    }
    timing_set_chain(scout->start_chain);
    reach(scout, place_at(file, 0, 0));
    return true;
}

static void finish_work(Scout *scout, bool leave_file)
{
    view_publish();
    if (scout->working || leave_file)
        schedule_finish(leave_file);
    scout->working = false;
}

void scout_leave_file(Role *role)
{
    Scout *scout = (Scout *)role;
    finish_work(scout, true);
    if (scout->is_skimming)
        leave(scout);
    scout->in_view = false;
    view_leave();
    change_folder(scout, request.root);
}

static bool claim_test(Scout *scout, Place place, Place end, const char *text)
{
    if (schedule_is_taken(place))
        return false;
    g_autoptr(GString) words = g_string_new(nullptr);
    versions_hint(words, text);
    Claim claim = schedule_claim(place, end, words->str);
    if (claim == CLAIM_STOP || (claim == CLAIM_MINE && headroom_shortage(scout->folder)))
        leave(scout);
    if (claim == CLAIM_TAKEN)
        return false;
    // A new scout goes on to whatever follows this test.
    guint file = place_file(place);
    scout->is_skimming = place == place_at(file, SKIMMING_STEP, 0) &&
                         scout_fork(&scout->role, scout->interp, SLOT_ALWAYS, file);
    return !scout->is_skimming && !scout_fork(&scout->role, scout->interp, SLOT_IF_FREE, file);
}

// Returns whether this process is to run the test, which lasts until END. TEXT is its row.
static bool begin_test(Scout *scout, Place place, Place end, const char *text)
{
    finish_work(scout, false);
    if (!(scout->is_skimming ? schedule_claim_early(place) : claim_test(scout, place, end, text)))
        return false;
    scout->working = true;
    scout->chain = timing_chain();
    reach(scout, place);
    return true;
}

static void end_test(Scout *scout)
{
    finish_work(scout, false);
    timing_set_chain(scout->chain);
}

static void claim_work(Scout *scout)
{
    // Code between tests needs its commands' results, so only the first scout there can go on.
    if (!scout->working &&
        (!scout->in_view || scout->is_skimming ||
         schedule_claim(scout->place, place_next_step(scout->place), "") != CLAIM_MINE))
        leave(scout);
    scout->working = true;
}

static int run_command(Role *role, const CommandCall *command)
{
    Scout *scout = (Scout *)role;
    const Invocation *invocation = command->invocation;
    if (!invocation)
        return call_refuse(command->call);
    g_auto(Invocation) direct = {};
    const Invocation *simplest = invocation_drop_shell(invocation, &direct) ? &direct : invocation;
    g_autoptr(GString) key = invocation_key(invocation, command->line);
    claim_work(scout);
    schedule_note_command(g_string_hash(key) | 1);
    g_auto(ProcessResult) result =
        recorder_run(&(Recording){.argv = simplest->words.argv,
                                  .options = invocation_options(simplest),
                                  .inherits_input = invocation->is_tcls,
                                  .needs_terminal = invocation->needs_terminal,
                                  .skips_shell = simplest != invocation,
                                  .link_script = first_use_request,
                                  .place = scout->place,
                                  .key = invocation->is_estimate ? nullptr : key});
    schedule_note_command(0);
    return command->deliver(command, &result);
}

static GBytes *read_file(const char *path)
{
    char buffer[PATH_MAX];
    path = route_own_path(path, USE_READ, buffer);
    return path ? text_read(path, nullptr) : nullptr;
}

static int compare(Role *role, DiffCall *diff)
{
    Scout *scout = (Scout *)role;
    if (!diff->is_known)
        return call_return(diff->call, Tcl_NewIntObj(0));
    char *words[] = {diff->output_path, diff->path, nullptr};
    g_autoptr(GString) key = diff_call_key(diff);
    claim_work(scout);
    timing_start_stopwatch();
    g_auto(Record) record = {.started = g_get_monotonic_time()};
    view_watch(words);
    diff->comparison.output = read_file(diff->output_path);
    diff->comparison.text = read_file(diff->path);
    MatchVerdict verdict = diff_call_judge(diff);
    record.result.code = (int)verdict;
    view_take_facts(&record);
    if (verdict == MATCH_ERROR)
        record.kind = RECORD_VOID;
    record_publish(scout->place, key, &record);
    if (verdict == MATCH_ERROR)
        return call_original(diff->call);
    return call_return(diff->call,
                       Tcl_NewIntObj(verdict == MATCH_NO && !request_excuses_mismatches()));
}

static bool looks_long(const TestCall *tests)
{
    const Call *call = tests->call;
    g_autofree char *file = test_call_dump_file(tests);
    g_autofree char *path =
        *call_word(call, 1) == '/'
            ? g_strconcat(call_word(call, 1), ".d", nullptr)
            : g_build_filename(tcl_global(call->interp, "srcdir"), file, nullptr);
    struct stat status;
    return !tests->table && stat(path, &status) == 0 && status.st_size > LONG_TEST_BYTES;
}

static int run_tests(Role *role, TestCall *tests)
{
    Scout *scout = (Scout *)role;
    selection_narrow(tests);
    bool is_noted = false;
    for (int i = 0; i < tests->count && (!scout->is_skimming || looks_long(tests)); i++) {
        Place place = tests->place + (guint)i;
        Place end = i + 1 < tests->count ? place + 1 : place_next_step(place);
        Tcl_Obj *row = test_call_row(tests, i);
        if (begin_test(scout, place, end, row ? Tcl_GetString(row) : "")) {
            if (!is_noted)
                schedule_note_call(tests->place, test_call_signature(tests));
            is_noted = true;
            test_call_run_one(tests, i);
            end_test(scout);
        }
    }
    reach(scout, place_next_step(tests->place));
    return call_ignore(tests->call);
}

static int run_file(Role *role, const Call *call, guint file, bool is_wanted)
{
    if (!is_wanted || !enter_file((Scout *)role, file))
        return call_ignore(call);
    int code = call_original(call);
    scout_leave_file(role);
    return code;
}

// Makes PATH an empty file, or none, without touching the disk until something looks.
static bool clear(const Scout *scout, const char *path, bool exists)
{
    if (!scout->in_view || strchr(path, '/') || *path == '.' || *path == '\0')
        return false;
    const FileState empty = {
        .kind = STATE_FILE, .mode = state_new_mode(), .is_ordinary = true, .modified = state_now()};
    view_adopt(path, exists ? &empty : &(FileState){.kind = STATE_MISSING});
    return true;
}

static bool write_file(Role *role, const char *path, GBytes *contents)
{
    if (g_bytes_get_size(contents) == 0 && clear((Scout *)role, path, true))
        return true;
    char buffer[PATH_MAX];
    path = route_own_path(path, USE_REPLACE, buffer);
    return path && text_write(path, span_of_bytes(contents), 0666, nullptr);
}

static bool remove_file(Role *role, const char *path, bool)
{
    if (clear((Scout *)role, path, false))
        return true;
    char buffer[PATH_MAX];
    path = route_own_path(path, USE_REPLACE | USE_RENEW | USE_NO_FOLLOW, buffer);
    return !path || unlink(path) == 0 || errno == ENOENT;
}

static bool is_empty_file(Role *role, const char *path)
{
    return ((Scout *)role)->in_view && view_is_empty(path);
}

static void leave_role(Role *role)
{
    leave((Scout *)role);
}

static const char *find_obstacle(const char *folder)
{
    g_autofree char *inside = g_build_filename(request.root, "/", nullptr);
    if (!folder || g_str_has_prefix(folder, inside))
        return "$TMPDIR is inside the working folder";
    const char *obstacle = sandbox_obstacle() ? sandbox_obstacle() : headroom_shortage(folder);
    if (obstacle)
        return obstacle;
    if (state_capture(request.root, CAPTURE_UNLESS_SETTLED).kind != STATE_FOLDER)
        return "the working folder is another user's, or has a default ACL";
    // New files in the views get the group that they would get in the root.
    if (state_new_group() != getegid() &&
        (chown(folder, (uid_t)-1, state_new_group()) != 0 || chmod(folder, S_ISGID | S_IRWXU) != 0))
        return "the working folder gives its files a group that the user is not in";
    // A trap cannot be undone, so it is tried in a child.
    pid_t child = fork();
    if (child == 0)
        _exit(enter_sandbox(folder) && trap_open(folder) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0
               ? nullptr
               : "this system does not allow Landlock or seccomp's user notification";
}

Role *scout_new(const char *folder, const char **obstacle)
{
    g_autofree char *real_folder = realpath(folder, nullptr);
    if ((*obstacle = find_obstacle(real_folder)))
        return nullptr;
    Scout *scout = g_new(Scout, 1);
    *scout = (Scout){.role = {.guesses = true,
                              .run_file = run_file,
                              .run_tests = run_tests,
                              .run_command = run_command,
                              .compare = compare,
                              .leave = leave_role,
                              .write_file = write_file,
                              .remove_file = remove_file,
                              .is_empty_file = is_empty_file},
                     .folder = g_steal_pointer(&real_folder),
                     .start_chain = timing_chain()};
    return &scout->role;
}
