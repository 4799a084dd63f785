// 1. A command is shown an entry's "seen" state and nothing else, whatever the real path holds by
//    then: a missing file is answered as missing, a changing one is copied, and one that is read in
//    place is known by an inode and a change time that any write would alter.
// 2. Every path that a command uses, and every link and root folder on the way, becomes a fact.
//    What cannot be one spoils the record.
// 3. A state may be a guess, even a deliberately wrong one. The facts then fail, and that is all.
// 4. Only the private folder is ever written. The sandbox holds to that if this code does not.
#include "replay/view.h"

#include "replay/facts.h"
#include "replay/toolchain-programs.h"
#include "replay/trace.h"
#include "replay/view-entries.h"

#include <string.h>
#include <unistd.h>

// In the private folder, beside the copy of "/".
static const char temporaries[] = "/.dotd-temporaries";

static struct {
    char *prefix, *root, *folder; // "folder" is "prefix" and then "root"
    const Guesser *guesser;
    GHashTable *entries;
    GPtrArray *dirty, *touched;
    Place place;
    guint work, command;
    bool is_entered;

    char *const *argv; // nullptr while no command is watched
    gint64 start;      // by the clock of files
    RecordKind kind;
} view;

static void entry_free(gpointer data)
{
    ViewEntry *entry = data;
    g_free(entry->path);
    g_free(entry->target);
    g_free(entry);
}

static gboolean is_not_outside(gpointer path, gpointer entry, gpointer)
{
    ((ViewEntry *)entry)->present = false;
    return ((ViewEntry *)entry)->name || g_str_has_prefix(view.root, path);
}

bool view_open(const char *folder, const char *root, const Guesser *guesser)
{
    if (!view.entries) {
        view.entries = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, entry_free);
        view.dirty = g_ptr_array_new();
        view.touched = g_ptr_array_new();
    }
    g_free(view.root);
    g_free(view.prefix);
    g_free(view.folder);
    view.root = g_strdup(root);
    view.prefix = g_strdup(folder);
    view.folder = g_strconcat(folder, root, nullptr);
    view.guesser = guesser;
    view.work++;
    g_ptr_array_set_size(view.dirty, 0);
    g_hash_table_foreach_remove(view.entries, is_not_outside, nullptr);
    g_autofree char *for_temporaries = g_strconcat(folder, temporaries, nullptr);
    return g_mkdir_with_parents(view.folder, 0777) == 0 && mkdir(for_temporaries, 0700) == 0;
}

const char *view_folder(void)
{
    return view.folder;
}

const char *view_root(void)
{
    return view.root;
}

void view_enter(void)
{
    view.is_entered = true;
}

void view_leave(void)
{
    view.is_entered = false;
}

bool view_is_entered(void)
{
    return view.is_entered;
}

bool view_is_watching(void)
{
    return view.argv != nullptr;
}

const char *path_below(const char *folder, const char *path)
{
    gsize length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0')
               ? path + length
               : nullptr;
}

const char *view_unmap(const char *path)
{
    const char *rest = view.prefix ? path_below(view.prefix, path) : nullptr;
    const char *temporary = rest ? path_below(temporaries, rest) : nullptr;
    return temporary ? temporary : rest ? rest : path;
}

void view_spoil(RecordKind kind, const char *why)
{
    if (view.argv && view.kind == RECORD_SOUND)
        trace("void: %s: %s", view.argv[0], why);
    if (kind > view.kind)
        view.kind = kind;
}

bool view_is_spoiled(void)
{
    return view.kind != RECORD_SOUND;
}

const char *view_private_path(const ViewEntry *entry, char buffer[PATH_MAX])
{
    if (g_snprintf(buffer, PATH_MAX, "%s%s%s", view.prefix, entry->is_temporary ? temporaries : "",
                   entry->path) >= PATH_MAX)
        view_spoil(RECORD_VOID, "a path is too long");
    return buffer;
}

static void set_state(ViewEntry *entry, FileState state)
{
    entry->state = state;
    entry->work = view.work;
    entry->stale = false;
    g_clear_pointer(&entry->target, g_free);
    g_autoptr(GBytes) target = state.kind == STATE_LINK ? blob_read(state.contents) : nullptr;
    if (target)
        entry->target = g_strdup(g_bytes_get_data(target, nullptr));
    else if (!entry->name && S_ISLNK(state.mode))
        entry->target = g_file_read_link(entry->path, nullptr);
}

static void recapture(ViewEntry *entry)
{
    char path[PATH_MAX];
    if (entry->stale)
        set_state(entry, state_capture(view_private_path(entry, path), CAPTURE_CONTENTS));
    entry->stale = entry->kept_open;
}

