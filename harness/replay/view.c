#include "replay/view.h"

#include "replay/record.h"

#include <string.h>
#include <unistd.h>

enum {
    LINK_LIMIT = 40
};

// What is known of one path.
typedef struct {
    char *path;       // absolute, without links
    const char *name; // relative to the root; nullptr outside it
    FileState state;
    char *target; // of a link
    guint work;   // "state" was chosen during this piece of work
    bool stale;   // the view's copy may have changed since
    bool real;    // "state" is that of the real path
    bool present, dirty, kept_open;

    guint command; // the rest is about this command
    FileState seen;
    bool looked, read, written, renewed, is_output, is_temporary;
} Entry;

static struct {
    char *prefix, *root, *folder; // "folder" is "prefix" and then "root"
    GHashTable *entries;
    GPtrArray *dirty, *touched;
    Place place;
    guint work, command;
    char *const *argv; // nullptr while no command is watched
    bool spoiled, is_entered;
    const Guesser *guesser;
} view;

static void entry_free(gpointer data)
{
    Entry *entry = data;
    g_free(entry->path);
    g_free(entry->target);
    g_free(entry);
}

static gboolean is_not_outside(gpointer path, gpointer entry, gpointer)
{
    ((Entry *)entry)->present = false;
    return ((Entry *)entry)->name || g_str_has_prefix(view.root, path);
}

bool view_open(const char *folder, const char *root, const Guesser *guesser)
{
    view.guesser = guesser;
    if (!view.entries) {
        view.entries = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, entry_free);
        view.dirty = g_ptr_array_new();
        view.touched = g_ptr_array_new();
        view.root = g_strdup(root);
    }
    g_ptr_array_set_size(view.dirty, 0);
    g_hash_table_foreach_remove(view.entries, is_not_outside, nullptr);
    g_free(view.prefix);
    g_free(view.folder);
    view.prefix = g_strdup(folder);
    view.folder = g_strconcat(folder, root, nullptr);
    view.work++;
    return g_mkdir_with_parents(view.folder, 0777) == 0;
}

const char *view_folder(void)
{
    return view.folder;
}

// Returns what follows FOLDER in PATH, or nullptr if PATH is not FOLDER or below it.
static const char *below(const char *folder, const char *path)
{
    gsize length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0')
               ? path + length
               : nullptr;
}

const char *view_unmap(const char *path)
{
    const char *rest = view.prefix ? below(view.prefix, path) : nullptr;
    return rest ? rest : path;
}

void view_spoil(void)
{
    view.spoiled = true;
}

static const char *private_path(const Entry *entry, char buffer[PATH_MAX])
{
    if (g_snprintf(buffer, PATH_MAX, "%s%s", view.prefix, entry->path) >= PATH_MAX)
        view_spoil();
    return buffer;
}

static void set_state(Entry *entry, FileState state)
{
    entry->state = state;
    entry->work = view.work;
    entry->stale = false;
    g_clear_pointer(&entry->target, g_free);
    g_autoptr(GBytes) target = state.kind == STATE_LINK ? blob_read(state.contents) : nullptr;
    if (target)
        entry->target = g_strdup(g_bytes_get_data(target, nullptr));
}

static void recapture(Entry *entry)
{
    char path[PATH_MAX];
    if (entry->stale)
        set_state(entry, state_capture(private_path(entry, path), CAPTURE_CONTENTS));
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
        Entry *entry = view.dirty->pdata[i];
        entry->dirty = entry->kept_open = false;
        recapture(entry);
        view.guesser->publish(entry->name, view.place, &entry->state);
    }
    if (view.dirty)
        g_ptr_array_set_size(view.dirty, 0);
}

static bool is_named_output(const Entry *entry)
{
    for (char *const *word = view.argv; word && word[0] && word[1]; word++) {
        if (strcmp(word[0], "-o") == 0 && strcmp(word[1], entry->name) == 0)
            return true;
    }
    return false;
}

static bool is_named_input(const Entry *entry)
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

