#include "runtest/ahead/scout.h"

#include "exec/scratch.h"
#include "exec/shell.h"
#include "replay/preloaded.h"
#include "replay/record.h"
#include "replay/timing.h"
#include "replay/trap.h"
#include "runtest/ahead/versions.h"
#include "runtest/ahead/confine.h"
#include "runtest/request.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

// With less room than this, a tool's complaint may be about the scratch folder.
constexpr guint64 SPARE_BYTES = (guint64)64 << 20;
#define SPARE_INODES 1000

// For a command that has none: a program linked from the wrong inputs may never end.
#define OWN_TIMEOUT_SECONDS 60

// A file that gets this far is worth skimming. Test calls are the odd steps.
#define SKIMMING_STEP 101

static struct {
    Tcl_Interp *interp;
    char *folder, *view;
    GArray *children;
    StandbySet *standby;
    bool active, is_dispatcher, is_skimming, in_view, working;
    guint slot;
    mode_t file_mode; // of a new file
    Place place;
    gint64 start_chain, chain; // before any file, and between the tests of this one
} scout;

const char *scouts_prepare(const char *folder)
{
    scout.folder = realpath(folder, nullptr);
    scout.children = g_array_new(false, false, sizeof(pid_t));
    scout.start_chain = timing_chain();
    mode_t mask = umask(0);
    umask(mask);
    scout.file_mode = DEFFILEMODE & ~mask;
    g_autofree char *inside = g_build_filename(request.root, "/", nullptr);
    if (!scout.folder || g_str_has_prefix(scout.folder, inside))
        return "$TMPDIR is inside the working folder";
    // A trap cannot be undone, so it is tried in a child.
    pid_t child = fork();
    if (child == 0)
        _exit(trap_open() ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0
               ? nullptr
               : "this system does not allow seccomp's user notification";
}

bool scout_is_active(void)
{
    return scout.active;
}

void scouts_reap(void)
{
    // Their time is not part of this process's chain.
    gint64 chain = timing_chain();
    for (guint i = scout.children ? scout.children->len : 0; i-- > 0;) {
        if (waitpid(g_array_index(scout.children, pid_t, i), nullptr, WNOHANG) != 0)
            g_array_remove_index_fast(scout.children, i);
    }
    timing_set_chain(chain);
}

void scout_exit(void)
{
    schedule_release(scout.slot);
    if (scout.view)
        scratch_remove(scout.view);
    _exit(EXIT_SUCCESS);
}

// Logs, terminals and open files are the lead's. Tcl still has their numbers.
static void detach_descriptors(void)
{
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    g_autoptr(GDir) list = g_dir_open("/proc/self/fd", 0, nullptr);
    if (nowhere < 0 || !list)
        scout_exit();
    g_autoptr(GArray) open_ones = g_array_new(false, false, sizeof(int));
    for (const char *name; (name = g_dir_read_name(list));) {
        int fd = (int)strtol(name, nullptr, 10);
        g_array_append_val(open_ones, fd);
    }
    g_clear_pointer(&list, g_dir_close);
    for (guint i = 0; i < open_ones->len; i++) {
        int fd = g_array_index(open_ones, int, i);
        if (fd != nowhere && fd != shared_descriptor() && fcntl(fd, F_GETFD) >= 0)
            dup3(nowhere, fd, O_CLOEXEC);
    }
    close(nowhere);
}

static void change_folder(const char *folder)
{
    Tcl_Obj *path = tcl_from_bytes(folder, strlen(folder));
    Tcl_IncrRefCount(path);
    if (Tcl_FSChdir(path) != 0)
        scout_exit();
    Tcl_DecrRefCount(path);
}

static void enter_view(void)
{
    if (!scout.view) {
        scout.view = g_strdup_printf("%s/XXXXXX", scout.folder);
        if (!g_mkdtemp(scout.view) || !view_open(scout.view, request.root) || !trap_open())
            scout_exit();
        scout.standby = preloaded_new();
    }
    change_folder(view_folder());
    scout.in_view = true;
}

bool scout_fork(Tcl_Interp *interp, SlotKind kind, guint file)
{
    guint slot = schedule_reserve(kind, file);
    if (slot == 0)
        return false;
    scouts_reap();
    gint64 chain = timing_chain();
    pid_t child = fork();
    if (child < 0)
        schedule_release(slot);
    if (child > 0)
        g_array_append_val(scout.children, child);
    if (child != 0)
        return false;

    schedule_take_slot(slot);
    timing_set_chain(chain);
    scout.interp = interp;
    scout.slot = slot;
    scout.is_dispatcher = kind == SLOT_DISPATCHER;
    scout.working = scout.in_view = false;
    g_clear_pointer(&scout.view, g_free);
    g_array_set_size(scout.children, 0);
    detach_descriptors();
    if (!scout.active)
        confine(interp);
    scout.active = true;
    if (!scout.is_dispatcher)
        enter_view();
    return true;
}

void scout_reach(Place place)
{
    scout.place = place;
    view_begin(place);
}

bool scout_enter_file(guint file)
{
    Claim claim = schedule_claim_file(file);
    if (claim == CLAIM_STOP)
        scout_exit();
    if (claim == CLAIM_TAKEN)
        return false;
    if (!scout.is_dispatcher) {
        enter_view();
    } else if (!scout_fork(scout.interp, SLOT_ALWAYS, file)) {
        schedule_finish(true);
        return false;
    }
    timing_set_chain(scout.start_chain);
    scout_reach(place_at(file, 0, 0));
    return true;
}

static void finish_work(bool leave_file)
{
    view_publish();
    if (scout.working || leave_file)
        schedule_finish(leave_file);
    scout.working = false;
}

void scout_leave_file(void)
{
    finish_work(true);
    if (scout.is_skimming)
        scout_exit();
    scout.in_view = false;
    change_folder(request.root);
}

bool scout_is_skimming(void)
{
    return scout.is_skimming;
}

static bool claim_test(Place place, Place end, const char *text)
{
    g_autoptr(GString) words = g_string_new(nullptr);
    versions_hint(words, text);
    Claim claim = schedule_claim(place, end, words->str);
    if (claim == CLAIM_STOP)
        scout_exit();
    if (claim == CLAIM_TAKEN)
        return false;
    // A new scout goes on to whatever follows this test.
    guint file = place_file(place);
    scout.is_skimming =
        place == place_at(file, SKIMMING_STEP, 0) && scout_fork(scout.interp, SLOT_ALWAYS, file);
    return !scout.is_skimming && !scout_fork(scout.interp, SLOT_IF_FREE, file);
}

bool scout_begin_test(Place place, Place end, const char *text)
{
    finish_work(false);
    if (!(scout.is_skimming ? schedule_claim_early(place) : claim_test(place, end, text)))
        return false;
    scout.working = true;
    scout.chain = timing_chain();
    scout_reach(place);
    return true;
}

void scout_end_test(void)
{
    finish_work(false);
    timing_set_chain(scout.chain);
}

static void claim_work(void)
{
    // Code between tests needs its commands' results, so only the first scout there can go on.
    if (!scout.working &&
        (!scout.in_view || scout.is_skimming ||
         schedule_claim(scout.place, place_next_step(scout.place), "") != CLAIM_MINE))
        scout_exit();
    scout.working = true;
}

void scout_watch(char *const *words)
{
    claim_work();
    timing_start_stopwatch();
    view_watch(words);
}

static bool has_room(void)
{
    struct statvfs volume;
    return statvfs(scout.folder, &volume) == 0 && volume.f_bavail * volume.f_frsize > SPARE_BYTES &&
           (volume.f_files == 0 || volume.f_favail > SPARE_INODES);
}

// A crash counts, even if it would not come again. A signal from outside or a program that could
// not be started may be the scout's trouble alone.
static bool is_own_failure(const ProcessResult *result)
{
    enum {
        SHELL_CANNOT_RUN = 126,
        SHELL_CANNOT_FIND = 127,
    };
    if (result->end == PROCESS_NOT_STARTED || result->code == SHELL_CANNOT_RUN ||
        result->code == SHELL_CANNOT_FIND)
        return false;
    const ProcessResult told = shell_decode_status(*result);
    int number = told.end == PROCESS_SIGNALED ? told.code : 0;
    return number != SIGKILL && number != SIGTERM && number != SIGINT && number != SIGHUP;
}

static void offer(const GString *key, GBytes *earlier, const ProcessResult *result)
{
    g_autoptr(GByteArray) facts = view_take_facts();
    if (facts && earlier)
        g_byte_array_append(facts, g_bytes_get_data(earlier, nullptr),
                            (guint)g_bytes_get_size(earlier));
    if (key && facts && (process_succeeded(result) || (is_own_failure(result) && has_room())))
        record_publish(scout.place, key, facts, result);
}

void scout_offer(const GString *key, const ProcessResult *result)
{
    offer(key, nullptr, result);
}

ProcessResult scout_run(char *const *argv, const ProcessOptions *options, const GString *key)
{
    claim_work();
    if (key && record_reuse(scout.place, key))
        return (ProcessResult){PROCESS_EXITED, 0, g_bytes_new("", 0), g_bytes_new("", 0)};
    ProcessOptions limited = *options;
    if (options->timeout <= 0)
        limited.timeout = OWN_TIMEOUT_SECONDS;
    GBytes *loading = nullptr;
    limited.launcher = preloaded_find(scout.standby, argv, options, &loading);
    scout_watch(argv);
    schedule_note_command(true);
    ProcessResult result = trap_run(argv, &limited);
    schedule_note_command(false);
    offer(result.end == PROCESS_TIMED_OUT && options->timeout <= 0 ? nullptr : key, loading,
          &result);
    return result;
}

const char *scout_path(const char *path, Use use, char buffer[PATH_MAX])
{
    if (!scout.active)
        return path;
    if (!scout.in_view)
        return use & (USE_WRITE | USE_REPLACE) ? nullptr : path;
    switch (view_route(path, use, buffer)) {
    case ROUTE_AS_GIVEN:
        return path;
    case ROUTE_ELSEWHERE:
        return buffer;
    case ROUTE_MISSING:
        return nullptr;
    default:
        view_spoil();
        return nullptr;
    }
}

bool scout_clear(const char *path, bool exists)
{
    if (!scout.in_view || strchr(path, '/') || *path == '.' || *path == '\0')
        return false;
    const FileState empty = {.kind = STATE_FILE,
                             .mode = S_IFREG | scout.file_mode,
                             .modified = g_get_real_time() * 1000};
    view_adopt(path, exists ? &empty : &(FileState){.kind = STATE_MISSING});
    return true;
}

bool scout_is_empty(const char *path)
{
    return scout.in_view && view_is_empty(path);
}

int scout_refuse(const Call *call)
{
    Tcl_SetObjResult(call->interp, Tcl_NewStringObj("left to the lead", -1));
    return TCL_ERROR;
}
