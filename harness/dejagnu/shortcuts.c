#include "dejagnu/shortcuts.h"

#include "dejagnu/evidence.h"
#include "dejagnu/results.h"
#include "dejagnu/scout.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static gboolean host_is_plain, helpers_changed;

int shortcuts_verbosity(Tcl_Interp *interp)
{
    static Tcl_Obj *name;
    if (!name) {
        name = Tcl_NewStringObj("verbose", -1);
        Tcl_IncrRefCount(name);
    }
    Tcl_Obj *value = Tcl_ObjGetVar2(interp, name, NULL, TCL_GLOBAL_ONLY);
    int level;
    return value && Tcl_GetIntFromObj(NULL, value, &level) == TCL_OK ? level : G_MAXINT;
}

static int on_verbose(const Call *call)
{
    int message = strcmp(call_word(call, 1), "-log") == 0 ? 2 : 1, level = 1;
    if (call->count <= message || *call_word(call, message) == '-' ||
        (call->count > message + 1 &&
         Tcl_GetIntFromObj(NULL, call->words[message + 1], &level) != TCL_OK))
        return call_original(call);
    if (message == 2 && level == 1)
        evidence_note_remark(call_word(call, message));
    if (shortcuts_verbosity(call->interp) >= level)
        return call_original(call);
    if (message == 2)
        results_log(call->interp, Tcl_ObjPrintf("%s\n", call_word(call, message)));
    return call_ignore(call);
}

static gboolean is_about_local_host(const Call *call)
{
    const char *machine = call_word(call, 1);
    return host_is_plain && !helpers_changed &&
           (strcmp(machine, "host") == 0 || strcmp(machine, "build") == 0) &&
           shortcuts_verbosity(call->interp) < 3;
}

static int on_is_remote(const Call *call)
{
    return call->count == 2 && is_about_local_host(call) ? call_return(call, Tcl_NewIntObj(0))
                                                         : call_original(call);
}

gboolean shortcuts_remove(const char *path)
{
    char buffer[PATH_MAX];
    path = scout_path(path, USE_REPLACE | USE_NO_FOLLOW, buffer);
    return !path || unlink(path) == 0 || errno == ENOENT;
}

static int on_remote_file(const Call *call)
{
    if (call->count != 4 || strcmp(call_word(call, 2), "delete") != 0 ||
        !is_about_local_host(call) || *call_word(call, 3) == '~')
        return call_original(call);
    g_autofree char *path = tcl_to_bytes(call->words[3]);
    struct stat status;
    // DejaGnu deletes only plain files.
    gboolean is_due = scout_is_active() || (stat(path, &status) == 0 && S_ISREG(status.st_mode));
    return !is_due || shortcuts_remove(path) ? call_ignore(call) : call_original(call);
}

// DejaGnu's version only ever deletes text.
static int on_prune_warnings(const Call *call)
{
    return call->count == 2 && *call_word(call, 1) == '\0' ? call_ignore(call)
                                                           : call_original(call);
}

static gboolean may_hold_folders(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return TRUE;
    const struct dirent *entry;
    while ((entry = readdir(folder)) && (entry->d_type == DT_REG || *entry->d_name == '.'))
        continue;
    closedir(folder);
    return entry != NULL;
}

// The proc looks at each of a suite's thousands of files, and most folders hold only files.
static int on_getdirs(const Call *call)
{
    if (call->count != 3 || strcmp(call_word(call, 1), "-all") != 0 ||
        strpbrk(call_word(call, 2), "*?[{\\~") || shortcuts_verbosity(call->interp) >= 3)
        return call_original(call);
    g_autofree char *path = tcl_to_bytes(call->words[2]);
    return may_hold_folders(path) ? call_original(call) : call_ignore(call);
}

void shortcuts_hook(Tcl_Interp *interp, const char *name)
{
    static const struct {
        const char *name;
        HookFunction function;
    } shortcuts[] = {
        {"verbose", on_verbose},    {"is_remote", on_is_remote},
        {"isremote", on_is_remote}, {"remote_file", on_remote_file},
        {"getdirs", on_getdirs},    {"prune_warnings", on_prune_warnings},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (strcmp(name, shortcuts[i].name) == 0)
            hook_add(interp, name, shortcuts[i].function, NULL);
    }
}

void shortcuts_notice(const char *name)
{
    static const char *const skipped[] = {"is_remote", "isremote", "call_remote", "standard_file",
                                          NULL};
    helpers_changed |= g_strv_contains(skipped, name);
}

gboolean shortcuts_check_host(Tcl_Interp *interp)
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
    host_is_plain = FALSE;
    host_is_plain = Tcl_EvalObjEx(interp, check, TCL_EVAL_GLOBAL) == TCL_OK &&
                    strcmp(Tcl_GetStringResult(interp), "1") == 0;
    Tcl_ResetResult(interp);
    return host_is_plain;
}
