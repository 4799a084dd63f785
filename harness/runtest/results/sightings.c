#include "runtest/results/sightings.h"

#include "match/header.h"
#include "match/message.h"
#include "repair/journal.h"
#include "repair/store.h"
#include "replay/state.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/select/selection.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_REASON = 200;

typedef struct {
    Comparison comparison;
    char *key; // nullptr for a match
    const char *veto;
} Pending;

static struct {
    Round round;
    const char *journal;
    Tcl_Interp *interp;
    Update *update;
    GSList *pending; // latest first
    TestHeader test;
    char *test_key; // of the test that opened that file
} pass;

void sightings_plan(Round round, const char *journal)
{
    pass.round = round;
    pass.journal = journal;
}

void sightings_begin(Tcl_Interp *interp)
{
    pass.interp = interp;
    pass.update = update_new(&(UpdateOptions){.record = request.record});
}

static char *join_directives(GBytes *text, ComparisonKind kind)
{
    g_autoptr(GArray) parts = message_parts(span_of_bytes(text), kind);
    return g_string_free(message_join(parts), false);
}

static void leave_test(void)
{
    g_free(pass.test.path);
    g_bytes_unref(pass.test.text);
    g_free(pass.test.error);
    g_free(pass.test.warning);
    pass.test = (TestHeader){};
    g_clear_pointer(&pass.test_key, g_free);
}

void sightings_enter_test(const char *path)
{
    leave_test();
    GBytes *text = selection_file() ? text_read(path, nullptr) : nullptr;
    if (!text)
        return;
    pass.test = (TestHeader){g_strdup(path), text, join_directives(text, COMPARISON_ERROR),
                             join_directives(text, COMPARISON_WARNING)};
    pass.test_key = g_strdup(selection_test_key());
}

const TestHeader *sightings_test(void)
{
    if (pass.test.text && (!selection_file() || strcmp(pass.test_key, selection_test_key()) != 0))
        leave_test();
    return &pass.test;
}

static void pending_free(gpointer data)
{
    Pending *item = data;
    g_free((char *)item->comparison.path);
    g_free((char *)item->comparison.message);
    g_strfreev((char **)item->comparison.renames);
    g_bytes_unref(item->comparison.text);
    g_bytes_unref(item->comparison.output);
    g_free(item->key);
    g_free(item);
}

static char *key_of(const Comparison *comparison)
{
    g_autofree char *path = g_compute_checksum_for_string(G_CHECKSUM_SHA1, comparison->path, -1);
    g_autofree char *output = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, comparison->output);
    return g_strconcat(path, output, nullptr);
}

bool sightings_wants(bool differs)
{
    return differs || request.pass == PASS_REPAIR || request.save_outputs;
}

// A .d file's messages are those of all its steps, so the assembler's could pass for the linker's.
static bool has_stopped_at_assembler(void)
{
    const TestHeader *test = sightings_test();
    g_autoptr(GArray) header = test->text ? header_parse(test->path, test->text, nullptr) : nullptr;
    bool goes_on = false;
    for (guint i = 0; header && i < header->len; i++) {
        const char *name = g_array_index(header, HeaderLine, i).name;
        goes_on |= strcmp(name, "ld") == 0 || strcmp(name, "PROG") == 0;
    }
    g_autofree char *commands = goes_on ? evidence_commands() : nullptr;
    const char *last = commands ? strrchr(g_strchomp(commands), '\n') : nullptr;
    g_autofree char *assembler = g_strconcat(tcl_global(pass.interp, "AS"), " ", nullptr);
    return last && assembler[1] && g_str_has_prefix(last + 1, assembler);
}

bool sightings_add(const Comparison *comparison, bool differs)
{
    g_autofree char *key = differs ? key_of(comparison) : nullptr;
    if (!sightings_wants(differs) ||
        (key && request.pass == PASS_REPAIR && notes_have(NOTE_TOLERATED, key)))
        return false;
    Pending *item = g_new(Pending, 1);
    *item = (Pending){
        {comparison->kind, g_strdup(comparison->path), g_bytes_ref(comparison->text),
         g_bytes_ref(comparison->output), g_strdup(comparison->message),
         (const char *const *)g_strdupv((char **)comparison->renames), comparison->line},
        g_steal_pointer(&key),
        differs && has_stopped_at_assembler() ? "a step failed before the tool under test ran"
                                              : nullptr};
    pass.pending = g_slist_prepend(pass.pending, item);
    return differs && request.pass == PASS_REPAIR;
}

static char *name_test(const char *name)
{
    return request.save_outputs
               ? g_strdup_printf("%s on %s", name, tcl_global(pass.interp, "target_triplet"))
               : g_strdup(name);
}

