#include "replay/skipped-time.h"

#include "replay/state.h"

#include <fcntl.h>
#include <ftw.h>

constexpr gint64 NANOSECONDS = 1000000000;

// In nanoseconds.
typedef struct {
    gint64 at;
    gint64 total; // with all earlier ones
} Gap;

static GArray *gaps;
static gint64 end; // files with later times were given those

static gint64 total(void)
{
    return gaps && gaps->len > 0 ? g_array_index(gaps, Gap, gaps->len - 1).total : 0;
}

void skipped_time_add(gint64 microseconds)
{
    const Gap gap = {state_next_stamp(), total() + microseconds * 1000};
    if (!gaps)
        gaps = g_array_new(false, false, sizeof(Gap));
    g_array_append_val(gaps, gap);
}

static int move_time(const char *path, const struct stat *status, int kind, struct FTW *)
{
    gint64 time =
        kind == FTW_NS ? 0 : status->st_mtim.tv_sec * NANOSECONDS + status->st_mtim.tv_nsec;
    guint count = gaps->len;
    while (count > 0 && time < g_array_index(gaps, Gap, count - 1).at)
        count--;
    if (count > 0 && time <= end) {
        time += g_array_index(gaps, Gap, count - 1).total;
        const struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
                                         {time / NANOSECONDS, time % NANOSECONDS}};
        utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW);
    }
    return 0;
}

void skipped_time_make_up(const char *root)
{
    constexpr int OPEN_FOLDERS = 8;
    if (total() == 0)
        return;
    state_note_write();
    end = state_next_stamp();
    // And a tick of the clock that files get their times from.
    g_usleep((gulong)(total() / 1000 + 10000));
    nftw(root, move_time, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT);
    skipped_time_forget();
}

void skipped_time_forget(void)
{
    if (gaps)
        g_array_set_size(gaps, 0);
}