void view_begin(Place place)
{
    view.place = place;
    view.work++;
}

void view_publish(void)
{
    for (guint i = 0; view.dirty && i < view.dirty->len; i++) {
        ViewEntry *entry = view.dirty->pdata[i];
        entry->dirty = entry->kept_open = false;
        recapture(entry);
        view.guesser->publish(entry->name, view.place, &entry->state);
    }
    if (view.dirty)
        g_ptr_array_set_size(view.dirty, 0);
}

static bool is_named_output(const ViewEntry *entry)
{
    for (char *const *word = view.argv; word && word[0] && word[1]; word++) {
        if (strcmp(word[0], "-o") == 0 && strcmp(word[1], entry->name) == 0)
            return true;
    }
    return false;
}

static bool is_named_input(const ViewEntry *entry)
{
    const char *base = strrchr(entry->path, '/') + 1;
    for (char *const *word = view.argv; word && *word; word++) {
        if (**word != '/' && g_str_has_suffix(*word, entry->name))
            return !is_named_output(entry);
        if (g_str_has_prefix(*word, "-l") && g_str_has_prefix(base, "lib") &&
            g_str_has_prefix(base + 3, *word + 2) && base[strlen(*word) + 1] == '.')
            return true;
    }
    return false;
}

static void choose_state(ViewEntry *entry, Use use)
{
    // What is about to be replaced is not worth fetching.
    FileState state = {.kind = STATE_MISSING};
    bool real = false;
    if (!(use & USE_REPLACE) && (!is_named_output(entry) || (use & USE_READ))) {
        // libtool links a program there on first use, and nothing changes it afterwards.
        Capture capture =
            strstr(entry->path, "/.libs/lt-") ? CAPTURE_IDENTITY : CAPTURE_UNLESS_SETTLED;
        bool is_fixture = entry->real && entry->state.kind == STATE_FOLDER;
        real = is_fixture ||
               !view.guesser->find(entry->name, view.place, is_named_input(entry), &state);
        if (real)
            state = is_fixture ? entry->state : state_capture(entry->path, capture);
    }
    entry->present &= state_is_same(&state, &entry->state);
    entry->real = real;
    set_state(entry, state);
}

static void capture_outside(ViewEntry *entry)
{
    set_state(entry, state_capture(entry->path, CAPTURE_IDENTITY));
}

// Tests leave these alone, and each program looks at dozens. The lead checks them all the same.
static bool is_systems(const char *path)
{
    return path_below("/usr", path) || path_below("/lib", path) || path_below("/etc", path);
}

ViewEntry *view_entry(const char *path, Use use)
{
    ViewEntry *entry = g_hash_table_lookup(view.entries, path);
    if (!entry) {
        entry = g_new0(ViewEntry, 1);
        entry->path = g_strdup(path);
        const char *rest = path_below(view.root, entry->path);
        entry->name = rest && *rest ? rest + 1 : nullptr;
        if (!entry->name)
            capture_outside(entry);
        entry->present = entry->name != nullptr;
        g_hash_table_insert(view.entries, entry->path, entry);
    }
    if (entry->name && entry->work != view.work)
        choose_state(entry, use);
    if (view.argv && entry->command != view.command) {
        if (!entry->name && entry->state.kind == STATE_UNKNOWN)
            capture_outside(entry);
        recapture(entry);
        entry->command = view.command;
        entry->seen = entry->state;
        entry->looked = entry->read = entry->written = entry->renewed = false;
        entry->is_output = entry->by_bfd = entry->is_temporary = false;
        g_ptr_array_add(view.touched, entry);
    }
    return entry;
}

void view_bring(ViewEntry *entry)
{
    if (entry->present || path_below(entry->path, view.root))
        return;
    char path[PATH_MAX];
    view_private_path(entry, path);
    entry->present = entry->name ? state_copy(&entry->state, path, entry->path)
                                 : symlink(entry->path, path) == 0;
    if (!entry->present)
        view_spoil(RECORD_VOID, entry->path);
}

const char *view_link_target(ViewEntry *entry)
{
    char path[PATH_MAX];
    if (entry->stale) {
        g_free(entry->target);
        entry->target = g_file_read_link(view_private_path(entry, path), nullptr);
    }
    return entry->target;
}

static void mark_dirty(ViewEntry *entry)
{
    if (!entry->dirty)
        g_ptr_array_add(view.dirty, entry);
    entry->dirty = true;
}

