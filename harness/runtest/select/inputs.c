#include "runtest/select/inputs.h"

#include "replay/trace.h"
#include "runtest/request.h"
#include "runtest/select/digest.h"

#include <string.h>
#include <sys/stat.h>

// A file that is newer than this may change again and keep its times.
constexpr gint64 CLOCK_TICK = G_USEC_PER_SEC / 50;
constexpr gint64 COARSE_CLOCK_TICK = (gint64)2 * G_USEC_PER_SEC;

typedef struct {
    guint64 digest; // from before its first use
    guint written;  // the count of writes when Tcl last opened it for one, or 0
    bool is_listed, is_ignored, is_sought, is_used;
} Input;

static struct {
    GHashTable *inputs; // path -> Input; nullptr unless a file is being watched
    char *suite;
    gint64 start;
    guint writes;
    bool is_listing, is_spoilt;
} watch;

static guint64 digest_of(const char *path, bool only_mode, struct stat *status)
{
    if (stat(path, status) != 0)
        *status = (struct stat){};
    if (only_mode || !(S_ISREG(status->st_mode) || S_ISDIR(status->st_mode)))
        return status->st_mode;
    const gint64 fields[] = {status->st_mode,         (gint64)status->st_ino,
                             status->st_size,         status->st_mtim.tv_sec,
                             status->st_mtim.tv_nsec, status->st_ctim.tv_sec,
                             status->st_ctim.tv_nsec};
    return digest_bytes(0, fields, sizeof fields);
}

guint64 inputs_digest_of(const char *path)
{
    return digest_of(path, false, &(struct stat){});
}

static char *absolute(const char *path)
{
    if (*path == '/')
        return g_strdup(path);
    g_autofree char *folder = g_get_current_dir();
    return g_build_filename(folder, path + (g_str_has_prefix(path, "./") ? 2 : 0), nullptr);
}

static Input *note(const char *given)
{
    char *path = absolute(given);
    Input *input = g_hash_table_lookup(watch.inputs, path);
    if (input) {
        g_free(path);
    } else {
        input = g_memdup2(&(Input){.digest = inputs_digest_of(path)}, sizeof *input);
        g_hash_table_insert(watch.inputs, path, input);
    }
    input->is_listed |= watch.is_listing;
    return input;
}

void inputs_note_path(const char *path)
{
    if (watch.inputs)
        note(path);
}

void inputs_note_search(const char *program)
{
    if (watch.inputs)
        note(program)->is_sought = true;
}

void inputs_ignore(const char *path)
{
    if (watch.inputs)
        note(path)->is_ignored = true;
}

guint inputs_count_writes(void)
{
    return watch.writes;
}

bool inputs_was_written(const char *path, guint writes)
{
    g_autofree char *key = writes > 0 ? absolute(path) : nullptr;
    const Input *input = key ? g_hash_table_lookup(watch.inputs, key) : nullptr;
    return input && input->written > 0 && input->written <= writes;
}

static bool is_inside(const char *path, const char *folder)
{
    g_autofree char *plain = g_canonicalize_filename(path, nullptr);
    return g_str_has_prefix(plain, folder) && strchr("/", plain[strlen(folder)]);
}

static void note_word(const char *word)
{
    g_autofree char *program = strchr(word, '/') ? nullptr : g_find_program_in_path(word);
    note(program ? program : word)->is_used = true;
    // A program that is given a folder of tests, or a pattern for them, may look at any.
    watch.is_spoilt |= strchr(word, '/') && is_inside(word, watch.suite) &&
                       (strpbrk(word, "*?[$") || g_file_test(word, G_FILE_TEST_IS_DIR)) &&
                       !is_inside(request.root, watch.suite);
}

void inputs_note_command(const char *line)
{
    if (!watch.inputs)
        return;
    g_auto(GStrv) words = g_strsplit_set(line, " \t\n'\"`=,;|&<>(){}", -1);
    for (char **word = words; *word; word++) {
        if (**word != '\0' && **word != '-')
            note_word(*word);
    }
    // A quoted word may be a path with spaces.
    g_auto(GStrv) quoted = g_strsplit_set(line, "'\"{}", -1);
    for (char **word = quoted; *word; word++) {
        if (**word == '/' || **word == '.')
            note(*word)->is_used = true;
    }
    // A program that was missing may be installed.
    g_auto(GStrv) folders = g_strsplit(g_getenv("PATH") ? g_getenv("PATH") : "", ":", -1);
    for (char **folder = folders; *folder; folder++)
        note(*folder)->is_listed = true;
}

