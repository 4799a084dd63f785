#include "runtest/ahead/confine.h"

#include "replay/route.h"
#include "replay/view.h"
#include "runtest/select/selection.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// No such file can exist, so Tcl gives its own answer for a missing one.
#define NOWHERE "/dev/null/missing"

constexpr Use CHANGE = USE_READ | USE_WRITE | USE_RENEW;

typedef struct {
    const char *name;
    Use first; // of the first word that is not an option
    Use rest;
    bool one_path; // the rest are not paths
} FileCommand;

static const FileCommand file_commands[] = {
    {"source", USE_READ, 0, true},
    {"::tcl::file::exists", 0, 0, true},
    {"::tcl::file::executable", 0, 0, true},
    {"::tcl::file::isdirectory", 0, 0, true},
    {"::tcl::file::isfile", 0, 0, true},
    {"::tcl::file::readable", 0, 0, true},
    {"::tcl::file::writable", 0, 0, true},
    {"::tcl::file::size", 0, 0, true},
    {"::tcl::file::stat", 0, 0, true},
    {"::tcl::file::lstat", USE_NO_FOLLOW, 0, true},
    {"::tcl::file::type", USE_NO_FOLLOW, 0, true},
    {"::tcl::file::readlink", USE_NO_FOLLOW, 0, true},
    {"::tcl::file::atime", 0, 0, true},
    {"::tcl::file::mtime", 0, 0, true},
    {"::tcl::file::attributes", 0, 0, true},
    {"::tcl::file::delete", CHANGE | USE_NO_FOLLOW, CHANGE | USE_NO_FOLLOW, false},
    {"::tcl::file::rename", CHANGE | USE_NO_FOLLOW, CHANGE, false},
};

static int call_in_view(const Call *call, const FileCommand *command)
{
    Tcl_Obj *list = Tcl_NewListObj(call->count, call->words), **words;
    Tcl_IncrRefCount(list);
    bool is_first = true;
    for (int i = 1; i < call->count && (is_first || !command->one_path); i++) {
        if (is_first && *call_word(call, i) == '-')
            continue;
        char buffer[PATH_MAX];
        g_autofree char *given = tcl_to_bytes(call->words[i]);
        const char *path =
            strchr("~|", *given)
                ? nullptr
                : route_own_path(given, is_first ? command->first : command->rest, buffer);
        if (path != given) {
            path = path ? path : NOWHERE;
            Tcl_Obj *word = tcl_from_bytes(path, strlen(path));
            Tcl_ListObjReplace(nullptr, list, i, 1, 1, &word);
        }
        is_first = false;
    }
    int count;
    Tcl_ListObjGetElements(nullptr, list, &count, &words);
    int code = call_original_with(call, count, words);
    Tcl_DecrRefCount(list);
    return code;
}

static int on_file_command(const Call *call)
{
    return call_in_view(call, call->data);
}

// It makes the folders on the way too.
static int on_mkdir(const Call *call)
{
    for (int i = 1; i < call->count; i++) {
        g_autofree char *given = tcl_to_bytes(call->words[i]);
        for (const char *end = given; *end;) {
            end = strchrnul(end + 1, '/');
            char buffer[PATH_MAX];
            g_autofree char *folder = g_strndup(given, (gsize)(end - given));
            const char *path = route_own_path(folder, 0, buffer);
            if ((!path || !g_file_test(path, G_FILE_TEST_IS_DIR)) &&
                (!(path = route_own_path(folder, CHANGE, buffer)) || mkdir(path, 0777) != 0))
                return call_refuse(call);
        }
    }
    return call_ignore(call);
}

// Tcl would also copy the file's mode and times, which a scout may not set.
static int on_copy(const Call *call)
{
    char buffer[PATH_MAX];
    g_autofree char *from = tcl_to_bytes(call->words[MAX(call->count - 2, 0)]);
    g_autofree char *to = tcl_to_bytes(call->words[call->count - 1]);
    const char *path = route_own_path(from, USE_READ, buffer);
    const FileState state = state_capture(path ? path : NOWHERE, CAPTURE_CONTENTS);
    path = state.kind == STATE_FILE ? route_own_path(to, USE_REPLACE | USE_RENEW, buffer) : nullptr;
    return path && state_copy(&state, path, path) ? call_ignore(call) : call_refuse(call);
}

