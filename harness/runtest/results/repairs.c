#include "runtest/results/repairs.h"

#include "repair/update.h"
#include "replay/state.h"
#include "runtest/notes.h"
#include "runtest/request.h"

#include <errno.h>

typedef struct {
    Comparison comparison;
    char *key; // nullptr for a match
} Pending;

static GSList *pending; // latest first
static Update *update;

static void pending_free(gpointer data)
{
    Pending *item = data;
    g_free((char *)item->comparison.path);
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

void repairs_hook_builtins(Tcl_Interp *)
{
}

void repairs_hook_proc(Tcl_Interp *, const char *, const char *)
{
}

bool repairs_excuse(DiffCall *diff, bool differs)
{
    if (!(request.pass == PASS_REPAIR || (request.pass == PASS_FIND && differs)) ||
        !diff_call_read(diff))
        return false;
    const Comparison *comparison = &diff->comparison;
    g_autofree char *key = differs ? key_of(comparison) : nullptr;
    if (key && request.pass == PASS_REPAIR && notes_have(NOTE_TOLERATED, key))
        return false;
    Pending *item = g_new(Pending, 1);
    *item = (Pending){{.path = g_strdup(comparison->path),
                       .text = g_bytes_ref(comparison->text),
                       .output = g_bytes_ref(comparison->output),
                       .renames = (const char *const *)g_strdupv((char **)comparison->renames)},
                      g_steal_pointer(&key)};
    pending = g_slist_prepend(pending, item);
    return differs && request.pass == PASS_REPAIR;
}

static void find(const Result *result)
{
    bool failed = result->outcome == OUTCOME_FAIL || result->outcome == OUTCOME_UNRESOLVED;
    if (outcome_is_unexpected(result->outcome))
        notes_add(NOTE_FAILURE, "");
    for (const GSList *link = pending; link && !failed; link = link->next) {
        const Pending *item = link->data;
        if (item->key)
            notes_add(NOTE_TOLERATED, item->key);
    }
}

static Update *the_update(void)
{
    if (!update)
        update = update_new(&(UpdateOptions){.dry_run = request.dry_run});
    return update;
}

static const char *veto_for(const Pending *item, const Result *result, const char *crash)
{
    struct stat status;
    if (!item->key || crash)
        return item->key ? crash : nullptr;
    if (result->outcome != OUTCOME_PASS)
        return "the test would not pass even if this file matched";
    if (stat(item->comparison.path, &status) != 0 || !state_is_settled(&status))
        return "the file was written during the run";
    return nullptr;
}

static void observe(const Result *result, const char *crash)
{
    g_autofree char *tree = g_path_get_dirname(request.root);
    const char *const machine_paths[] = {request.root, request.sources, tree[1] ? tree : nullptr,
                                         nullptr};
    bool mismatched = false;
    pending = g_slist_reverse(pending);
    for (const GSList *link = pending; link; link = link->next) {
        const Pending *item = link->data;
        mismatched |= item->key != nullptr;
        update_observe(the_update(), &item->comparison, result->name, veto_for(item, result, crash),
                       machine_paths);
    }
    if (!mismatched && outcome_is_unexpected(result->outcome)) {
        g_autofree char *why = g_strdup_printf("its %s does not come from a pattern file",
                                               outcome_name(result->outcome));
        update_refuse(the_update(), nullptr, result->name, crash ? crash : why);
    }
}

void repairs_note_result(const Result *result, const char *crash)
{
    if (request.pass == PASS_FIND)
        find(result);
    else
        observe(result, crash);
    g_slist_free_full(g_steal_pointer(&pending), pending_free);
}

static char *account_path(void)
{
    return g_build_filename(request.scratch, "account", nullptr);
}

bool repairs_finish(Tcl_Interp *interp, int patch_fd, GError **error)
{
    g_autofree char *path = account_path();
    FILE *patch = fdopen(patch_fd, "w"), *account = patch ? fopen(path, "we") : nullptr;
    if (account) {
        guint changed = update_apply(the_update(), patch);
        update_summarize(the_update(), account);
        if (changed > 0)
            fprintf(account, "The new patterns were checked on %s only; others may share them.\n",
                    tcl_global(interp, "target_triplet"));
    }
    if (account && fclose(account) == 0 && fflush(patch) == 0)
        return true;
    g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno),
                "cannot report the update: %s", g_strerror(errno));
    return false;
}

void repairs_print_account(void)
{
    g_autofree char *path = account_path(), *text = nullptr;
    fputs(g_file_get_contents(path, &text, nullptr, nullptr)
              ? text
              : "No test fails: nothing to update.\n",
          stdout);
}
