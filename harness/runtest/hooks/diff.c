#include "runtest/hooks/diff.h"

#include "match/comparison.h"
#include "match/text.h"
#include "repair/explain.h"
#include "runtest/ahead/lead.h"
#include "runtest/ahead/scout.h"
#include "runtest/hooks/procs.h"
#include "runtest/hooks/shortcuts.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/results/repairs.h"
#include "runtest/results/results.h"
#include "runtest/select/rehearsal.h"

#include <string.h>

// Of upstream's body.
static const char known_checksum[] =
    "1bf2c45cd54aab2f13552231a28f55d2da24bcf66e337e0b331dd42463d3eb95";

typedef struct {
    char *output_path, *path;
    GStrv renames;
    Comparison comparison;
} Diff;

static void diff_clear(Diff *diff)
{
    g_free(diff->output_path);
    g_free(diff->path);
    g_strfreev(diff->renames);
    g_clear_pointer(&diff->comparison.text, g_bytes_unref);
    g_clear_pointer(&diff->comparison.output, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diff, diff_clear)

static bool diff_parse(Diff *diff, const Call *call)
{
    int count = 0;
    Tcl_Obj **renames = nullptr;
    if (call->count < 3 || call->count > 4 ||
        (call->count == 4 &&
         Tcl_ListObjGetElements(nullptr, call->words[3], &count, &renames) != TCL_OK) ||
        count % 2 != 0)
        return false;
    diff->output_path = tcl_to_bytes(call->words[1]);
    diff->path = tcl_to_bytes(call->words[2]);
    diff->renames = g_new0(char *, (gsize)count + 1);
    for (int i = 0; i < count; i++)
        diff->renames[i] = tcl_to_bytes(renames[i]);
    diff->comparison.path = diff->path;
    diff->comparison.renames = count > 0 ? (const char *const *)diff->renames : nullptr;
    return true;
}

static GBytes *read_file(const char *path)
{
    char buffer[PATH_MAX];
    path = scout_path(path, USE_READ, buffer);
    return path ? text_read(path, nullptr) : nullptr;
}

static bool diff_read(Diff *diff)
{
    if (!diff->comparison.output)
        diff->comparison.output = read_file(diff->output_path);
    if (!diff->comparison.text)
        diff->comparison.text = read_file(diff->path);
    return diff->comparison.output && diff->comparison.text;
}

static bool is_ascii(Span text)
{
    guchar bits = 0;
    for (gsize i = 0; i < text.length; i++)
        bits |= (guchar)text.bytes[i];
    return bits < 0x80;
}

// MATCH_ERROR leaves the verdict to Tcl, which reads a BOM as text and may decode UTF-8.
static MatchVerdict judge(Diff *diff)
{
    if (!diff_read(diff))
        return MATCH_ERROR;
    Span text = span_of_bytes(diff->comparison.text);
    if (span_without_bom(text).length != text.length ||
        (strcmp(Tcl_GetEncodingName(nullptr), "iso8859-1") != 0 &&
         !(is_ascii(text) && is_ascii(span_of_bytes(diff->comparison.output)))))
        return MATCH_ERROR;
    g_autoptr(GError) error = nullptr;
    return comparison_verdict(&diff->comparison, &error);
}

static GString *key_of(const Call *call)
{
    GString *key = g_string_new(Tcl_GetEncodingName(nullptr));
    for (int i = 1; i < call->count; i++)
        g_string_append(g_string_append_c(key, '\0'), call_word(call, i));
    return key;
}

static int diff_in_scout(const Call *call, Diff *diff)
{
    char *words[] = {diff->output_path, diff->path, nullptr};
    g_autoptr(GString) key = key_of(call);
    scout_watch(words);
    MatchVerdict verdict = judge(diff);
    const ProcessResult result = {.end = PROCESS_EXITED, .code = (int)verdict};
    scout_offer(key, &result);
    if (verdict == MATCH_ERROR)
        return call_original(call);
    return call_return(call, Tcl_NewIntObj(verdict == MATCH_NO && request.pass != PASS_REPAIR));
}

static int on_regexp_diff(const Call *call)
{
    bool is_known = call->data != nullptr;
    g_auto(Diff) diff = {};
    if (!diff_parse(&diff, call))
        return call_original(call);
    if (rehearsal_is_pretending()) {
        rehearsal_note_name(diff.path);
        return call_return(call, Tcl_NewIntObj(0));
    }
    if (scout_is_active())
        return is_known ? diff_in_scout(call, &diff) : call_return(call, Tcl_NewIntObj(0));

    MatchVerdict verdict = MATCH_ERROR;
    if (is_known && shortcuts_verbosity(call->interp) < 3) {
        g_autoptr(GString) key = key_of(call);
        g_auto(ProcessResult) result = {};
        verdict = lead_replay(key, &result) ? (MatchVerdict)result.code : judge(&diff);
    }
    int differs = verdict == MATCH_NO;
    if (verdict == MATCH_ERROR) {
        int code = call_original(call);
        if (code != TCL_OK ||
            Tcl_GetBooleanFromObj(nullptr, Tcl_GetObjResult(call->interp), &differs) != TCL_OK)
            return code;
    }
    if ((differs || request.pass == PASS_REPAIR) && diff_read(&diff) &&
        repairs_note_comparison(&diff.comparison, differs))
        return call_return(call, Tcl_NewIntObj(0));
    g_autofree char *explanation =
        verdict == MATCH_NO && diff_read(&diff) && request.pass == PASS_FINAL
            ? explain_mismatch(&diff.comparison)
            : nullptr;
    if (explanation)
        results_log(call->interp, Tcl_ObjPrintf("regexp_diff match failure\n%s", explanation));
    else if (differs && diff_read(&diff) &&
             comparison_verdict(&diff.comparison, nullptr) == MATCH_NO)
        explanation = explain_mismatch(&diff.comparison);
    evidence_note_comparison(diff.path, explanation);
    return verdict == MATCH_ERROR ? TCL_OK : call_return(call, Tcl_NewIntObj(differs));
}

void diff_hook(Tcl_Interp *interp, const char *name, const char *body)
{
    if (strcmp(name, "regexp_diff") == 0)
        hook_add(interp, name, on_regexp_diff,
                 proc_has_checksum(body, known_checksum) ? known_checksum : nullptr);
}
