#include "replay/recorder.h"

#include "exec/crash.h"
#include "exec/shell.h"
#include "exec/standby-set.h"
#include "replay/facts.h"
#include "replay/go-between.h"
#include "replay/headroom.h"
#include "replay/route.h"
#include "replay/terminals.h"
#include "replay/timing.h"
#include "replay/trace.h"
#include "replay/trap.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sysmacros.h>
#include <unistd.h>

constexpr guint STANDBY_LIMIT = 32;
constexpr guint COPIES_OF_ONE_PROGRAM = 4;

// For a command that has none: a program linked from the wrong inputs may never end.
constexpr double OWN_TIMEOUT_SECONDS = 60;

// A command that does nothing else for this long is there to let time pass.
constexpr gint64 PAUSE_MICROSECONDS = G_USEC_PER_SEC;

static struct {
    char *folder;
    Inheritance inheritance;
    bool (*is_awaited)(guint key_hash);
    guint64 kills;
    StandbySet *standby;
    GHashTable *uses; // of each program in this test

    const Recording *current; // until its record is published
    gint64 started;
    bool left_running;
} recorder;

static int open_stand_in(void)
{
    int fd = memfd_create("dotd-stand-in", MFD_CLOEXEC);
    return fd >= 0 && pwrite(fd, "\n", 1, 0) == 1 ? fd : -1;
}

static GArray *list_descriptors(void)
{
    g_autoptr(GDir) list = g_dir_open("/proc/self/fd", 0, nullptr);
    GArray *descriptors = list ? g_array_new(false, false, sizeof(int)) : nullptr;
    for (const char *name; list && (name = g_dir_read_name(list));) {
        int fd = (int)strtol(name, nullptr, 10);
        g_array_append_val(descriptors, fd);
    }
    return descriptors;
}

bool recorder_detach(Inheritance *inheritance)
{
    struct stat input;
    if (inheritance->stand_in == 0) {
        inheritance->has_input = fstat(STDIN_FILENO, &input) != 0 || !S_ISCHR(input.st_mode) ||
                                 input.st_rdev != makedev(1, 3);
        inheritance->input_is_terminal = inheritance->has_input && S_ISCHR(input.st_mode);
    }
    spawn_hold_streams();
    g_autoptr(GArray) descriptors = list_descriptors();
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    int stand_in = inheritance->stand_in = open_stand_in();
    bool detached = descriptors && nowhere >= 0 && stand_in > STDERR_FILENO;
    for (guint i = 0; detached && i < descriptors->len; i++) {
        int fd = g_array_index(descriptors, int, i), flags = fcntl(fd, F_GETFD);
        if (flags < 0 || fd == nowhere || fd == stand_in || fd == shared_descriptor() ||
            fd == trace_descriptor() || terminals_own(fd))
            continue;
        bool is_inherited = fd > STDERR_FILENO && !(flags & FD_CLOEXEC);
        detached = dup3(is_inherited ? stand_in : nowhere, fd, is_inherited ? 0 : O_CLOEXEC) >= 0;
    }
    close(nowhere);
    return detached;
}

// Reading or writing it moves its offset.
static bool take_use_of_stand_in(void)
{
    int fd = recorder.inheritance.stand_in;
    return lseek(fd, 0, SEEK_CUR) > 0 && lseek(fd, 0, SEEK_SET) <= 0;
}

static void publish(Record *record)
{
    const Recording *recording = g_steal_pointer(&recorder.current);
    record->started = recorder.started;
    if (recording && recording->key)
        record_publish(recording->place, recording->key, record);
}

// The lead need not wait for a long command whose record cannot serve. One that polls for a file
// may wait for ever in a view.
static bool is_wanted(void)
{
    const Recording *recording = recorder.current;
    if (!recording || !recording->key || !recorder.is_awaited(g_string_hash(recording->key)) ||
        (!view_is_spoiled() && view_is_true_so_far()))
        return true;
    publish(&(Record){.kind = RECORD_VOID});
    return false;
}

static const Attendant attendant = {trap_call, trap_poll, is_wanted, timing_add_child_time};