static int on_open(const Call *call)
{
    const char *access = call_word(call, 2);
    FileCommand command = {.first = USE_KEEP_OPEN |
                                    (*access == 'w' ? USE_REPLACE : USE_READ | USE_WRITE),
                           .one_path = true};
    if (*access == '\0' || strcmp(access, "r") == 0 || strcmp(access, "rb") == 0)
        command.first = USE_READ;
    return call_in_view(call, &command);
}

// For pwd and "file normalize".
static int on_absolute_path(const Call *call)
{
    int code = call_original(call);
    const char *path = Tcl_GetStringResult(call->interp), *real = view_unmap(path);
    return real != path ? call_return(call, Tcl_NewStringObj(real, -1)) : code;
}

// call_remote TYPE OPERATION MACHINE: a board's procs may do anything.
static int on_call_remote(const Call *call)
{
    const char *machine = call_word(call, 3);
    return strcmp(machine, "host") == 0 || strcmp(machine, "build") == 0 ? call_original(call)
                                                                         : call_refuse(call);
}

// DejaGnu's "find FOLDER PATTERN". Every scout looks for the same .exp files.
typedef struct Listing {
    struct Listing *next;
    char words[]; // the call, a NUL, and the result
} Listing;

static Listing **listings;

static pid_t lead;

// Suites name their scratch files after it.
static int on_pid(const Call *call)
{
    return call->count == 1 ? call_return(call, Tcl_NewIntObj(lead)) : call_original(call);
}

bool confine_prepare(void)
{
    lead = getpid();
    listings = shared_alloc(sizeof(Listing *));
    return listings != nullptr;
}

static int on_find(const Call *call)
{
    if (selection_file())
        return call_original(call);
    g_autofree char *key = g_strjoin(" ", call_word(call, 1), call_word(call, 2), nullptr);
    shared_lock();
    Listing *listing = *listings;
    shared_unlock();
    while (listing && strcmp(listing->words, key) != 0)
        listing = listing->next;
    if (listing)
        return call_return(call, Tcl_NewStringObj(listing->words + strlen(key) + 1, -1));
    int code = call_original(call);
    const char *result = Tcl_GetStringResult(call->interp);
    if (code == TCL_OK &&
        (listing = shared_alloc(sizeof *listing + strlen(key) + strlen(result) + 2))) {
        g_stpcpy(g_stpcpy(listing->words, key) + 1, result);
        shared_lock();
        listing->next = *listings;
        *listings = listing;
        shared_unlock();
    }
    return code;
}

void confine(Tcl_Interp *interp)
{
    static const char *const refused[] = {
        "spawn",
        "exp_spawn",
        "cd",
        "socket",
        "fork",
        "overlay",
        "interact",
        "expect",
        "vwait",
        "::tcl::file::link",
        "::tcl::file::tempfile",
    };
    static const char *const silenced[] = {"send_log", "send_user", "send_error", "send_tty",
                                           "log_file"};
    for (gsize i = 0; i < G_N_ELEMENTS(file_commands); i++)
        hook_add(interp, file_commands[i].name, on_file_command, &file_commands[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
        hook_add(interp, refused[i], call_refuse, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(silenced); i++)
        hook_add(interp, silenced[i], call_ignore, nullptr);
    hook_add(interp, "::tcl::file::mkdir", on_mkdir, nullptr);
    hook_add(interp, "::tcl::file::copy", on_copy, nullptr);
    hook_add(interp, "find", on_find, nullptr);
    hook_add(interp, "open", on_open, nullptr);
    hook_add(interp, "pid", on_pid, nullptr);
    hook_add(interp, "pwd", on_absolute_path, nullptr);
    hook_add(interp, "::tcl::file::normalize", on_absolute_path, nullptr);
    hook_add(interp, "call_remote", on_call_remote, nullptr);
}