bool view_is_folder(const ViewEntry *entry)
{
    char path[PATH_MAX];
    struct stat status;
    return entry->stale
               ? lstat(view_private_path(entry, path), &status) == 0 && S_ISDIR(status.st_mode)
               : entry->state.kind == STATE_FOLDER;
}

// A view's files have other times than the real ones will, and its folders are other in most ways.
static void note_look(ViewEntry *entry, Use use, pid_t caller)
{
    bool is_copy =
        entry->stale || entry->state.kind == STATE_FILE || entry->state.kind == STATE_LINK;
    bool decides = !entry->written && !entry->read && entry->state.kind != STATE_FOLDER &&
                   entry->state.kind != STATE_SETTLED;
    bool shows_times = (use & USE_STAT) && is_copy;
    if ((use & USE_DETAILS) && (is_copy || entry->state.kind == STATE_FOLDER))
        view_spoil(RECORD_LOOKED_AT_TIMES, entry->path);
    if ((!decides && !shows_times) || (caller != 0 && process_is_of_toolchain(caller)))
        return;
    entry->read |= !entry->written;
    if (shows_times && !view_is_folder(entry))
        view_spoil(RECORD_LOOKED_AT_TIMES, entry->path);
}

static void note_change(ViewEntry *entry, Use use)
{
    view_bring(entry);
    if (!entry->written && entry->state.kind == STATE_SETTLED && !entry->state.is_ordinary)
        view_spoil(RECORD_VOID, "it changes a file with another owner or name");
    if ((use & USE_REPLACE) && !entry->is_output) {
        entry->by_bfd = use & USE_AS_OUTPUT;
        entry->is_output = entry->by_bfd || is_named_output(entry);
    }
    char path[PATH_MAX];
    struct stat status = {.st_mode = state_new_mode()};
    if ((use & USE_RENEW) && !entry->renewed) {
        if (entry->written && lstat(view_private_path(entry, path), &status) != 0)
            entry->read = true;
        entry->first_mode = status.st_mode;
    }
    entry->written = entry->stale = true;
    entry->renewed |= (use & USE_RENEW) != 0;
    entry->kept_open |= (use & USE_KEEP_OPEN) != 0;
    entry->real = false;
    mark_dirty(entry);
}

// What a folder holds is not among the facts, unless its time says that it is unchanged.
static void note_listing(ViewEntry *entry, bool is_ours)
{
    gint64 now = state_now();
    if (!is_ours && entry->seen.kind == STATE_FOLDER) {
        entry->seen = state_capture(entry->path, CAPTURE_IDENTITY);
        entry->seen.kind = STATE_SETTLED;
    }
    if (is_ours || entry->seen.changed >= now)
        view_spoil(RECORD_VOID, "it lists or changes a folder");
}

void view_note_use(ViewEntry *entry, Use use, pid_t caller)
{
    bool is_ours = entry->name || path_below(entry->path, view.root);
    if (view.argv && entry->name && !(use & (USE_READ | USE_REPLACE)))
        note_look(entry, use, caller);
    else if (view.argv && is_ours && !entry->name && (use & USE_DETAILS))
        view_spoil(RECORD_LOOKED_AT_TIMES, entry->path);
    // Only BFD opens its output so, and only after removing the old one.
    if (view.argv && (use & USE_AS_OUTPUT) && (caller == 0 || !process_is_of_toolchain(caller)))
        use &= (Use)~USE_AS_OUTPUT;
    if (!entry->written) {
        entry->looked |= !(use & USE_REPLACE);
        entry->read |= (use & USE_READ) != 0;
    }
    // A tool that finds its output among its inputs acts on the look that it took.
    entry->read |= entry->looked && use == USE_READ;
    if (view.argv && (use & (USE_READ | USE_CHANGES | USE_DETAILS)) && view_is_folder(entry))
        note_listing(entry, is_ours);
    if ((use & USE_CHANGES) && entry->name)
        note_change(entry, use);
}

void view_adopt(const char *name, const FileState *state)
{
    g_autofree char *path = g_build_filename(view.root, name, nullptr);
    ViewEntry *entry = view_entry(path, USE_REPLACE);
    set_state(entry, *state);
    entry->present = entry->real = entry->kept_open = false;
    mark_dirty(entry);
}

bool view_is_empty(const char *name)
{
    g_autofree char *path = g_build_filename(view.root, name, nullptr);
    const ViewEntry *entry = g_hash_table_lookup(view.entries, path);
    return entry && entry->work == view.work && !entry->stale && entry->state.kind == STATE_FILE &&
           entry->state.size == 0;
}

void view_watch(char *const *argv)
{
    g_assert(!view.argv && view.touched->len == 0);
    view.argv = argv;
    view.command++;
    view.start = state_now();
    view.kind = RECORD_SOUND;
}

