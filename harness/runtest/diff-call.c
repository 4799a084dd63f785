#include "runtest/diff-call.h"

#include "match/text.h"

#include <string.h>

void diff_call_clear(DiffCall *diff)
{
    g_free(diff->output_path);
    g_free(diff->path);
    g_strfreev(diff->renames);
    g_clear_pointer(&diff->comparison.text, g_bytes_unref);
    g_clear_pointer(&diff->comparison.output, g_bytes_unref);
}

bool diff_call_parse(DiffCall *diff, const Call *call)
{
    int count = 0;
    Tcl_Obj **renames = nullptr;
    if (call->count < 3 || call->count > 4 ||
        (call->count == 4 &&
         Tcl_ListObjGetElements(nullptr, call->words[3], &count, &renames) != TCL_OK) ||
        count % 2 != 0)
        return false;
    diff->call = call;
    diff->output_path = tcl_to_bytes(call->words[1]);
    diff->path = tcl_to_bytes(call->words[2]);
    diff->renames = g_new0(char *, (gsize)count + 1);
    for (int i = 0; i < count; i++)
        diff->renames[i] = tcl_to_bytes(renames[i]);
    diff->comparison.path = diff->path;
    diff->comparison.renames = count > 0 ? (const char *const *)diff->renames : nullptr;
    return true;
}

bool diff_call_read(DiffCall *diff)
{
    if (!diff->comparison.output)
        diff->comparison.output = text_read(diff->output_path, nullptr);
    if (!diff->comparison.text)
        diff->comparison.text = text_read(diff->path, nullptr);
    return diff->comparison.output && diff->comparison.text;
}

static bool is_ascii(Span text)
{
    guchar bits = 0;
    for (gsize i = 0; i < text.length; i++)
        bits |= (guchar)text.bytes[i];
    return bits < 0x80;
}

// Tcl reads a BOM as text and may decode UTF-8.
MatchVerdict diff_call_judge(const DiffCall *diff)
{
    if (!diff->comparison.output || !diff->comparison.text)
        return MATCH_ERROR;
    Span text = span_of_bytes(diff->comparison.text);
    if (span_without_bom(text).length != text.length ||
        (strcmp(Tcl_GetEncodingName(nullptr), "iso8859-1") != 0 &&
         !(is_ascii(text) && is_ascii(span_of_bytes(diff->comparison.output)))))
        return MATCH_ERROR;
    g_autoptr(GError) error = nullptr;
    return comparison_verdict(&diff->comparison, &error);
}

GString *diff_call_key(const DiffCall *diff)
{
    const Call *call = diff->call;
    GString *key = g_string_new(Tcl_GetEncodingName(nullptr));
    for (int i = 1; i < call->count; i++)
        g_string_append(g_string_append_c(key, '\0'), call_word(call, i));
    return key;
}
