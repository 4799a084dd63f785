#include "replay/route.h"

#include "replay/view-entries.h"
#include "replay/view.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr guint LINK_LIMIT = 40;

typedef struct {
    GString *at;      // "" for "/"
    ViewEntry *entry; // what is there; nullptr for "/" and the kernel's own files
    bool inside;      // the caller's own walk is in the view
    bool astray;      // the caller's own walk has met something else than the lead's would
    bool broken;      // a folder on the way is missing
    bool unsure;      // only the kernel knows where the rest leads
    guint links;
} Walk;

static bool is_kernels(const char *path)
{
    return (path_below("/proc", path) || path_below("/dev", path) || path_below("/sys", path)) &&
           !path_below("/dev/shm", path) && !path_below(path, view_root());
}

static void walk_path(Walk *walk, const char *path, Use use, bool is_last);

// A settled file is used in place, unless it is run or changed. It may be large, and is the only
// kind whose owner and times a command can be shown.
static bool stays_in_place(const ViewEntry *entry, Use use)
{
    return entry->state.kind == STATE_SETTLED && !entry->stale &&
           !(use & (USE_CHANGES | USE_IN_PLACE));
}

static void step_onto(Walk *walk, ViewEntry *entry, Use use, bool is_last)
{
    if (walk->inside && entry->name && is_last && stays_in_place(entry, use)) {
        walk->astray = true;
    } else if (walk->inside) {
        view_bring(entry);
        if (!entry->name && !path_below(entry->path, view_root())) {
            walk->inside = false;
            walk->astray |= is_last && (use & USE_NO_FOLLOW);
        }
    } else if (entry->name) {
        // The path may yet have to be opened in the view.
        if (entry->state.kind == STATE_FOLDER)
            view_bring(entry);
        walk->astray |= !entry->real || entry->state.kind == STATE_FILE;
    }
}

static void walk_name(Walk *walk, const char *name, gsize length, Use use, bool is_last)
{
    gsize folder_length = walk->at->len;
    g_string_append_len(g_string_append_c(walk->at, '/'), name, (gssize)length);
    if (is_kernels(walk->at->str)) {
        walk->astray |= walk->inside;
        walk->entry = nullptr;
        return;
    }
    ViewEntry *entry = walk->entry = view_entry(walk->at->str, is_last ? use : 0);
    step_onto(walk, entry, use, is_last);
    const char *target = is_last && (use & USE_NO_FOLLOW) ? nullptr : view_link_target(entry);
    if (target && ++walk->links <= LINK_LIMIT) {
        entry->looked = entry->read = true;
        g_autofree char *copy = g_strdup(target);
        g_string_truncate(walk->at, folder_length);
        walk_path(walk, copy, use, is_last);
    } else if (!is_last && !view_is_folder(entry)) {
        entry->looked = entry->read = walk->broken = true;
        walk->unsure = entry->stale || entry->is_temporary;
    }
}

static void walk_dots(Walk *walk, bool goes_up)
{
    if (goes_up) {
        // The folder that it leaves is not on the way to what it finds.
        if (walk->entry)
            walk->entry->looked = true;
        walk->unsure |= is_kernels(walk->at->str);
        const char *slash = strrchr(walk->at->str, '/');
        walk->astray |= walk->inside && !slash;
        g_string_truncate(walk->at, slash ? (gsize)(slash - walk->at->str) : 0);
    }
    walk->entry =
        walk->at->len > 0 && !is_kernels(walk->at->str) ? view_entry(walk->at->str, 0) : nullptr;
}

static void walk_path(Walk *walk, const char *path, Use use, bool is_last)
{
    if (*path == '/') {
        walk->inside = view_unmap(path) != path;
        path = view_unmap(path);
        g_string_truncate(walk->at, 0);
        walk->entry = nullptr;
    }
    while (!walk->broken && *(path += strspn(path, "/"))) {
        gsize length = strcspn(path, "/");
        if (length > 2 || strspn(path, ".") < length)
            walk_name(walk, path, length, use, is_last && path[length] == '\0');
        else
            walk_dots(walk, length == 2);
        path += length;
    }
}

// The kernel's own files tell of the process or of the moment, or lead back to a descriptor. These
// few are the same for the lead, or differ between any two runs.
static Route route_kernels(const char *path, Use use)
{
    static const char *const readable[] = {"",
                                           "/dev",
                                           "/dev/null",
                                           "/dev/zero",
                                           "/dev/random",
                                           "/dev/urandom",
                                           "/proc",
                                           "/proc/self",
                                           "/proc/self/exe",
                                           "/proc/self/maps",
                                           "/proc/filesystems",
                                           "/proc/mounts",
                                           "/proc/cpuinfo",
                                           "/proc/meminfo",
                                           "/proc/stat",
                                           "/proc/sys/vm/*",
                                           "/proc/sys/kernel/*",
                                           "/sys/fs/selinux*",
                                           "/sys/devices/system/cpu*",
                                           "/sys/kernel/mm/*",
                                           "/proc/[0-9]*/comm"};
    // These differ, but reading them does no harm, and lets the scout go on with a good guess.
    static const char *const telling[] = {"/proc/*/stat*",     "/proc/*/limits",  "/proc/*/cgroup",
                                          "/proc/*/mountinfo", "/proc/*/cmdline", "/proc/*/environ",
                                          "/proc/uptime",      "/proc/loadavg"};
    if (use & USE_CHANGES)
        return strcmp(path, "/dev/null") == 0 && !(use & USE_RENEW) ? ROUTE_AS_GIVEN
                                                                    : ROUTE_FORBIDDEN;
    for (gsize i = 0; i < G_N_ELEMENTS(readable); i++) {
        // Of the first two, the listings are not facts.
        if (fnmatch(readable[i], path, 0) == 0 && !(i < 2 && (use & USE_READ)))
            return ROUTE_AS_GIVEN;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(telling); i++) {
        if (fnmatch(telling[i], path, FNM_PATHNAME) == 0) {
            view_spoil(RECORD_VOID, path);
            return ROUTE_AS_GIVEN;
        }
    }
    return ROUTE_FORBIDDEN;
}