static bool load(Standby *standby, char *name, const ProcessOptions *options, gpointer)
{
    char *argv[] = {name, nullptr};
    view_watch(argv);
    trap_begin_command()->is_copy = true;
    bool loaded = standby_load(standby, name, options);
    g_auto(Record) record = {};
    view_take_facts(&record);
    standby->notes = g_bytes_ref(record.facts);
    return loaded && record.kind == RECORD_SOUND && facts_are_lasting(record.facts);
}

bool recorder_open(const char *folder, const Inheritance *inheritance,
                   bool (*is_awaited)(guint key_hash))
{
    g_free(recorder.folder);
    recorder.folder = g_strdup(folder);
    recorder.inheritance = *inheritance;
    recorder.is_awaited = is_awaited;
    // The programs that came with a fork are the parent's.
    recorder.standby = standby_set_new(STANDBY_LIMIT, load);
    if (!recorder.uses) {
        recorder.uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
        recorder.kills = headroom_kills();
    }
    trap_begin_command()->stand_in = inheritance->stand_in;
    return trap_open(recorder.folder);
}

void recorder_begin_test(void)
{
    if (recorder.uses)
        g_hash_table_remove_all(recorder.uses);
}

// Each use of a program in one test has a standby of its own, so that their addresses differ.
static Standby *find_standby(const Recording *recording, char *name, const ProcessOptions *options,
                             guint64 hash)
{
    guint use = GPOINTER_TO_UINT(g_hash_table_lookup(recorder.uses, name)) + 1;
    g_hash_table_insert(recorder.uses, g_strdup(name), GUINT_TO_POINTER(use));
    if (use > COPIES_OF_ONE_PROGRAM)
        return nullptr;
    const int input = options->terminal ? options->terminal->slave : options->input;
    g_autofree char *key = g_strdup_printf("%u %d %d %" G_GINT64_MODIFIER "x %s", use,
                                           recording->skips_shell, input, hash, name);
    return standby_set_find(recorder.standby, key, name, options, nullptr);
}

static bool redirects_only_outputs(const ProcessOptions *options)
{
    for (guint i = 0; i < options->redirection_count; i++) {
        const Redirection *to = &options->redirections[i];
        if ((to->fd != STDOUT_FILENO && to->fd != STDERR_FILENO) ||
            (to->path && !(to->open_flags & O_WRONLY)))
            return false;
    }
    return true;
}

// Opens the file that TO names, which saves the program a trap. Returns false to leave that to it.
static bool open_output(Redirection *to)
{
    char path[PATH_MAX];
    Route route = route_path(to->path, answer_use_of_open(to->open_flags), 0, path);
    if (route != ROUTE_AS_GIVEN && route != ROUTE_ELSEWHERE)
        return false;
    to->source_fd = open(path, to->open_flags | O_CLOEXEC, 0666);
    if (to->source_fd >= 0)
        to->path = nullptr;
    return to->source_fd >= 0;
}

static ProcessResult run_redirected(char *const *argv, ProcessOptions options)
{
    const Redirection *given = options.redirections;
    const guint count = options.redirection_count;
    g_autofree Redirection *opened = g_memdup2(given, count * sizeof *opened);
    bool is_opened = redirects_only_outputs(&options);
    for (guint i = 0; is_opened && i < count; i++)
        is_opened = !opened[i].path || open_output(&opened[i]);
    options.redirections = opened;
    if (!is_opened)
        options.launcher = nullptr;
    ProcessResult result = process_run(argv, &options);
    for (guint i = 0; i < count; i++) {
        if (given[i].path && !opened[i].path)
            close(opened[i].source_fd);
    }
    return result;
}

// Returns nullptr, or why the result may be the scout's bad luck, or short of what the lead would
// get.
static const char *find_doubt(const ProcessResult *result)
{
    if (result->end != PROCESS_EXITED)
        return "it did not exit";
    if (recorder.left_running)
        return "it left a process running";
    // A shell's report of a signal, or of a program that it could not start.
    if (result->code >= 126)
        return "its status may be a shell's complaint";
    if (result->code != 0 && (crash_lacked_resources(result, process_text(result->output)) ||
                              crash_lacked_resources(result, process_text(result->errors)) ||
                              headroom_kills() != recorder.kills))
        return "it may have lacked something";
    return headroom_shortage(recorder.folder);
}