// The mismatches of the first pass count as a second run of those in the next.
static void observe(const Comparison *comparison, bool differs, const char *name, const char *veto)
{
    struct stat status;
    if (!veto && differs && stat(comparison->path, &status) == 0 && !state_is_settled(&status))
        veto = "the file was written during the run";
    g_autofree char *tree = g_path_get_dirname(request.root);
    const char *const machine_paths[] = {request.root, request.sources, tree[1] ? tree : nullptr,
                                         nullptr};
    g_autofree char *who = name_test(name);
    update_begin_round(pass.update,
                       request.pass == PASS_FIND && differs ? ROUND_REPEAT : pass.round);
    update_observe(pass.update, comparison, who, veto, machine_paths);
}

bool sightings_add_alone(const Comparison *comparison, bool differs, const char *who)
{
    if (sightings_wants(differs) && selection_is_shown())
        observe(comparison, differs, who, evidence_crash());
    return differs && request.pass == PASS_REPAIR;
}

// Returns "FILE:LINE" of the running test: its own file, or else its name or call in the .exp file.
static char *locate_test(const char *name)
{
    static const char script[] = "apply {{} {for {set i [info frame]} {$i > 0} {incr i -1} {"
                                 "  set frame [info frame $i];"
                                 "  if {[dict exists $frame file] &&"
                                 "      [dict get $frame file] eq [file normalize [info script]]} {"
                                 "    return [dict get $frame line] } }; return 1}}";
    const char *path = sightings_test()->text ? pass.test.path : selection_file();
    g_autofree char *real_path = store_real_path(path ? path : "site.exp");
    g_autofree char *shown = store_shown_path(real_path);
    const char *dg_line = g_strrstr(name, ", line ");
    if (pass.test.text)
        return g_strdup_printf(
            "%s:%lu", shown,
            MAX(dg_line ? strtoul(dg_line + strlen(", line "), nullptr, 10) : 1, 1));
    g_autoptr(GBytes) text = text_read(real_path, nullptr);
    g_autofree char *quoted = g_strconcat("\"", name, "\"", nullptr);
    LineReader reader = line_reader(text ? span_of_bytes(text) : span_of_string(""));
    for (Span line; line_next(&reader, &line);) {
        if (span_contains(line, span_of_string(quoted)))
            return g_strdup_printf("%s:%u", shown, reader.number);
    }
    Tcl_InterpState state = Tcl_SaveInterpState(pass.interp, TCL_OK);
    bool found = Tcl_EvalEx(pass.interp, script, -1, 0) == TCL_OK;
    char *place = g_strconcat(shown, ":", found ? Tcl_GetStringResult(pass.interp) : "1", nullptr);
    Tcl_RestoreInterpState(pass.interp, state);
    return place;
}

static void refuse(const Result *result, const char *crash)
{
    g_autofree char *place = locate_test(result->name), *name = name_test(result->name);
    g_autofree char *detail = evidence_detail();
    g_autoptr(GString) why = g_string_new(nullptr);
    g_string_printf(why, "its %s does not come from a pattern file", outcome_name(result->outcome));
    if (detail && *g_strstrip(detail))
        g_string_append_printf(why, ": %.*s", MAX_REASON, g_strdelimit(detail, "\r\n", ' '));
    update_begin_round(pass.update, pass.round);
    update_refuse_at(pass.update, place, name, crash ? crash : why->str);
}

void sightings_settle(const Result *result, const char *crash)
{
    bool is_finding = request.pass == PASS_FIND, mismatched = false;
    bool failed = result->outcome == OUTCOME_FAIL || result->outcome == OUTCOME_UNRESOLVED;
    const char *veto = crash ? crash
                       : !is_finding && result->outcome != OUTCOME_PASS
                           ? "the test would not pass even if this file matched"
                           : nullptr;
    pass.pending = g_slist_reverse(pass.pending);
    for (const GSList *link = pass.pending; link; link = link->next) {
        const Pending *item = link->data;
        mismatched |= item->key != nullptr;
        if (is_finding && item->key && !failed)
            notes_add(NOTE_TOLERATED, item->key);
        else
            observe(&item->comparison, item->key != nullptr, result->name,
                    item->veto ? item->veto : veto);
    }
    g_slist_free_full(g_steal_pointer(&pass.pending), pending_free);
    if (outcome_is_unexpected(result->outcome) && is_finding)
        notes_add(NOTE_FAILURE, "");
    else if (outcome_is_unexpected(result->outcome) && !mismatched)
        refuse(result, crash);
}

bool sightings_save(GError **error)
{
    notes_add(NOTE_TARGET, tcl_global(pass.interp, "target_triplet"));
    return journal_save(pass.update, pass.journal, error);
}