static void choose_state(Entry *entry, Use use)
{
    // What is about to be replaced is not worth fetching.
    FileState state = {.kind = STATE_MISSING};
    bool real = false;
    if (!(use & USE_REPLACE) && (!is_named_output(entry) || (use & USE_READ))) {
        bool is_fixture = entry->real && entry->state.kind == STATE_FOLDER;
        real = is_fixture ||
               !view.guesser->find(entry->name, view.place, is_named_input(entry), &state);
        if (real)
            state = is_fixture ? entry->state : state_capture(entry->path, CAPTURE_UNLESS_SETTLED);
    }
    entry->present &= state_is_same(&state, &entry->state);
    entry->real = real;
    set_state(entry, state);
}

static Entry *entry_for(const char *path, Use use)
{
    Entry *entry = g_hash_table_lookup(view.entries, path);
    if (!entry) {
        entry = g_new0(Entry, 1);
        entry->path = g_strdup(path);
        const char *rest = below(view.root, entry->path);
        entry->name = rest && *rest ? rest + 1 : nullptr;
        // Whatever is cached here, the lead checks again.
        if (!entry->name)
            set_state(entry, state_capture(path, CAPTURE_UNLESS_SETTLED));
        entry->present = entry->name && entry->state.kind == STATE_MISSING;
        g_hash_table_insert(view.entries, entry->path, entry);
    }
    if (entry->name && entry->work != view.work)
        choose_state(entry, use);
    if (view.argv && entry->command != view.command) {
        recapture(entry);
        entry->command = view.command;
        entry->seen = entry->state;
        entry->looked = entry->read = entry->written = entry->renewed = false;
        entry->is_output = entry->is_temporary = false;
        g_ptr_array_add(view.touched, entry);
    }
    return entry;
}

// Puts ENTRY in the view. Beside the root, a link to the real thing stands for it.
static void bring(Entry *entry)
{
    if (entry->present || below(entry->path, view.root))
        return;
    char path[PATH_MAX];
    private_path(entry, path);
    entry->present = entry->name ? state_install(&entry->state, path, entry->path)
                                 : symlink(entry->path, path) == 0;
    if (!entry->present)
        view_spoil();
}

// Returns a changed entry's link target, or nullptr if it is not a link now.
static const char *link_target(Entry *entry)
{
    char path[PATH_MAX];
    if (entry->stale) {
        g_free(entry->target);
        entry->target = g_file_read_link(private_path(entry, path), nullptr);
    }
    return entry->target;
}

// A walk along a path, as the kernel would make it for the lead.
typedef struct {
    GString *at;  // "" for "/"
    Entry *entry; // what is there; nullptr for "/"
    bool inside;  // the scout's own walk is in the view
    bool astray;  // the scout's own walk has met something else than the lead's would
    bool broken;  // a folder on the way is missing
    guint links;
} Walk;

static bool is_special(const char *path)
{
    return below("/proc", path) || below("/dev", path) || below("/sys", path);
}

static void walk_path(Walk *walk, const char *path, Use use, bool is_last);

static void walk_name(Walk *walk, const char *name, gsize length, Use use, bool is_last)
{
    gsize folder_length = walk->at->len;
    g_string_append_len(g_string_append_c(walk->at, '/'), name, (gssize)length);
    if (is_special(walk->at->str) && !below("/dev/shm", walk->at->str) &&
        !below(walk->at->str, view.root)) {
        walk->astray |= walk->inside;
        walk->entry = nullptr;
        return;
    }
    Entry *entry = walk->entry = entry_for(walk->at->str, is_last ? use : 0);
    if (walk->inside) {
        bring(entry);
        if (!entry->name && !below(entry->path, view.root)) {
            walk->inside = false;
            walk->astray |= is_last && (use & USE_NO_FOLLOW);
        }
    } else if (entry->name) {
        // The path may yet have to be opened in the view.
        if (entry->state.kind == STATE_FOLDER)
            bring(entry);
        walk->astray |=
            entry->state.kind != STATE_FOLDER && (!entry->real || entry->state.kind == STATE_FILE);
    }
    const char *target = is_last && (use & USE_NO_FOLLOW) ? nullptr : link_target(entry);
    if (target && ++walk->links <= LINK_LIMIT) {
        entry->looked = entry->read = true;
        g_autofree char *copy = g_strdup(target);
        g_string_truncate(walk->at, folder_length);
        walk_path(walk, copy, use, is_last);
    } else if (!is_last && !entry->stale && entry->state.kind != STATE_FOLDER) {
        entry->looked = entry->read = walk->broken = true;
    }
}

