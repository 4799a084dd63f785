#include "runtest/hooks/walk.h"

#include "runtest/ahead/lead.h"
#include "runtest/ahead/scout.h"
#include "runtest/hooks/procs.h"
#include "runtest/hooks/shortcuts.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/results/results.h"
#include "runtest/select/rehearsal.h"
#include "runtest/select/selection.h"

#include <string.h>
#include <sys/stat.h>

// Of a .d file whose tools take some tenths of a second.
#define LONG_TEST_BYTES (1 << 20)

static guint file_number, step;
static bool in_test;

// Returns the call's words, with ROW for the table if it is not nullptr.
static char *text_of(const Call *call, Tcl_Obj *row)
{
    GString *text = g_string_new(call_word(call, 0));
    for (int i = 1; i < call->count; i++)
        g_string_append(g_string_append_c(text, ' '),
                        Tcl_GetString(i == 1 && row ? row : call->words[i]));
    return g_string_free(text, false);
}

static int call_with_rows(const Call *call, Tcl_Obj *rows)
{
    g_autofree Tcl_Obj **words = g_memdup2(call->words, sizeof(Tcl_Obj *) * (gsize)call->count);
    words[1] = rows;
    Tcl_IncrRefCount(rows);
    int code = call_original_with(call, call->count, words);
    Tcl_DecrRefCount(rows);
    return code;
}

// One call of a test proc, which is one test or a table of them.
typedef struct {
    const Call *call;
    Tcl_Obj *table; // a list of our own, or nullptr
    int count;
} Tests;

static Tcl_Obj *row_at(const Tests *tests, int index)
{
    Tcl_Obj *row = nullptr;
    if (tests->table)
        Tcl_ListObjIndex(nullptr, tests->table, index, &row);
    return row;
}

static int run_one(const Tests *tests, int index)
{
    Tcl_Obj *row = row_at(tests, index);
    return row ? call_with_rows(tests->call, Tcl_NewListObj(1, &row)) : call_original(tests->call);
}

static void drop_unwanted(Tests *tests)
{
    for (int i = tests->count; i-- > 0;) {
        g_autofree char *text = text_of(tests->call, row_at(tests, i));
        if (!rehearsal_is_pretending() && selection_wants(text))
            continue;
        if (tests->table)
            Tcl_ListObjReplace(nullptr, tests->table, i, 1, 0, nullptr);
        tests->count--;
        if (i == 0)
            results_skip(tests->call->interp);
    }
}

// Returns the .d file that the call would name if it were a dump test, from $srcdir.
static char *dump_file_of(const Call *call)
{
    return g_strconcat(tcl_global(call->interp, "subdir"), "/", call_word(call, 1), ".d", nullptr);
}

static bool looks_long(const Call *call)
{
    g_autofree char *file = dump_file_of(call);
    g_autofree char *path =
        *call_word(call, 1) == '/'
            ? g_strconcat(call_word(call, 1), ".d", nullptr)
            : g_build_filename(tcl_global(call->interp, "srcdir"), file, nullptr);
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > LONG_TEST_BYTES;
}

static int rehearsal_tests(const Tests *tests)
{
    for (int i = 0; i < tests->count; i++) {
        Tcl_Obj *row = row_at(tests, i);
        g_autofree char *text = text_of(tests->call, row);
        selection_enter_test(text, row != nullptr);
        rehearsal_begin_test();
        // A test that expects an error compares no file, and is still known by its .d file.
        g_autofree char *file = dump_file_of(tests->call);
        if (!row)
            rehearsal_note_name(file);
        run_one(tests, i);
    }
    return call_ignore(tests->call);
}

static int scout_tests(const Tests *tests)
{
    for (int i = 0; i < tests->count; i++) {
        if (scout_is_skimming() && (tests->table || !looks_long(tests->call)))
            break;
        Place place = place_at(file_number, step, (guint)i);
        Place end = i + 1 < tests->count ? place + 1 : place_next_step(place);
        Tcl_Obj *row = row_at(tests, i);
        if (scout_begin_test(place, end, row ? Tcl_GetString(row) : "")) {
            run_one(tests, i);
            scout_end_test();
        }
    }
    return call_ignore(tests->call);
}

