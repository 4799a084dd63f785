#include "runtest/select/selection.h"

#include "report/failed.h"
#include "runtest/dejagnu.h"
#include "runtest/notes.h"
#include "runtest/request.h"

#include <string.h>

static struct {
    FailedTests *failed;
    char *target, *file;
    const char *file_key; // the end of "file", the same on every machine
    char *text, *test_key;
    bool is_table;
} now;

static char *key_of(const char *text)
{
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    return g_strconcat(now.file_key, " ", checksum, nullptr);
}

bool selection_is_in_shard(void)
{
    return shard_has(request.shard, now.file_key);
}

// A shard runs its own files whole, whatever the rehearsal saw of them.
static bool is_whole_file_shown(void)
{
    return !request.filters && !request.failed && selection_is_in_shard();
}

bool selection_enter_file(Tcl_Interp *interp, const char *path)
{
    if (!now.failed)
        now.failed = failed_tests_load(tcl_global(interp, "tool"));
    g_free(now.target);
    now.target = g_strdup(tcl_global(interp, "current_target_name"));
    now.file = g_strdup(path);
    const char *sources = tcl_global(interp, "srcdir");
    now.file_key = now.file + (g_str_has_prefix(path, sources) ? strlen(sources) : 0);
    now.file_key += strspn(now.file_key, "/");
    selection_enter_test(nullptr, false);
    return request.pass != PASS_REHEARSE &&
           (is_whole_file_shown() || notes_have(NOTE_FILE, now.file_key));
}

void selection_leave_file(void)
{
    g_clear_pointer(&now.file, g_free);
}

const char *selection_file(void)
{
    return now.file;
}

static bool is_wanted(const char *text)
{
    if (is_whole_file_shown())
        return true;
    g_autofree char *key = key_of(text);
    return notes_have(NOTE_SHOWN, key) || notes_have(NOTE_NEEDED, key);
}

bool selection_narrow(TestCall *tests)
{
    if (!request_selects())
        return true;
    for (int i = tests->count; i-- > 0;) {
        g_autofree char *text = test_call_text(tests, i);
        if (is_wanted(text))
            continue;
        if (tests->table)
            Tcl_ListObjReplace(nullptr, tests->table, i, 1, 0, nullptr);
        tests->count--;
        if (i == 0)
            dejagnu_skip_result(tests->call->interp);
    }
    return tests->count > 0;
}

void selection_enter_test(const char *text, bool is_table)
{
    g_free(now.text);
    now.text = g_strdup(text ? text : "");
    now.is_table = is_table;
    g_clear_pointer(&now.test_key, g_free);
}

const char *selection_file_key(void)
{
    return now.file_key;
}

const char *selection_test_key(void)
{
    if (!now.test_key)
        now.test_key = key_of(now.text);
    return now.test_key;
}

bool selection_is_shown(void)
{
    if (!now.file || is_whole_file_shown())
        return true;
    // The tests that build a selected one's inputs are shown with it, by its shard.
    return selection_is_in_shard() &&
           (*now.text != '\0' || notes_have(NOTE_SHOWN, selection_test_key()));
}

// A table runs whole unless tests are being selected, so its own key would change.
static char *record_key(const char *name)
{
    return now.is_table ? g_strconcat(now.file_key, " ", name, nullptr)
                        : g_strdup(selection_test_key());
}

bool selection_failed_before(const char *name)
{
    g_autofree char *key = record_key(name);
    return failed_tests_has(now.failed, now.target, key);
}

void selection_note_result(const Result *result)
{
    if (!now.file)
        return;
    g_autofree char *key = record_key(result->name);
    failed_tests_note(now.failed, now.target, key, outcome_is_unexpected(result->outcome));
}

void selection_save_results(void)
{
    g_autoptr(GError) error = nullptr;
    if (now.failed && !request.is_trial && !failed_tests_save(now.failed, &error))
        complain("warning: --failed will not know of this run: %s", error->message);
}

bool selection_had_failures(void)
{
    return now.failed && failed_tests_count(now.failed) > 0;
}

bool selection_is_in_other_shards(void)
{
    return request.shard.count > 0 && notes_have(NOTE_SHOWN, "");
}