static void walk_path(Walk *walk, const char *path, Use use, bool is_last)
{
    if (*path == '/') {
        walk->inside = view_unmap(path) != path;
        path = view_unmap(path);
        g_string_truncate(walk->at, 0);
    }
    while (!walk->broken && *(path += strspn(path, "/"))) {
        gsize length = strcspn(path, "/");
        if (length == 2 && g_str_has_prefix(path, "..")) {
            const char *slash = strrchr(walk->at->str, '/');
            walk->astray |= walk->inside && !slash;
            g_string_truncate(walk->at, slash ? (gsize)(slash - walk->at->str) : 0);
        }
        if (length > 2 || strspn(path, ".") < length)
            walk_name(walk, path, length, use, is_last && path[length] == '\0');
        else
            walk->entry = walk->at->len > 0 && !is_special(walk->at->str)
                              ? entry_for(walk->at->str, 0)
                              : nullptr;
        path += length;
    }
}

// A compiler's temporary files are the only ones outside the root that a scout may make.
static bool may_write_outside(Entry *entry)
{
    g_autofree char *folder = g_path_get_dirname(entry->path);
    entry->is_temporary |= view.argv && entry->state.kind == STATE_MISSING &&
                           (strcmp(folder, g_get_tmp_dir()) == 0 || strcmp(folder, "/tmp") == 0);
    return entry->is_temporary;
}

static void mark_dirty(Entry *entry)
{
    if (!entry->dirty)
        g_ptr_array_add(view.dirty, entry);
    entry->dirty = true;
}

static void note_use(Entry *entry, Use use)
{
    if (!entry->written) {
        entry->looked |= !(use & USE_REPLACE);
        entry->read |= (use & USE_READ) != 0;
        entry->is_output |= (use & USE_AS_OUTPUT) != 0;
    }
    // It was told that its output is missing, and the output is also its input.
    entry->read |= entry->looked && use == USE_READ;
    // What a folder lists is not among the facts, unless its time says that it is unchanged.
    if (view.argv && (use & (USE_READ | USE_WRITE)) && entry->state.kind == STATE_FOLDER) {
        if (entry->name || below(entry->path, view.root))
            view_spoil();
        entry->seen.kind = STATE_SETTLED;
    }
    if (!(use & (USE_WRITE | USE_REPLACE)) || !entry->name)
        return;
    bring(entry);
    // Renaming a new folder would move files that the facts have under their old names.
    char path[PATH_MAX];
    if (entry->written && (use & USE_RENEW) && (use & USE_READ) &&
        g_file_test(private_path(entry, path), G_FILE_TEST_IS_DIR))
        view_spoil();
    entry->is_output |= !entry->written && (use & USE_REPLACE) && is_named_output(entry);
    entry->written = entry->stale = true;
    entry->renewed |= (use & USE_RENEW) != 0;
    entry->kept_open |= (use & USE_KEEP_OPEN) != 0;
    entry->real = false;
    mark_dirty(entry);
}

void view_adopt(const char *name, const FileState *state)
{
    g_autofree char *path = g_build_filename(view.root, name, nullptr);
    Entry *entry = entry_for(path, USE_REPLACE);
    set_state(entry, *state);
    entry->present = entry->real = entry->kept_open = false;
    mark_dirty(entry);
}

bool view_is_empty(const char *name)
{
    g_autofree char *path = g_build_filename(view.root, name, nullptr);
    const Entry *entry = g_hash_table_lookup(view.entries, path);
    return entry && entry->work == view.work && !entry->stale && entry->state.kind == STATE_FILE &&
           entry->state.size == 0;
}

static Route route_special(const char *path, Use use)
{
    bool writes = (use & (USE_WRITE | USE_REPLACE)) != 0;
    if (strcmp(path, "/dev/null") == 0)
        return use & USE_RENEW ? ROUTE_FORBIDDEN : ROUTE_AS_GIVEN;
    // These can lead back to the view, or to a capture that is not the pipe that the test expects,
    // or tell of how a program on standby was started.
    if (below("/dev", path)
            ? !g_str_has_suffix(path, "random") && strcmp(path, "/dev") != 0
            : strstr(path, "/cwd") || strstr(path, "/fd") || strstr(path, "/root") ||
                  strstr(path, "/cmdline") || strstr(path, "/environ"))
        return ROUTE_FORBIDDEN;
    return writes ? ROUTE_FORBIDDEN : ROUTE_AS_GIVEN;
}

