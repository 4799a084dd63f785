#include "runtest/results/repairs.h"

#include "match/header.h"
#include "match/message.h"
#include "runtest/request.h"
#include "runtest/results/dg-directives.h"
#include "runtest/results/sightings.h"
#include "runtest/role.h"

#include <string.h>

static bool is_watching(void)
{
    return (request.pass == PASS_FIND || request.pass == PASS_REPAIR) && role_current()->reports;
}

// A rehearsed test that expects an error gets none, and never comes to compare its file.
static void note_files_in_header(const char *path)
{
    g_autoptr(GBytes) text = text_read(path, nullptr);
    Role *role = role_current();
    LineReader reader = line_reader(text ? span_of_bytes(text) : span_of_string(""));
    g_autoptr(GString) header = g_string_new(nullptr);
    for (Span line; header_next(&reader, &line);)
        span_append(g_string_append_c(header, '\n'), line);
    if (role->note_header)
        role->note_header(role, header->str);
}

// Whichever proc runs a .d file begins by opening it.
static int on_open(const Call *call)
{
    if (g_str_has_suffix(call_word(call, 1), ".d") && !strpbrk(call_word(call, 2), "waW+")) {
        g_autofree char *path = tcl_to_bytes(call->words[1]);
        if (request.pass == PASS_REHEARSE)
            note_files_in_header(path);
        else if (is_watching())
            sightings_enter_test(path);
    }
    return call_original(call);
}

// Returns true if REGEX is the running test's "#error:" or "#warning:", and is to be excused.
static bool excuse_message(Tcl_Obj *regex, Tcl_Obj *subject, bool differs)
{
    const TestHeader *test = sightings_test();
    for (ComparisonKind kind = COMPARISON_ERROR; test->text && kind <= COMPARISON_WARNING; kind++) {
        const char *own = kind == COMPARISON_ERROR ? test->error : test->warning;
        g_autofree char *message = *own ? tcl_to_bytes(regex) : nullptr;
        if (!message || !g_str_has_prefix(message, own))
            continue;
        char *printed = tcl_to_bytes(subject);
        g_autoptr(GBytes) output = g_bytes_new_take(printed, strlen(printed));
        return sightings_add(
            &(Comparison){kind, test->path, test->text, output, .message = message}, differs);
    }
    return false;
}

static int on_regexp(const Call *call)
{
    int code = call_original(call), matched = 0;
    bool is_plain = call->count == 3 || (call->count == 4 && strcmp(call_word(call, 1), "--") == 0);
    if (code != TCL_OK || !is_plain || !is_watching() ||
        Tcl_GetBooleanFromObj(nullptr, Tcl_GetObjResult(call->interp), &matched) != TCL_OK)
        return code;
    Tcl_Obj *const *last = call->words + call->count - 1;
    return excuse_message(last[-1], *last, !matched) ? call_return(call, Tcl_NewIntObj(1)) : code;
}

void repairs_hook_builtins(Tcl_Interp *interp)
{
    if (request.pass == PASS_FINAL)
        return;
    hook_add(interp, "open", on_open, nullptr);
    if (request.pass == PASS_REHEARSE)
        return;
    sightings_begin(interp);
    // Tcl compiles calls of its own "regexp" into byte code, which no hook would see. A command
    // that is made anew has no compiler.
    Tcl_CmdInfo regexp;
    if (Tcl_GetCommandInfo(interp, "regexp", &regexp))
        Tcl_CreateObjCommand(interp, "regexp", regexp.objProc, regexp.objClientData, nullptr);
    hook_add(interp, "regexp", on_regexp, nullptr);
}

// For --record: the proc would call a missing pattern file an error.
static int on_regexp_diff(const Call *call)
{
    g_auto(DiffCall) diff = {};
    if (!is_watching() || !diff_call_parse(&diff, call) ||
        g_file_test(diff.path, G_FILE_TEST_EXISTS))
        return call_original(call);
    diff.comparison.text = g_bytes_new(nullptr, 0);
    return repairs_excuse(&diff, true) ? call_return(call, Tcl_NewIntObj(0)) : call_original(call);
}

void repairs_hook_proc(Tcl_Interp *interp, const char *name, const char *)
{
    if (request.pass != PASS_FIND && request.pass != PASS_REPAIR)
        return;
    if (request.record && strcmp(name, "regexp_diff") == 0)
        hook_add(interp, name, on_regexp_diff, nullptr);
    dg_directives_hook(interp, name);
}

bool repairs_excuse(DiffCall *diff, bool differs)
{
    return is_watching() && sightings_wants(differs) && diff_call_read(diff) &&
           sightings_add(&diff->comparison, differs);
}

void repairs_note_result(const Result *result, const char *crash)
{
    if (request.pass == PASS_FIND || request.pass == PASS_REPAIR)
        sightings_settle(result, crash);
}

bool repairs_finish(GError **error)
{
    return sightings_save(error);
}