// Tcl offers each path to every file system in turn, and this one declines them all.
static int on_path(Tcl_Obj *path, ClientData *)
{
    g_autofree char *bytes = tcl_to_bytes(path);
    watch.is_spoilt |= *bytes == '~';
    inputs_note_path(bytes);
    return -1;
}

static const Tcl_Filesystem watcher = {"dotd", sizeof(Tcl_Filesystem), TCL_FILESYSTEM_VERSION_1,
                                       .pathInFilesystemProc = on_path};

static int on_glob(const Call *call)
{
    if (!watch.inputs)
        return call_original(call);
    Tcl_FSMountsChanged(&watcher);
    watch.is_listing = true;
    int code = call_original(call);
    watch.is_listing = false;
    return code;
}

static int on_spawn(const Call *call)
{
    for (int i = 1; i < call->count; i++)
        inputs_note_command(call_word(call, i));
    return call_original(call);
}

static int on_open(const Call *call)
{
    if (*call_word(call, 1) == '|')
        inputs_note_command(call_word(call, 1));
    else if (watch.inputs && *call_word(call, 2) == 'w')
        note(call_word(call, 1))->written = ++watch.writes;
    else if (watch.inputs)
        note(call_word(call, 1))->is_used = true;
    return call_original(call);
}

void inputs_hook_builtins(Tcl_Interp *interp)
{
    hook_add(interp, "glob", on_glob, nullptr);
    hook_add(interp, "spawn", on_spawn, nullptr);
    hook_add(interp, "exp_spawn", on_spawn, nullptr);
    hook_add(interp, "open", on_open, nullptr);
}

void inputs_watch(Tcl_Interp *interp)
{
    g_free(watch.suite);
    watch.suite = g_canonicalize_filename(tcl_global(interp, "srcdir"), request.root);
    watch.inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    watch.start = g_get_real_time();
    watch.writes = 0;
    watch.is_spoilt = false;
    Tcl_FSRegister(nullptr, &watcher);
}

static bool is_recent(const struct stat *status)
{
    const struct timespec *changed = &status->st_ctim;
    return (S_ISREG(status->st_mode) || S_ISDIR(status->st_mode)) &&
           changed->tv_sec * G_USEC_PER_SEC + changed->tv_nsec / 1000 >
               watch.start - (changed->tv_nsec ? CLOCK_TICK : COARSE_CLOCK_TICK);
}

GVariant *inputs_take(bool with_outputs)
{
    Tcl_FSUnregister(&watcher);
    g_autoptr(GHashTable) inputs = g_steal_pointer(&watch.inputs);
    g_auto(GVariantBuilder) list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(INPUTS));
    GHashTableIter each;
    g_hash_table_iter_init(&each, inputs);
    for (gpointer path, value; !watch.is_spoilt && g_hash_table_iter_next(&each, &path, &value);) {
        const Input *input = value;
        struct stat status;
        guint64 digest = digest_of(path, false, &status);
        bool is_scratch = is_inside(path, request.root) && !is_inside(path, watch.suite);
        bool only_mode = S_ISDIR(status.st_mode)
                             ? !input->is_listed && !is_inside(path, watch.suite)
                             : input->is_sought && !input->is_used;
        if (only_mode)
            digest = status.st_mode;
        else if (is_scratch && (input->is_ignored || digest != input->digest) &&
                 !(with_outputs && !input->is_ignored && status.st_mode))
            continue;
        else if (!is_scratch && (digest != input->digest || is_recent(&status)))
            watch.is_spoilt = true;
        g_variant_builder_add(&list, "(^aybt)", path, only_mode, digest);
    }
    return watch.is_spoilt ? nullptr : g_variant_ref_sink(g_variant_builder_end(&list));
}

bool inputs_are_unchanged(GVariant *inputs)
{
    GVariantIter each;
    g_variant_iter_init(&each, inputs);
    const char *path;
    gboolean only_mode;
    for (guint64 digest; g_variant_iter_next(&each, "(^&aybt)", &path, &only_mode, &digest);) {
        if (digest_of(path, only_mode, &(struct stat){}) != digest) {
            trace("changed: %s", path);
            return false;
        }
    }
    return true;
}
