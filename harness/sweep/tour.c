#include "sweep/tour.h"

Tour *tour_new(guint count, const Snapshot *snapshot, const char *title)
{
    Tour *tour = g_malloc0(sizeof *tour + count * sizeof(Visit));
    tour->snapshot = snapshot;
    tour->title = title;
    tour->count = count;
    return tour;
}

void tour_free(Tour *tour)
{
    for (Visit *visit = tour->visits; visit < tour->visits + tour->count; visit++) {
        build_clear(&visit->build);
        for (Run *run = visit->runs; run < visit->runs + SUITE_COUNT; run++) {
            g_clear_pointer(&run->files, g_hash_table_unref);
            g_clear_pointer(&run->results, result_set_free);
            g_free(run->stem);
            g_free(run->problem);
        }
    }
    g_free(tour);
}

void tour_want(Tour *tour, guint target, guint suite, const char *file)
{
    Run *run = &tour->visits[target].runs[suite];
    if (!file)
        g_clear_pointer(&run->files, g_hash_table_unref);
    else if (!run->is_wanted)
        run->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    if (run->files)
        g_hash_table_add(run->files, g_strdup(file));
    tour->visits[target].is_wanted = run->is_wanted = true;
}

const char *visit_trouble(const Visit *visit)
{
    for (guint suite = 0; suite < SUITE_COUNT; suite++) {
        if (visit->runs[suite].problem)
            return visit->runs[suite].problem;
    }
    return visit->build.end == BUILD_TROUBLE ? visit->build.message : nullptr;
}

bool visit_has_answer(const Visit *visit, guint suite)
{
    const Run *run = &visit->runs[suite];
    return visit->build.end == BUILD_DONE && run->is_wanted && !run->problem;
}