static void finish_record(Record *record, const Answering *answering, GBytes *const earlier[2])
{
    const ProcessResult *result = &record->result;
    if (take_use_of_stand_in())
        view_spoil(RECORD_VOID, "it uses a descriptor of the lead's");
    // A crash after a refused call may be our doing.
    const ProcessResult told = shell_decode_status(*result);
    bool crashed = told.end == PROCESS_SIGNALED && crash_is_fault(told.code) && !answering->refused;
    const char *doubt = find_doubt(result);
    if (doubt)
        view_spoil(crashed ? RECORD_CRASHED : RECORD_VOID, doubt);
    bool changed = view_take_facts(record);
    record->slept = answering->slept ? g_get_monotonic_time() - recorder.started : 0;
    if (record->kind == RECORD_SOUND && record->slept >= PAUSE_MICROSECONDS && !changed &&
        g_bytes_get_size(result->output) + g_bytes_get_size(result->errors) == 0)
        record->kind = RECORD_PAUSE;
    GByteArray *facts = g_bytes_unref_to_array(record->facts);
    for (int i = 0; i < 2; i++) {
        if (earlier[i])
            g_byte_array_append(facts, g_bytes_get_data(earlier[i], nullptr),
                                (guint)g_bytes_get_size(earlier[i]));
    }
    if (record->kind != RECORD_SOUND && record->kind != RECORD_CRASHED)
        g_byte_array_set_size(facts, 0);
    record->facts = g_byte_array_free_to_bytes(facts);
}

ProcessResult recorder_run(const Recording *recording)
{
    // With nothing spawned, Expect's "close" closes the scout's own streams.
    spawn_hold_streams();
    const guint64 hash = record_environment();
    const bool has_stand_in = recording->inherits_input && recorder.inheritance.has_input;
    ProcessOptions options = recording->options;
    options.attendant = &attendant;
    options.left_running = &recorder.left_running;
    options.input = has_stand_in ? recorder.inheritance.stand_in : 0;
    options.terminal = recording->needs_terminal ? terminal_take() : nullptr;
    const Handover *shell = recording->skips_shell ? go_between_shell(hash, &attendant) : nullptr;
    const Handover *script =
        go_between_script(recording->argv[0], shell, hash, &attendant, recording->link_script);
    g_autofree char **argv =
        g_memdup2(recording->argv, (g_strv_length((GStrv)recording->argv) + 1) * sizeof *argv);
    if (script)
        argv[0] = script->program;
    options.environment = script ? script->environment : shell ? shell->environment : nullptr;
    if (options.timeout <= 0)
        options.timeout = OWN_TIMEOUT_SECONDS;
    Standby *standby = find_standby(recording, argv[0], &options, hash);
    options.launcher = standby ? standby_launcher(standby, argv, &options) : nullptr;

    take_use_of_stand_in();
    timing_start_stopwatch();
    recorder.current = recording;
    recorder.started = g_get_monotonic_time();
    view_watch(recording->argv);
    if (recording->skips_shell && !shell)
        view_spoil(RECORD_VOID, "sh does not tell its environment");
    if (recording->needs_terminal && !options.terminal)
        view_spoil(RECORD_VOID, "no terminal is free");
    Answering *answering = trap_begin_command();
    answering->is_copy = options.launcher != nullptr;
    answering->has_terminal = options.terminal != nullptr;
    answering->input_is_terminal = has_stand_in && recorder.inheritance.input_is_terminal;
    g_auto(Record) record = {.result = run_redirected(argv, options)};
    if (options.terminal && !recorder.left_running && record.result.end != PROCESS_FLOODED)
        terminal_give_back(options.terminal);
    finish_record(&record, answering,
                  (GBytes *[]){options.launcher ? standby->notes : nullptr,
                               script ? script->facts : nullptr});
    publish(&record);
    ProcessResult result = record.result;
    record.result = (ProcessResult){};
    return result;
}
