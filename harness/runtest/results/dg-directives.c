// dg.exp keeps each directive that applies in dg-test's variable "dg-messages", as a list of the
// line (":12:"), the kind, the regex and a comment. It then runs TOOL-dg-test, and takes from the
// output the lines that each directive matches.
#include "runtest/results/dg-directives.h"

#include "match/text.h"
#include "runtest/results/sightings.h"
#include "runtest/role.h"

#include <string.h>

enum {
    FIELD_LINE,
    FIELD_KIND,
    FIELD_REGEX,
    FIELD_COMMENT,
    FIELD_COUNT,
};

static GArray *source_lines; // of guint, by entry of dg-messages; 0 for another directive's

static Tcl_Obj *get_entries(Tcl_Interp *interp, int *count)
{
    Tcl_Obj *entries = Tcl_GetVar2Ex(interp, "dg-messages", nullptr, 0);
    if (!entries || Tcl_ListObjLength(nullptr, entries, count) != TCL_OK)
        *count = 0;
    return entries;
}

static int on_directive(const Call *call)
{
    int before = 0, after = 0, line = 0;
    get_entries(call->interp, &before);
    int code = call_original(call);
    get_entries(call->interp, &after);
    g_array_set_size(source_lines, (guint)before);
    if (after == before + 1 && call->count > 1 &&
        Tcl_GetIntFromObj(nullptr, call->words[1], &line) == TCL_OK)
        g_array_append_val(source_lines, line);
    return code;
}

typedef struct {
    char *path, *name;
    GBytes *text;
    GStrv lines; // of the output; those that a directive has taken are made empty
} Scan;

