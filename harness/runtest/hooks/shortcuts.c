#include "runtest/hooks/shortcuts.h"

#include "runtest/dejagnu.h"
#include "runtest/hooks/known.h"
#include "runtest/results/evidence.h"
#include "runtest/role.h"
#include "runtest/select/inputs.h"

#include <dirent.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool host_is_plain;

static int on_verbose(const Call *call)
{
    int message = strcmp(call_word(call, 1), "-log") == 0 ? 2 : 1, level = 1;
    if (call->count <= message || *call_word(call, message) == '-' ||
        (call->count > message + 1 &&
         Tcl_GetIntFromObj(nullptr, call->words[message + 1], &level) != TCL_OK))
        return call_original(call);
    if (message == 2 && level == 1 && role_current()->reports)
        evidence_note_remark(call_word(call, message));
    if (dejagnu_verbosity(call->interp) >= level)
        return call_original(call);
    if (message == 2)
        dejagnu_log(call->interp, Tcl_ObjPrintf("%s\n", call_word(call, message)));
    return call_ignore(call);
}

static bool is_about_local_host(const Call *call)
{
    const char *machine = call_word(call, 1);
    return host_is_plain && !*tcl_global(call->interp, "host_board") &&
           (strcmp(machine, "host") == 0 || strcmp(machine, "build") == 0) &&
           dejagnu_verbosity(call->interp) < 3;
}

static int on_is_remote(const Call *call)
{
    return call->count == 2 && is_about_local_host(call) ? call_return(call, Tcl_NewIntObj(0))
                                                         : call_original(call);
}

static int on_remote_file(const Call *call)
{
    if (call->count != 4 || strcmp(call_word(call, 2), "delete") != 0 ||
        !is_about_local_host(call) || *call_word(call, 3) == '~')
        return call_original(call);
    g_autofree char *path = tcl_to_bytes(call->words[3]);
    Role *role = role_current();
    return role->remove_file(role, path, true) ? call_ignore(call) : call_original(call);
}

static int on_remote_upload(const Call *call)
{
    // On this machine, a file that keeps its name is already where it is wanted.
    bool stays = call->count == 3
                     ? !strpbrk(call_word(call, 2), "/~")
                     : call->count == 4 && strcmp(call_word(call, 2), call_word(call, 3)) == 0;
    return stays && is_about_local_host(call) ? call_return(call, call->words[2])
                                              : call_original(call);
}

static Tcl_Obj *word_or_empty(const Call *call, int index)
{
    return index < call->count ? call->words[index] : Tcl_NewObj();
}

// remote_exec MACHINE PROGRAM ?ARGUMENTS? ?INPUT? ?OUTPUT?
static int on_remote_exec(const Call *call)
{
    if (call->count < 3 || call->count > 6 || !is_about_local_host(call) ||
        dejagnu_verbosity(call->interp) > 0)
        return call_original(call);
    const char *timeout = g_getenv("DEJAGNU_TIMEOUT");
    timeout = timeout && *timeout ? timeout : "300";
    Tcl_Obj *line = Tcl_DuplicateObj(call->words[2]);
    Tcl_AppendStringsToObj(line, " ", call_word(call, 3), nullptr);
    if (!role_current()->guesses) {
        Tcl_Obj *entry = Tcl_NewObj();
        Tcl_AppendStringsToObj(entry, "Executing on ", call_word(call, 1), ": ",
                               Tcl_GetString(line), " ", call_word(call, 4), " ",
                               call_word(call, 5), " (timeout = ", timeout, ")\n", nullptr);
        dejagnu_log(call->interp, entry);
    }
    Tcl_Obj *words[] = {Tcl_NewStringObj("local_exec", -1), line, word_or_empty(call, 4),
                        word_or_empty(call, 5), Tcl_NewStringObj(timeout, -1)};
    return Tcl_EvalObjEx(call->interp, Tcl_NewListObj(G_N_ELEMENTS(words), words), 0);
}

