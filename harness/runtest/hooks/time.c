#include "runtest/hooks/time.h"

#include "runtest/role.h"
#include "runtest/select/selection.h"

#include <string.h>

static void note(TimeUse use)
{
    Role *role = role_current();
    if (role->note_time && selection_file())
        role->note_time(role, use);
}

static int on_look(const Call *call)
{
    note((TimeUse)GPOINTER_TO_UINT(call->data));
    return call_original(call);
}

// runtest.exp times each file, for the log.
static int on_timestamp(const Call *call)
{
    Tcl_Interp *interp = call->interp;
    if (Tcl_EvalEx(interp, "::tcl::info::script", -1, 0) != TCL_OK ||
        strcmp(Tcl_GetStringResult(interp), tcl_global(interp, "argv0")) != 0)
        note(TIME_READS_CLOCK);
    return call_original(call);
}

// No record that a scout starts before the lead has slept can serve, so only the lead waits.
static int on_sleep(const Call *call)
{
    if (!role_current()->reports)
        return call_ignore(call);
    int code = call_original(call);
    note(TIME_SLEPT);
    return code;
}

static int on_after(const Call *call)
{
    return call->count == 2 && g_ascii_isdigit(*call_word(call, 1)) ? on_sleep(call)
                                                                    : on_look(call);
}

void time_hook_builtins(Tcl_Interp *interp)
{
    static const char *const clocks[] = {"::tcl::clock::seconds", "::tcl::clock::milliseconds",
                                         "::tcl::clock::microseconds", "::tcl::clock::clicks"};
    static const char *const files[] = {"::tcl::file::mtime", "::tcl::file::atime",
                                        "::tcl::file::stat", "::tcl::file::lstat"};
    for (gsize i = 0; i < G_N_ELEMENTS(clocks); i++)
        hook_add_uncompiled(interp, clocks[i], on_look, GUINT_TO_POINTER(TIME_READS_CLOCK));
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        hook_add(interp, files[i], on_look, GUINT_TO_POINTER(TIME_READS_FILE));
    hook_add(interp, "time", on_look, GUINT_TO_POINTER(TIME_READS_CLOCK));
    hook_add(interp, "after", on_after, GUINT_TO_POINTER(TIME_READS_CLOCK));
    hook_add(interp, "timestamp", on_timestamp, nullptr);
    hook_add(interp, "exp_timestamp", on_timestamp, nullptr);
    hook_add(interp, "sleep", on_sleep, nullptr);
    hook_add(interp, "exp_sleep", on_sleep, nullptr);
}