// A compiler's temporary files are the only ones outside the root that a command may make. They
// are kept in the view too.
static Route route_temporary(ViewEntry *entry, Use use, char right_place[PATH_MAX])
{
    if (!entry->is_temporary) {
        g_autofree char *folder = g_path_get_dirname(entry->path);
        g_autofree char *chosen =
            realpath(g_getenv("TMPDIR") ? g_getenv("TMPDIR") : "/tmp", nullptr);
        if (!view_is_watching() || entry->state.kind != STATE_MISSING ||
            (g_strcmp0(folder, chosen) != 0 && strcmp(folder, "/tmp") != 0) ||
            access(folder, W_OK | X_OK) != 0)
            return ROUTE_FORBIDDEN;
        entry->is_temporary = entry->looked = true;
        g_autofree char *private_folder = g_path_get_dirname(view_private_path(entry, right_place));
        g_mkdir_with_parents(private_folder, 0700);
    }
    view_private_path(entry, right_place);
    // Only plain files: what is in a folder, or behind a link, would have no entry.
    const Use makes_name = USE_RENEW | USE_READ | USE_NO_FOLLOW;
    return (use & makes_name) == makes_name ? ROUTE_FORBIDDEN : ROUTE_ELSEWHERE;
}

static Route route_entry(const Walk *walk, Use use, pid_t caller, char right_place[PATH_MAX])
{
    ViewEntry *entry = walk->entry;
    bool writes = use & USE_CHANGES;
    if (!entry->name && (writes || entry->is_temporary))
        return route_temporary(entry, use, right_place);
    // A device or a pipe could change by being opened.
    if (entry->state.kind == STATE_UNKNOWN && !entry->stale)
        return ROUTE_FORBIDDEN;
    view_note_use(entry, use, caller);
    if (!entry->stale && entry->state.kind == STATE_MISSING)
        return ROUTE_MISSING;
    bool in_view =
        (entry->name || strcmp(entry->path, view_root()) == 0) && !stays_in_place(entry, use);
    bool is_right = !walk->astray &&
                    (walk->inside || !in_view || (!writes && entry->state.kind != STATE_FOLDER));
    if (in_view && !is_right)
        view_bring(entry);
    if (in_view)
        view_private_path(entry, right_place);
    else
        g_strlcpy(right_place, entry->path, PATH_MAX);
    return is_right ? ROUTE_AS_GIVEN : ROUTE_ELSEWHERE;
}

Route route_path(const char *path, Use use, pid_t caller, char right_place[PATH_MAX])
{
    g_autoptr(GString) at = g_string_new(view_root());
    Walk walk = {.at = at, .inside = true};
    walk_path(&walk, path, use, true);
    ViewEntry *entry = walk.entry;
    if (walk.links > LINK_LIMIT || walk.unsure || (!entry && walk.astray))
        return ROUTE_FORBIDDEN;
    if (!entry) {
        g_strlcpy(right_place, path, PATH_MAX);
        return route_kernels(at->str, use);
    }
    if (entry->state.kind == STATE_DENIED && !entry->name && !walk.astray && !(use & USE_CHANGES)) {
        entry->looked = true;
        g_strlcpy(right_place, path, PATH_MAX);
        return ROUTE_AS_GIVEN;
    }
    if (walk.broken)
        return entry->state.kind == STATE_MISSING && !(use & USE_CHANGES) ? ROUTE_MISSING
                                                                          : ROUTE_FORBIDDEN;
    return route_entry(&walk, use, caller, right_place);
}

const char *route_own_path(const char *path, Use use, char buffer[PATH_MAX])
{
    if (!view_is_entered())
        return use & USE_CHANGES ? nullptr : path;
    // Tcl reads each test's header. Nothing rests on that, so a link back to the root may be
    // missed.
    if (!view_is_watching() && use == USE_READ && *path == '/' && !strstr(path, view_root()) &&
        !strstr(path, "..") && !is_kernels(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return path;
    Route route = route_path(path, use, 0, buffer);
    if (route == ROUTE_FORBIDDEN)
        view_spoil(RECORD_VOID, path);
    return route == ROUTE_AS_GIVEN ? path : route == ROUTE_ELSEWHERE ? buffer : nullptr;
}
