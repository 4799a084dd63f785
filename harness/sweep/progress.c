#include "sweep/progress.h"

#include "report/style.h"

constexpr gint64 REDRAW_MICROSECONDS = 250000;

Progress progress_start(const char *title, guint total)
{
    return (Progress){title, total, g_get_monotonic_time(), 0, style_is_terminal(stderr)};
}

static void print_duration(gint64 microseconds)
{
    gint64 seconds = microseconds / G_USEC_PER_SEC;
    if (seconds < 100)
        fprintf(stderr, "%d s", (int)seconds);
    else
        fprintf(stderr, "%d min", (int)((seconds + 30) / 60));
}

void progress_draw(Progress *progress, guint done)
{
    gint64 now = g_get_monotonic_time(), spent = now - progress->started;
    if (!progress->is_live || now - progress->drawn < REDRAW_MICROSECONDS)
        return;
    progress->drawn = now;
    fprintf(stderr, "\r%s: %u of %u targets done in ", progress->title, done, progress->total);
    print_duration(spent);
    if (done > 0) {
        fputs(", about ", stderr);
        print_duration(spent / done * (progress->total - done));
        fputs(" left", stderr);
    }
    fputs("\033[K", stderr);
}

void progress_note(const Progress *progress, guint done, const char *target)
{
    if (!progress->is_live)
        fprintf(stderr, "%s: [%u/%u] %s\n", progress->title, done, progress->total, target);
}

void progress_end(Progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", stderr);
}
