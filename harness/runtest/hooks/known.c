#include "runtest/hooks/known.h"

#include <string.h>

// The start of a SHA-256 checksum, as checksum_of makes it.
static const struct {
    const char *name;
    Known bit;
    const char *checksum;
} procs[] = {
    {"verbose", KNOWN_VERBOSE, "a31e8d9a17e596e096aa022ee21c7682"},
    {"is_remote", KNOWN_IS_REMOTE, "743e26b2c9dd32758a06a517a4373df6"},
    {"isremote", KNOWN_ISREMOTE, "403feb38ac69b033617bea2170972ac4"},
    {"istarget", KNOWN_ISTARGET, "eba4e2fc2db3d66ca2c7ba41dc535d4e"},
    {"getenv", KNOWN_GETENV, "306362a7287ba039b7dcecffa71db927"},
    {"which", KNOWN_WHICH, "8e9e32683f11580c8e35d3d70dc8e7ea"},
    {"getdirs", KNOWN_GETDIRS, "9657bb081ece86d52d36c56265ded8f5"},
    {"target_info", KNOWN_TARGET_INFO, "581a7cef2ee757fb3bd1051b37fc9786"},
    {"board_info", KNOWN_BOARD_INFO, "616007b97d3ec343520fc76c4ee6723e"},
    {"prune_warnings", KNOWN_PRUNE_WARNINGS, "4c91237fe16d31420eb25ec1d0a5786f"},
    {"remote_file", KNOWN_REMOTE_FILE, "a1d981aaf47ada7bcd8ace0273fbe1dc"},
    {"call_remote", KNOWN_CALL_REMOTE, "d7f84a074e14ce1df91d55fca4ffbf25"},
    {"standard_file", KNOWN_STANDARD_FILE, "e6c50ef20978ff588a4b650a55cd271f"},
    {"remote_upload", KNOWN_REMOTE_UPLOAD, "b9cf477532e94b251e5c9b94905da868"},
    {"remote_exec", KNOWN_REMOTE_EXEC, "1b3655c5e858cf3c0a6f7ec815d94ce6"},
    {"local_exec", KNOWN_LOCAL_EXEC, "a691ddd3c8e768936c17137a895d4197"},
    {"close_wait_program", KNOWN_CLOSE_WAIT_PROGRAM, "3299c93267eaeb79a6bf7cc52de6efd8"},
    {"file_contents", KNOWN_FILE_CONTENTS, "e5974f163cc75df9eeed546932c04bf5"},
    {"regexp_diff", KNOWN_REGEXP_DIFF, "88f76b32a7cefbb93030146453aabd8f"},
};

static Known in_place;

// Leaves out comments, empty lines and the white space around each line.
static char *checksum_of(const char *parameters, const char *body)
{
    g_autofree char *text = g_strconcat(parameters, "\n", body, nullptr);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) code = g_string_new(nullptr);
    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line) != '\0' && **line != '#')
            g_string_append_c(g_string_append(code, *line), '\n');
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, code->str, -1);
}

static void forget(ClientData bit, Tcl_Interp *, const char *, const char *, int)
{
    in_place &= ~GPOINTER_TO_UINT(bit);
}

// Tcl deletes a command before it gives the name to another, in whatever way.
static void watch(Tcl_Interp *interp, const char *name, Known bit)
{
    Tcl_TraceCommand(interp, name, TCL_TRACE_RENAME | TCL_TRACE_DELETE, forget,
                     GUINT_TO_POINTER(bit));
}

static int on_trace(const Call *call)
{
    if (*call_word(call, 2) == 'e')
        in_place &= ~(guint32)KNOWN_BUILTINS;
    return call_original(call);
}

void known_watch_builtins(Tcl_Interp *interp)
{
    static const char *const names[] = {"close",  "exec",     "expect", "file",   "gets",
                                        "glob",   "open",     "pid",    "read",   "regexp",
                                        "regsub", "send_log", "spawn",  "string", "wait"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        watch(interp, names[i], KNOWN_BUILTINS);
    in_place |= KNOWN_BUILTINS;
    hook_add(interp, "trace", on_trace, nullptr);
}

void known_note_proc(Tcl_Interp *interp, const char *name, const char *parameters, const char *body)
{
    for (gsize i = 0; i < G_N_ELEMENTS(procs); i++) {
        if (strcmp(name, procs[i].name) != 0 || !hook_is_global(interp))
            continue;
        g_autofree char *checksum = checksum_of(parameters, body);
        if (g_str_has_prefix(checksum, procs[i].checksum)) {
            watch(interp, name, procs[i].bit);
            in_place |= procs[i].bit;
        }
    }
}

bool known_are(Known wanted)
{
    wanted |= KNOWN_BUILTINS;
    return (in_place & wanted) == wanted;
}
