#include "repair/update.h"

#include "repair/ledger.h"
#include "repair/patch.h"
#include "repair/settle.h"
#include "repair/store.h"

#include <string.h>

constexpr guint MAX_LINES_TO_REVIEW = 6; // that are listed for one file and reason

Update *update_new(const UpdateOptions *options)
{
    Update *update = g_new0(Update, 1);
    update->options = *options;
    g_mutex_init(&update->lock);
    update->files = ledger_new();
    update->refusals = g_ptr_array_new_with_free_func(g_free);
    update->refused = g_ptr_array_new_with_free_func(g_free);
    update->changes = g_ptr_array_new_with_free_func(g_free);
    update->reviews = g_ptr_array_new_with_free_func(g_free);
    return update;
}

void update_free(Update *update)
{
    g_tree_unref(update->files);
    g_ptr_array_unref(update->refusals);
    g_ptr_array_unref(update->refused);
    g_ptr_array_unref(update->changes);
    g_ptr_array_unref(update->reviews);
    g_mutex_clear(&update->lock);
    g_free(update);
}

void update_begin_round(Update *update, Round round)
{
    update->round = round;
    update->repeats |= round == ROUND_REPEAT;
}

void update_observe(Update *update, const Comparison *comparison, const char *who, const char *veto,
                    const char *const *machine_paths)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) text =
        comparison->text ? g_bytes_ref(comparison->text) : text_read(comparison->path, &error);
    bool empty = !text || g_bytes_get_size(text) == 0;
    bool missing = empty && !g_file_test(comparison->path, G_FILE_TEST_EXISTS);
    if (missing && update->options.record)
        g_clear_error(&error);
    if (!text)
        text = g_bytes_new(nullptr, 0);

    Observation seen = {*comparison, (char *)who, .machine_paths = (GStrv)machine_paths,
                        .round = update->round};
    seen.comparison.text = text;
    seen.matched = !error && !missing && comparison_verdict(&seen.comparison, &error) == MATCH_YES;
    seen.veto = seen.matched ? nullptr : (char *)veto;

    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    WatchedFile *file = ledger_find(update->files, comparison->path);
    ledger_note_text(file, text, missing);
    ledger_add(file, &seen);
    if (error)
        ledger_obstruct(file, nullptr, error->message);
}

void update_refuse_at(Update *update, const char *place, const char *who, const char *why)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    if (update->round != ROUND_SELECTED)
        return;
    g_ptr_array_add(update->refusals,
                    g_strdup_printf("%s%s%s: not recorded: %s", place ? place : "",
                                    place ? ": " : "", who, why));
    g_ptr_array_add(update->refused, g_strdup(who));
}

void update_refuse(Update *update, const char *path, const char *who, const char *why)
{
    update_refuse_at(update, nullptr, who, why);
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&update->lock);
    if (path && update->round != ROUND_OTHER_TARGETS)
        ledger_obstruct(ledger_find(update->files, path), who, why);
}

GStrv update_failing_paths(Update *update)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        const WatchedFile *file = g_tree_node_value(node);
        if (file->failing)
            g_strv_builder_add(paths, file->path);
    }
    return g_strv_builder_end(paths);
}

bool update_needs_repeat(Update *update)
{
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        WatchedFile *file = g_tree_node_value(node);
        if (file->failing && !file->obstacle && ledger_pair(file))
            return true;
    }
    return false;
}

static void list_for_review(Update *update, const Draft *draft, const char *shown, Remark remark,
                            const char *what)
{
    g_autoptr(GString) entry = g_string_new(nullptr);
    guint count = 0;
    for (guint i = 0; i < draft->remarks->len; i++) {
        if (!(draft->remarks->data[i] & remark))
            continue;
        guint line = MAX(MIN(i + 1, draft->origins->len), 1);
        if (count == 0)
            g_string_printf(entry, "%s:%u: %s", shown, line, what);
        else if (count < MAX_LINES_TO_REVIEW)
            g_string_append_printf(entry, "%s %u", count == 1 ? "; also at" : ",", line);
        count++;
    }
    if (count > MAX_LINES_TO_REVIEW)
        g_string_append_printf(entry, " and %u more", count - MAX_LINES_TO_REVIEW);
    if (count > 0)
        g_ptr_array_add(update->reviews, g_strdup(entry->str));
}

static void note_change(Update *update, WatchedFile *file, const Draft *draft, const char *shown)
{
    g_autofree char *summary = patch_summary(file->missing ? nullptr : file->text, draft);
    const char *verb = update->options.dry_run ? "would update" : "updated";
    g_ptr_array_add(update->changes, g_strdup_printf("%s %s: %s", verb, shown, summary));
    list_for_review(update, draft, shown, REMARK_REMOVED, "a line was removed or replaced");
    list_for_review(update, draft, shown, REMARK_MOVED, "a skip's target has moved");
    list_for_review(update, draft, shown, REMARK_ALTERNATIVE, "an alternative changed");
    list_for_review(update, draft, shown, REMARK_WORD, "a word changed");
    list_for_review(update, draft, shown, REMARK_CLASS, "a wildcard no longer fits");
    list_for_review(update, draft, shown, REMARK_VARIES, "a new value differs from run to run");
    list_for_review(update, draft, shown, REMARK_VAGUE,
                    "a new line is all wildcards, like its neighbour");
    const char *outsider = settle_find_outsider(file, draft);
    if (outsider)
        g_ptr_array_add(update->reviews,
                        g_strdup_printf("%s: '%s' failed before, and still does", shown, outsider));
}

static bool write_file(const Update *update, const WatchedFile *file, const Draft *draft,
                       FILE *patch, GError **error)
{
    GBytes *old = file->missing ? nullptr : file->text;
    if (!update->options.dry_run)
        return store_replace(file->path, old, draft->text, error);
    g_autoptr(GString) text = g_string_new(nullptr);
    g_autofree char *name = store_patch_name(file->path);
    patch_append(text, name, old, draft);
    fwrite(text->str, 1, text->len, patch);
    return true;
}

static void update_file(Update *update, WatchedFile *file, FILE *patch)
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *shown = store_shown_path(file->path);
    g_autoptr(Draft) draft = draft_new(file->text);
    if (settle_file(update, file, draft, &error) &&
        write_file(update, file, draft, patch, &error)) {
        note_change(update, file, draft, shown);
        return;
    }
    guint line = draft->blamed ? draft->blamed : settle_first_mismatch(file);
    g_ptr_array_add(update->refusals,
                    g_strdup_printf("%s:%u: not updated: %s", shown, line, error->message));
}

guint update_apply(Update *update, FILE *patch)
{
    guint before = update->changes->len;
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        WatchedFile *file = g_tree_node_value(node);
        if (file->failing)
            update_file(update, file, patch);
    }
    g_tree_remove_all(update->files);
    g_ptr_array_sort(update->refusals, text_compare_pointers);
    return update->changes->len - before;
}

static void print_lines(const GPtrArray *lines, const char *indent, FILE *stream)
{
    char *const *all = (char *const *)lines->pdata;
    for (guint i = 0; i < lines->len; i++) {
        if (i == 0 || strcmp(all[i], all[i - 1]) != 0)
            fprintf(stream, "%s%s\n", indent, all[i]);
    }
}

bool update_summarize(const Update *update, FILE *stream)
{
    print_lines(update->refusals, "", stream);
    print_lines(update->changes, "", stream);
    if (update->changes->len == 0)
        fputs("no expectation changed\n", stream);
    if (update->reviews->len > 0)
        fputs("Review these:\n", stream);
    print_lines(update->reviews, "  ", stream);
    return update->refusals->len == 0;
}