static int on_istarget(const Call *call)
{
    const char *triplet = tcl_global(call->interp, "target_triplet");
    return call->count == 2 && *triplet && dejagnu_verbosity(call->interp) < 2
               ? call_return(call, Tcl_NewIntObj(Tcl_StringMatch(triplet, call_word(call, 1))))
               : call_original(call);
}

static bool is_bare_word(const char *word)
{
    return *word && word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_,")] == '\0';
}

// The proc compiles a new script each time, only to pass its words on.
static int on_target_info(const Call *call)
{
    if (call->count < 2 || call->count > 3 || !is_bare_word(call_word(call, 1)) ||
        !is_bare_word(call_word(call, call->count - 1)))
        return call_original(call);
    Tcl_Obj *words[] = {Tcl_NewStringObj("board_info", -1), Tcl_NewStringObj("target", -1),
                        call->words[1], call->words[call->count - 1]};
    return Tcl_EvalObjEx(call->interp, Tcl_NewListObj(call->count + 1, words), 0);
}

// The proc spends its time on spelling out the path, which stays the same while the file does.
static int on_which(const Call *call)
{
    static GHashTable *answers;
    const char *path = call_word(call, 1);
    struct stat status;
    if (call->count != 2 || !strchr(path, '/') || strpbrk(path, " \t\n\\{\"~") ||
        !g_str_is_ascii(path) || dejagnu_verbosity(call->interp) >= 2 || stat(path, &status) != 0)
        return call_original(call);
    g_autofree char *folder = *path == '/' ? g_strdup("") : g_get_current_dir();
    if (!answers)
        answers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key =
        g_strdup_printf("%s %ju %jd %ld %s", folder, (uintmax_t)status.st_ino,
                        (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec, path);
    const char *answer = g_hash_table_lookup(answers, key);
    inputs_note_search(path);
    if (answer)
        return call_return(call, Tcl_NewStringObj(answer, -1));
    int code = call_original(call);
    if (code == TCL_OK)
        g_hash_table_insert(answers, g_steal_pointer(&key),
                            g_strdup(Tcl_GetStringResult(call->interp)));
    return code;
}

// DejaGnu's version only ever deletes text.
static int on_prune_warnings(const Call *call)
{
    return call->count == 2 && *call_word(call, 1) == '\0' ? call_ignore(call)
                                                           : call_original(call);
}

// Adds what "getdirs -all PATH" would to LIST. Fails where the proc has to decide.
static bool list_folders(const char *path, Tcl_Obj *list)
{
    static const char *const ignored[] = {"testsuite", "config", "lib",  "CVS",
                                          "RCS",       "SCCS",   nullptr};
    DIR *folder = strpbrk(path, "*?[{\\~") || !g_str_is_ascii(path) || g_str_has_suffix(path, "/")
                      ? nullptr
                      : opendir(path);
    bool done = folder != nullptr;
    inputs_note_path(path);
    for (const struct dirent *entry; done && (entry = readdir(folder));) {
        if (entry->d_type == DT_REG || *entry->d_name == '.' ||
            g_strv_contains(ignored, entry->d_name))
            continue;
        g_autofree char *below = g_strconcat(path, "/", entry->d_name, nullptr);
        Tcl_ListObjAppendElement(nullptr, list, Tcl_NewStringObj(below, -1));
        done = entry->d_type == DT_DIR && list_folders(below, list);
    }
    if (folder)
        closedir(folder);
    return done;
}

// The proc looks at each of a suite's thousands of files, where the listing already tells.
static int on_getdirs(const Call *call)
{
    if (call->count != 3 || strcmp(call_word(call, 1), "-all") != 0 ||
        dejagnu_verbosity(call->interp) >= 3)
        return call_original(call);
    Tcl_Obj *list = Tcl_NewObj();
    if (list_folders(call_word(call, 2), list))
        return call_return(call, list);
    Tcl_DecrRefCount(list);
    return call_original(call);
}

// Most tools say nothing, and every test reads what they said.
static int on_file_contents(const Call *call)
{
    const char *path = call_word(call, 1);
    Role *role = role_current();
    bool is_empty =
        !strpbrk(path, "/|~") && g_str_is_ascii(path) && role->is_empty_file(role, path);
    return call->count == 2 && is_empty ? call_ignore(call) : call_original(call);
}

bool shortcuts_check_host(Tcl_Interp *interp)
{
    // A board can take over remote_file with a proc named after it or after one of its protocols.
    static const char script[] =
        "apply {{} {\n"
        "  foreach machine {host build} {\n"
        "    if {[is_remote $machine]} {return 0}\n"
        "    foreach key {name protocol generic_name file_transfer connect} {\n"
        "      foreach prefix [board_info $machine $key] {\n"
        "        if {[llength [info procs ${prefix}_file]]} {return 0}}}}\n"
        "  return 1}}";
    static Tcl_Obj *check;
    if (!check) {
        check = Tcl_NewStringObj(script, -1);
        Tcl_IncrRefCount(check);
    }
    host_is_plain = false;
    host_is_plain = Tcl_EvalObjEx(interp, check, TCL_EVAL_GLOBAL) == TCL_OK &&
                    strcmp(Tcl_GetStringResult(interp), "1") == 0;
    Tcl_ResetResult(interp);
    return host_is_plain;
}

typedef struct {
    const char *name;
    HookFunction function;
    Known own, needed; // the proc itself, and those that it would call
} Shortcut;

static int on_shortcut(const Call *call)
{
    const Shortcut *shortcut = call->data;
    return known_are(shortcut->own | shortcut->needed) ? shortcut->function(call)
                                                       : call_original(call);
}

// A scout need not be exact, and may take the tree's version to be like DejaGnu's.
static int on_trees_prune_warnings(const Call *call)
{
    return role_current()->guesses ? on_prune_warnings(call) : call_original(call);
}

void shortcuts_hook(Tcl_Interp *interp, const char *name)
{
    constexpr Known LOCAL = KNOWN_VERBOSE | KNOWN_IS_REMOTE | KNOWN_ISREMOTE | KNOWN_BOARD_INFO;
    static const Shortcut shortcuts[] = {
        {"verbose", on_verbose, KNOWN_VERBOSE, 0},
        {"is_remote", on_is_remote, KNOWN_IS_REMOTE, LOCAL},
        {"isremote", on_is_remote, KNOWN_ISREMOTE, LOCAL},
        {"remote_file", on_remote_file, KNOWN_REMOTE_FILE,
         LOCAL | KNOWN_CALL_REMOTE | KNOWN_STANDARD_FILE},
        {"getdirs", on_getdirs, KNOWN_GETDIRS, KNOWN_VERBOSE},
        {"remote_upload", on_remote_upload, KNOWN_REMOTE_UPLOAD, LOCAL},
        {"remote_exec", on_remote_exec, KNOWN_REMOTE_EXEC, LOCAL | KNOWN_GETENV | KNOWN_LOCAL_EXEC},
        {"istarget", on_istarget, KNOWN_ISTARGET, KNOWN_VERBOSE},
        {"target_info", on_target_info, KNOWN_TARGET_INFO, KNOWN_BOARD_INFO},
        {"which", on_which, KNOWN_WHICH, KNOWN_VERBOSE},
        {"prune_warnings", on_prune_warnings, KNOWN_PRUNE_WARNINGS, 0},
        {"file_contents", on_file_contents, KNOWN_FILE_CONTENTS, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts) && hook_is_global(interp); i++) {
        if (strcmp(name, shortcuts[i].name) == 0 && known_are(shortcuts[i].own))
            hook_add(interp, name, on_shortcut, &shortcuts[i]);
    }
    if (strcmp(name, "prune_warnings") == 0 && !known_are(KNOWN_PRUNE_WARNINGS))
        hook_add(interp, name, on_trees_prune_warnings, nullptr);
    // A board can take over remote_file at any time.
    if (host_is_plain && g_str_has_suffix(name, "_file"))
        shortcuts_check_host(interp);
}