Route view_route(const char *path, Use use, char elsewhere[PATH_MAX])
{
    // Tcl reads each test's header. Nothing rests on that, so a link back to the root may be
    // missed.
    if (!view.argv && use == USE_READ && *path == '/' && !strstr(path, view.root) &&
        !strstr(path, ".."))
        return ROUTE_AS_GIVEN;
    g_autoptr(GString) at = g_string_new(view.root);
    Walk walk = {.at = at, .inside = true};
    walk_path(&walk, path, use, true);
    bool writes = (use & (USE_WRITE | USE_REPLACE)) != 0;
    Entry *entry = walk.entry;
    if (walk.links > LINK_LIMIT || (!entry && walk.astray))
        return ROUTE_FORBIDDEN;
    if (!entry)
        return route_special(at->str, use);
    if (entry->state.kind == STATE_DENIED && !entry->name && !walk.astray && !writes) {
        entry->looked = true;
        return ROUTE_AS_GIVEN;
    }
    if (walk.broken)
        return entry->state.kind == STATE_MISSING && !writes ? ROUTE_MISSING : ROUTE_FORBIDDEN;
    if (writes && !entry->name && !may_write_outside(entry))
        return ROUTE_FORBIDDEN;
    note_use(entry, use);
    bool ours = entry->name || strcmp(entry->path, view.root) == 0;
    if (!writes && !entry->stale && !entry->is_temporary && entry->state.kind == STATE_MISSING &&
        ours)
        return ROUTE_MISSING;
    if (!walk.astray && (walk.inside || !ours || (!writes && entry->state.kind != STATE_FOLDER)))
        return ROUTE_AS_GIVEN;
    if (ours) {
        bring(entry);
        private_path(entry, elsewhere);
    } else {
        g_strlcpy(elsewhere, entry->path, PATH_MAX);
    }
    return ROUTE_ELSEWHERE;
}

void view_enter(void)
{
    view.is_entered = true;
}

void view_leave(void)
{
    view.is_entered = false;
}

const char *view_path(const char *path, Use use, char buffer[PATH_MAX])
{
    if (!view.is_entered)
        return use & (USE_WRITE | USE_REPLACE) ? nullptr : path;
    Route route = view_route(path, use, buffer);
    if (route == ROUTE_FORBIDDEN)
        view_spoil();
    return route == ROUTE_AS_GIVEN ? path : route == ROUTE_ELSEWHERE ? buffer : nullptr;
}

void view_watch(char *const *argv)
{
    view.argv = argv;
    view.command++;
    view.spoiled = false;
}

static void add_facts(GByteArray *facts, Entry *entry)
{
    if (entry->is_temporary) {
        view.spoiled |= unlink(entry->path) == 0;
        return;
    }
    // A folder on the way to something else is vouched for by what was found in it.
    if (!entry->looked && !entry->written && !entry->name)
        return;
    const char *path = entry->name ? entry->name : entry->path;
    bool plain = entry->seen.kind != STATE_LINK && entry->seen.kind != STATE_FOLDER;
    bool overwritten =
        entry->written && plain && !entry->read && (entry->is_output || !entry->looked);
    record_add_fact(facts, overwritten ? FACT_OVERWROTE : FACT_SAW, path, &entry->seen);
    if (entry->written) {
        recapture(entry);
        view.spoiled |= entry->state.kind == STATE_UNKNOWN;
        bool inside =
            overwritten && !entry->renewed && !entry->is_output && entry->state.kind == STATE_FILE;
        record_add_fact(facts, inside ? FACT_LEFT_INSIDE : FACT_LEFT, path, &entry->state);
    }
}

GByteArray *view_take_facts(void)
{
    g_autoptr(GByteArray) facts = g_byte_array_new();
    for (guint i = 0; i < view.touched->len; i++)
        add_facts(facts, view.touched->pdata[i]);
    g_ptr_array_set_size(view.touched, 0);
    view.argv = nullptr;
    return view.spoiled ? nullptr : g_steal_pointer(&facts);
}