bool view_is_true_so_far(void)
{
    for (guint i = 0; i < view.touched->len; i++) {
        const ViewEntry *entry = view.touched->pdata[i];
        if (entry->read && !state_holds(&entry->seen, entry->path))
            return false;
    }
    return true;
}

// Says what must be at a path that the command wrote. Call when it has been captured again.
static void add_precondition(GByteArray *facts, const ViewEntry *entry)
{
    const FileState *seen = &entry->seen;
    bool was_file = seen->kind == STATE_FILE || seen->kind == STATE_SETTLED;
    if (entry->read || (entry->looked && !entry->is_output) ||
        (!was_file && seen->kind != STATE_MISSING)) {
        facts_add(facts, FACT_SAW, entry->name, seen);
    } else if (was_file && !(entry->by_bfd && (seen->size > 0 || seen->mode == state_new_mode()))) {
        facts_add(facts, FACT_EMPTIED, entry->name, &(FileState){.mode = seen->mode});
    } else {
        // Writing into an old file would keep its mode.
        mode_t mode = entry->renewed ? entry->first_mode : entry->state.mode;
        facts_add(facts, entry->by_bfd ? FACT_RENEWED : FACT_OVERWROTE, entry->name,
                  &(FileState){.mode = mode});
    }
}

// Returns whether the command left a change at the path.
static bool add_written(GByteArray *facts, ViewEntry *entry)
{
    recapture(entry);
    if (entry->state.kind == STATE_UNKNOWN || entry->state.kind == STATE_DENIED)
        view_spoil(RECORD_VOID, entry->path);
    // Applying the file would give it a new time.
    bool is_untouched = entry->state.kind == STATE_FILE && entry->state.modified < view.start;
    if (is_untouched && entry->renewed)
        view_spoil(RECORD_LOOKED_AT_TIMES, entry->path);
    // So it is with a file that could not be made.
    entry->read |= is_untouched || (entry->state.kind == STATE_MISSING && !entry->renewed);
    add_precondition(facts, entry);
    return !is_untouched &&
           !(entry->state.kind == STATE_FOLDER && entry->seen.kind == STATE_FOLDER);
}

static void add_unwritten(GByteArray *facts, ViewEntry *entry)
{
    // A folder on the way to something else is vouched for by what was found in it.
    if (!entry->looked && !entry->name)
        return;
    facts_add(facts, FACT_SAW, entry->name ? entry->name : entry->path, &entry->seen);
    // The lead may have had a folder on the way elsewhere while the command read this in place.
    bool is_in_place = !entry->name || entry->seen.kind == STATE_SETTLED;
    if (is_in_place && !entry->is_temporary && !is_systems(entry->path) &&
        !state_holds(&entry->seen, entry->path)) {
        view_spoil(RECORD_VOID, entry->path);
        if (!entry->name)
            capture_outside(entry);
    }
}

// Folders come first, outer ones before inner ones, and files in the order of their times.
static int compare_changes(gconstpointer left_item, gconstpointer right_item)
{
    const ViewEntry *left = *(ViewEntry *const *)left_item,
                    *right = *(ViewEntry *const *)right_item;
    gint64 left_time = left->state.kind == STATE_FOLDER ? -1 : left->state.modified;
    gint64 right_time = right->state.kind == STATE_FOLDER ? -1 : right->state.modified;
    return (left_time > right_time) - (left_time < right_time);
}

bool view_take_facts(Record *record)
{
    GByteArray *facts = g_byte_array_new();
    g_autoptr(GPtrArray) changes = g_ptr_array_new();
    for (guint i = 0; i < view.touched->len; i++) {
        ViewEntry *entry = view.touched->pdata[i];
        char path[PATH_MAX];
        if (!entry->written)
            add_unwritten(facts, entry);
        else if (add_written(facts, entry))
            g_ptr_array_add(changes, entry);
        if (entry->is_temporary && unlink(view_private_path(entry, path)) == 0)
            view_spoil(RECORD_VOID, "it leaves a file outside the folder");
        if (entry->is_temporary)
            g_hash_table_remove(view.entries, entry->path);
    }
    g_ptr_array_sort(changes, compare_changes);
    for (guint i = 0; i < changes->len; i++) {
        const ViewEntry *entry = changes->pdata[i];
        facts_add(facts, FACT_LEFT, entry->name, &entry->state);
    }
    g_ptr_array_set_size(view.touched, 0);
    view.argv = nullptr;
    record->kind = view.kind;
    record->facts = g_byte_array_free_to_bytes(facts);
    return changes->len > 0;
}