static void scan_clear(Scan *scan)
{
    g_free(scan->path);
    g_free(scan->name);
    g_bytes_unref(scan->text);
    g_strfreev(scan->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scan, scan_clear)

// Returns the message in LINE if it is about the entry's line, and of its kind if SAME_KIND.
static const char *message_in(const char *line, Tcl_Obj *const *fields, bool same_kind)
{
    const char *place = Tcl_GetString(fields[FIELD_LINE]);
    const char *found = strstr(line, place);
    if (!found || !same_kind)
        return found ? found + strlen(place) : nullptr;
    const char *label =
        strcmp(Tcl_GetString(fields[FIELD_KIND]), "ERROR") == 0 ? "error: " : "warning: ";
    found += strlen(place);
    found += strspn(found, " ");
    return *place && g_ascii_strncasecmp(found, label, strlen(label)) == 0 ? found : nullptr;
}

static bool show(const Scan *scan, guint index, Tcl_Obj *const *fields, const char *message,
                 bool differs)
{
    guint line = index < source_lines->len ? g_array_index(source_lines, guint, index) : 0;
    g_autofree char *wanted = tcl_to_bytes(fields[FIELD_REGEX]),
                    *comment = tcl_to_bytes(fields[FIELD_COMMENT]);
    // As dg.exp names the result.
    const char *number = Tcl_GetString(fields[FIELD_LINE]);
    number += strcspn(number, "0123456789");
    g_autofree char *who =
        g_strdup_printf("%s %s (test for %s, line %.*s)", scan->name, comment,
                        strstr(Tcl_GetString(fields[FIELD_KIND]), "ERROR") ? "errors" : "warnings",
                        (int)strspn(number, "0123456789"), number);
    g_autoptr(GBytes) output = g_bytes_new(message, strlen(message));
    const Comparison comparison = {COMPARISON_DG, scan->path, scan->text,
                                   output,        wanted,     .line = line};
    return line > 0 && sightings_add_alone(&comparison, differs, who);
}

// Takes the lines that the entry matches, and returns whether there were any.
static bool take_matches(const Scan *scan, guint index, Tcl_Obj *const *fields)
{
    Tcl_RegExp regex = Tcl_GetRegExpFromObj(nullptr, fields[FIELD_REGEX], TCL_REG_ADVANCED);
    bool found = false;
    for (char **line = scan->lines; regex && *line; line++) {
        const char *message = **line ? message_in(*line, fields, false) : nullptr;
        if (!message || Tcl_RegExpExec(nullptr, regex, message, message) != 1)
            continue;
        if (!found)
            show(scan, index, fields, message, false);
        found = true;
        **line = '\0';
    }
    return found || !regex;
}

// Gives the entry the first message left of its line and kind. Returns a regex that takes it, if
// the test is to be told that it matched, or else nullptr.
static Tcl_Obj *take_successor(const Scan *scan, guint index, Tcl_Obj *const *fields)
{
    g_autofree char *message = nullptr;
    for (char **line = scan->lines; *line; line++) {
        const char *found = message_in(*line, fields, true);
        if (found && !message)
            message = g_strdup(found);
        if (found && strcmp(found, message) == 0)
            **line = '\0';
    }
    if (!message || !show(scan, index, fields, message, true))
        return nullptr;
    g_autofree char *escaped = g_regex_escape_string(message, -1);
    return tcl_from_bytes(escaped, strlen(escaped));
}

// Returns the entries that the test is to go on with.
static Tcl_Obj *scan_entries(const Scan *scan, Tcl_Obj *entries)
{
    int count = 0, field_count = 0;
    Tcl_Obj **all = nullptr, **fields = nullptr;
    Tcl_ListObjGetElements(nullptr, entries, &count, &all);
    g_autofree bool *is_unmet = g_new0(bool, (gsize)count);
    for (int i = 0; i < count; i++) {
        if (Tcl_ListObjGetElements(nullptr, all[i], &field_count, &fields) != TCL_OK ||
            field_count != FIELD_COUNT)
            continue;
        const char *kind = Tcl_GetString(fields[FIELD_KIND]);
        is_unmet[i] = !take_matches(scan, (guint)i, fields) &&
                      (strcmp(kind, "ERROR") == 0 || strcmp(kind, "WARNING") == 0);
    }
    Tcl_Obj *excused = Tcl_NewObj();
    for (int i = 0; i < count; i++) {
        Tcl_Obj *entry = all[i], *regex = nullptr;
        if (is_unmet[i] &&
            Tcl_ListObjGetElements(nullptr, entry, &field_count, &fields) == TCL_OK &&
            (regex = take_successor(scan, (guint)i, fields))) {
            entry = Tcl_NewListObj(field_count, fields);
            Tcl_ListObjReplace(nullptr, entry, FIELD_REGEX, 1, 1, &regex);
        }
        Tcl_ListObjAppendElement(nullptr, excused, entry);
    }
    return excused;
}

// Its words are the source file, what to do and the flags. Its result begins with the messages.
static int on_tool_test(const Call *call)
{
    int code = call_original(call), count = 0;
    Tcl_Obj *output = nullptr, *entries = get_entries(call->interp, &count);
    if (code != TCL_OK || call->count < 2 || !role_current()->reports ||
        Tcl_ListObjIndex(nullptr, Tcl_GetObjResult(call->interp), 0, &output) != TCL_OK || !output)
        return code;
    g_auto(Scan) scan = {.path = tcl_to_bytes(call->words[1])};
    g_autofree char *messages = tcl_to_bytes(output);
    Tcl_Obj *name = Tcl_GetVar2Ex(call->interp, "name", nullptr, 0);
    scan.text = text_read(scan.path, nullptr);
    scan.name = tcl_to_bytes(name ? name : call->words[1]);
    scan.lines = g_strsplit_set(messages, "\r\n", -1);
    sightings_enter_test(scan.path);
    if (scan.text && count > 0)
        Tcl_SetVar2Ex(call->interp, "dg-messages", nullptr, scan_entries(&scan, entries), 0);
    g_array_set_size(source_lines, 0);
    return code;
}

void dg_directives_hook(Tcl_Interp *interp, const char *name)
{
    if (!source_lines)
        source_lines = g_array_new(false, true, sizeof(guint));
    if (strcmp(name, "dg-error") == 0 || strcmp(name, "dg-warning") == 0)
        hook_add(interp, name, on_directive, nullptr);
    else if (g_str_has_suffix(name, "-dg-test"))
        hook_add(interp, name, on_tool_test, nullptr);
}
