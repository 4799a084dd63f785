// Tells how far a tour of builds and tests has come, on standard error.
#pragma once

#include <glib.h>

typedef struct {
    const char *title;
    guint total;
    gint64 started, drawn;
    bool is_live;
} Progress;

Progress progress_start(const char *title, guint total);

// On a terminal, redraws the line with the targets done and the time left.
void progress_draw(Progress *progress, guint done);

// Elsewhere, prints a line for TARGET, which is the DONEth.
void progress_note(const Progress *progress, guint done, const char *target);

void progress_end(Progress *progress);
