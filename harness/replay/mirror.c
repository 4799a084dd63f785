#include "replay/mirror.h"

#include "exec/crash.h"
#include "exec/scratch.h"
#include "replay/sandbox.h"
#include "replay/state.h"

#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

// A tool may write to a file that the run has made, so the smaller of those are copied.
constexpr off_t COPY_LIMIT = 1 << 20;
constexpr guint DEPTH_LIMIT = 4;

static void copy_file(const char *from, const char *to, mode_t mode)
{
    g_autofree char *bytes = nullptr;
    gsize size;
    if (g_file_get_contents(from, &bytes, &size, nullptr))
        g_file_set_contents_full(to, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                 (int)(mode & ACCESSPERMS), nullptr);
}

// Fills the folder for REAL below PREFIX. The folders that lead to ROOT, and those in it, are made
// anew. Links stand for the rest.
static void mirror(const char *prefix, const char *real, const char *root, guint depth)
{
    g_autoptr(GDir) list = g_dir_open(*real ? real : "/", 0, nullptr);
    bool is_inside = strlen(real) >= strlen(root);
    for (const char *name; list && (name = g_dir_read_name(list));) {
        g_autofree char *from = g_strconcat(real, "/", name, nullptr);
        g_autofree char *to = g_strconcat(prefix, from, nullptr);
        g_autofree char *as_folder = g_strconcat(from, "/", nullptr);
        struct stat status = {};
        if (is_inside && lstat(from, &status) != 0)
            continue;
        if (is_inside ? S_ISDIR(status.st_mode) && depth < DEPTH_LIMIT
                      : g_str_has_prefix(root, as_folder) || strcmp(root, from) == 0) {
            mkdir(to, 0700);
            mirror(prefix, from, root, is_inside ? depth + 1 : 0);
        } else if (S_ISREG(status.st_mode) && !state_is_settled(&status) &&
                   status.st_size <= COPY_LIMIT) {
            copy_file(from, to, status.st_mode);
        } else if (symlink(from, to) != 0) {
            return;
        }
    }
}

typedef struct {
    const char *line, *root, *prefix;
    int signal_number;
} Rerun;

// A sandbox holds only the thread that enters it.
static void *rerun_apart(void *data)
{
    const Rerun *rerun = data;
    g_autofree char *folder = g_strconcat(rerun->prefix, rerun->root, nullptr);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "TMPDIR", rerun->prefix, true);
    return sandbox_enter(SANDBOX_DEBUGGER, rerun->prefix)
               ? crash_backtrace(rerun->line, rerun->signal_number,
                                 &(ProcessOptions){.folder = folder, .environment = environment})
               : nullptr;
}

char *mirror_backtrace(const char *line, int signal_number, const char *root, const char *scratch)
{
    g_autofree char *prefix = g_build_filename(scratch, "mirror", nullptr);
    if (!crash_wants_backtrace(signal_number) || sandbox_obstacle() || mkdir(prefix, 0700) != 0)
        return nullptr;
    mirror(prefix, "", root, 0);
    Rerun rerun = {line, root, prefix, signal_number};
    pthread_t thread;
    void *backtrace = nullptr;
    if (pthread_create(&thread, nullptr, rerun_apart, &rerun) == 0)
        pthread_join(thread, &backtrace);
    scratch_remove(prefix);
    return backtrace;
}