static int run_tests(const Tests *tests)
{
    const Call *call = tests->call;
    if (!scout_is_active())
        lead_reach(call->interp, place_at(file_number, step, 0), true);
    if (scout_is_active())
        return scout_tests(tests);
    g_autofree char *text = tests->table ? g_strdup(call_word(call, 0)) : text_of(call, nullptr);
    selection_enter_test(text, tests->table != nullptr);
    evidence_begin_test();
    return tests->table && request_selects() ? call_with_rows(call, tests->table)
                                             : call_original(call);
}

static int on_test_proc(const Call *call)
{
    if (in_test || !selection_file())
        return call_original(call);
    Tests tests = {.call = call, .count = 1};
    Tcl_Obj **rows;
    if (GPOINTER_TO_UINT(call->data) == PROC_TABLE && call->count > 1 &&
        Tcl_ListObjGetElements(nullptr, call->words[1], &tests.count, &rows) == TCL_OK) {
        tests.table = Tcl_NewListObj(tests.count, rows);
        Tcl_IncrRefCount(tests.table);
    }
    if (request_selects() && request.pass != PASS_REHEARSE)
        drop_unwanted(&tests);
    in_test = true;
    step++;
    int code = request.pass == PASS_REHEARSE           ? rehearsal_tests(&tests)
               : request_selects() && tests.count == 0 ? call_ignore(call)
                                                       : run_tests(&tests);
    step++;
    in_test = false;
    if (tests.table)
        Tcl_DecrRefCount(tests.table);
    selection_enter_test(nullptr, false);
    if (rehearsal_is_pretending())
        rehearsal_begin_test();
    else if (scout_is_active())
        scout_reach(place_at(file_number, step, 0));
    else
        lead_reach(call->interp, place_at(file_number, step, 0), false);
    return code;
}

// Errors in a file that is left out are not this run's.
static int pretend_file(const Call *call)
{
    static const char script[] =
        "apply {{} {list [list set ::exit_status $::exit_status] {*}[lmap name"
        " [info vars ::dejagnu::error::list] {list set $name [set $name]}]}}";
    Tcl_Interp *interp = call->interp;
    if (Tcl_EvalEx(interp, script, -1, 0) != TCL_OK)
        return TCL_ERROR;
    Tcl_Obj *restorations = Tcl_GetObjResult(interp), **commands;
    Tcl_IncrRefCount(restorations);
    rehearsal_start_pretending();
    call_original(call);
    rehearsal_stop_pretending();
    results_skip(interp);
    int count = 0;
    Tcl_ListObjGetElements(nullptr, restorations, &count, &commands);
    for (int i = 0; i < count; i++)
        Tcl_EvalObjEx(interp, commands[i], 0);
    Tcl_DecrRefCount(restorations);
    return call_ignore(call);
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

static int walk_file(const Call *call, bool is_wanted)
{
    if (!scout_is_active()) {
        bool is_local = shortcuts_check_host(call->interp);
        lead_enter_file(call->interp, file_number, is_local && is_wanted);
    }
    if (!scout_is_active() && !is_wanted)
        return pretend_file(call);
    if (scout_is_active() && (!is_wanted || !scout_enter_file(file_number)))
        return call_ignore(call);
    evidence_begin_test();
    int code = call_original(call);
    // The lead may have forked this scout from within the file.
    if (scout_is_active())
        scout_leave_file();
    else
        lead_leave_file();
    return code;
}

// DejaGnu's "runtest FILE" runs one .exp file.
static int on_runtest(const Call *call)
{
    if (selection_file() || call->count != 2)
        return call_original(call);
    if (!request.sources)
        find_sources(call->interp);
    file_number++;
    step = 0;
    int code = walk_file(call, selection_enter_file(call->interp, call_word(call, 1)));
    selection_leave_file();
    return code;
}

// Boards are set up and shut down by the lead alone.
static int on_cleanup_target(const Call *call)
{
    if (scout_is_active())
        scout_exit();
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
