#include "runtest/hooks/walk.h"

#include "runtest/hooks/procs.h"
#include "runtest/hooks/shortcuts.h"
#include "runtest/request.h"
#include "runtest/role.h"
#include "runtest/select/selection.h"

#include <string.h>

static struct {
    guint file, step;
    bool in_test;
} walk;

static int on_test_proc(const Call *call)
{
    if (walk.in_test || !selection_file())
        return call_original(call);
    TestCall tests = {.call = call, .place = place_at(walk.file, walk.step + 1, 0), .count = 1};
    Tcl_Obj **rows;
    if (GPOINTER_TO_UINT(call->data) == PROC_TABLE && call->count > 1 &&
        Tcl_ListObjGetElements(nullptr, call->words[1], &tests.count, &rows) == TCL_OK) {
        tests.table = Tcl_NewListObj(tests.count, rows);
        Tcl_IncrRefCount(tests.table);
    }
    walk.step += 2;
    walk.in_test = true;
    Role *role = role_current();
    int code = role->run_tests(role, &tests);
    walk.in_test = false;
    if (tests.table)
        Tcl_DecrRefCount(tests.table);
    return code;
}

static void find_sources(Tcl_Interp *interp)
{
    g_autofree char *top = g_build_filename(tcl_global(interp, "srcdir"), "..", "..", nullptr);
    request.sources = g_canonicalize_filename(top, request.root);
    // A suite that is not two levels down in a tree is its own tree.
    if (strcmp(request.sources, "/") == 0) {
        g_free(request.sources);
        request.sources = g_canonicalize_filename(tcl_global(interp, "srcdir"), request.root);
    }
}

// DejaGnu's "runtest FILE" runs one .exp file.
static int on_runtest(const Call *call)
{
    if (selection_file() || call->count != 2)
        return call_original(call);
    if (!request.sources)
        find_sources(call->interp);
    walk.file++;
    walk.step = 0;
    Role *role = role_current();
    bool is_wanted = selection_enter_file(call->interp, call_word(call, 1));
    if (!role->guesses)
        role->may_run_ahead = shortcuts_check_host(call->interp);
    int code = role->run_file(role, call, walk.file, is_wanted);
    selection_leave_file();
    return code;
}

// Boards are set up and shut down by the lead alone.
static int on_cleanup_target(const Call *call)
{
    role_leave();
    return call_original(call);
}

void walk_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "runtest") == 0)
        hook_add(interp, name, on_runtest, nullptr);
    if (strcmp(name, "cleanup_target_hook") == 0)
        hook_add(interp, name, on_cleanup_target, nullptr);
}

void walk_hook_test(Tcl_Interp *interp, const char *name, const char *parameters, const char *body)
{
    ProcKind kind = proc_classify(name, parameters, body);
    if (kind == PROC_TEST || kind == PROC_TABLE)
        hook_add(interp, name, on_test_proc, GUINT_TO_POINTER(kind));
}
