#include "repair/band.h"

#include <stdlib.h>

enum {
    WHOLE_TABLE_CELLS = 4 << 20, // up to here every pair is tried
    SPARE_CELLS = 24 << 20,      // for stretches without landmarks
    MARGIN = 12,
    MAX_PAIRS_PER_LINE = 8,
    OPEN_END_SLACK = 1024,
};

// A pair of neighbouring words. One that a single step and a single line share is a landmark.
typedef struct {
    guint32 hash;
    guint32 owner; // a step, or SIDES_MAX_LINES plus a line
} WordPair;

static void add_word_pairs(GArray *pairs, Span text, guint owner)
{
    guint32 previous = 0;
    guint count = 0;
    for (gsize at = 0; at < text.length && count < MAX_PAIRS_PER_LINE; at++) {
        gsize start = at;
        while (at < text.length && g_ascii_isalnum(text.bytes[at]))
            at++;
        if (at == start)
            continue;
        Span word = span_slice(text, start, at);
        guint32 hash = span_key_hash(&word);
        WordPair pair = {previous * 0x9e3779b1U + hash, owner};
        if (count++)
            g_array_append_val(pairs, pair);
        previous = hash;
    }
}

static int compare_pairs(const void *a, const void *b)
{
    const WordPair *left = a;
    const WordPair *right = b;
    return (left->hash > right->hash) - (left->hash < right->hash);
}

// Returns, for each step from START, 1 plus the line that it shares a landmark with, or 0.
static guint *find_landmarks(Sides *sides, Place start, Place end)
{
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(WordPair));
    g_autoptr(GString) literals = g_string_new(nullptr);
    for (guint step = start.step; step < end.step; step++) {
        sides_literals(sides, step, literals);
        add_word_pairs(pairs, span_of_buffer(literals), step);
    }
    for (guint line = start.line; line < end.line; line++)
        add_word_pairs(pairs, sides->lines[line].text, SIDES_MAX_LINES + line);
    g_array_sort(pairs, compare_pairs); // stable, so steps stay before lines

    guint *partners = g_new0(guint, end.step - start.step + 1);
    const WordPair *all = (const WordPair *)pairs->data;
    for (guint first = 0, next = 0; first < pairs->len; first = next) {
        while (next < pairs->len && all[next].hash == all[first].hash)
            next++;
        if (next == first + 2 && all[first].owner < SIDES_MAX_LINES &&
            all[first + 1].owner >= SIDES_MAX_LINES)
            partners[all[first].owner - start.step] = all[first + 1].owner - SIDES_MAX_LINES + 1;
    }
    return partners;
}

// Appends the longest series of landmarks that is in order on both sides, last one first.
static void chain_landmarks(GArray *route, Sides *sides, Place start, Place end)
{
    guint count = end.step - start.step;
    g_autofree guint *partners = find_landmarks(sides, start, end);
    g_autofree guint *tails = g_new0(guint, count + 1); // the lowest end of a series of each length
    g_autofree guint *before = g_new0(guint, count + 1);
    guint longest = 0;
    for (guint i = 0; i < count; i++) {
        if (!partners[i])
            continue;
        guint low = 0;
        for (guint high = longest; low < high;) {
            guint middle = (low + high) / 2;
            if (partners[tails[middle]] < partners[i])
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? tails[low - 1] : 0;
        tails[low] = i;
        longest = MAX(longest, low + 1);
    }
    for (guint i = longest ? tails[longest - 1] : 0; longest > 0; longest--, i = before[i]) {
        Place place = {start.step + i, partners[i] - 1};
        // One alone on its diagonal is likely chance, and would drag the band far off.
        if (longest > 1 && partners[i] - partners[before[i]] == i - before[i]) {
            Place previous = {start.step + before[i], partners[before[i]] - 1};
            if (route->len == 1 || g_array_index(route, Place, route->len - 1).step != place.step)
                g_array_append_val(route, place);
            g_array_append_val(route, previous);
        }
    }
}

static bool has_skip(const Sides *sides, Place from, Place to)
{
    for (guint step = from.step; step < to.step; step++) {
        if (sides->steps[step].kind == STEP_SKIP)
            return true;
    }
    return false;
}

static bool afford(gint64 *spare, gint64 cells)
{
    if (cells > *spare)
        return false;
    *spare -= cells;
    return true;
}

// Widens ROWS, of which the first is FROM's, to hold the likely ways from FROM to TO.
static void cover(BandRow *rows, const Sides *sides, Place from, Place to, gint64 *spare)
{
    gint64 height = to.step - from.step;
    gint64 width = to.line - from.line;
    bool whole = height == 0 || (has_skip(sides, from, to) && afford(spare, height * width));
    bool corridor = !whole && afford(spare, MIN(height, width) * llabs(width - height));
    for (gint64 row = 0; row <= height; row++) {
        gint64 first = 0;
        gint64 last = width;
        if (corridor) { // between the diagonals through the two corners
            first = MAX(0, row + MIN(0, width - height));
            last = MIN(width, row + MAX(0, width - height));
        } else if (!whole) {
            first = row * width / height;
            last = MIN(width, (row + 1) * width / height);
        }
        rows[row].first = MIN(rows[row].first, from.line + (guint)first);
        rows[row].last = MAX(rows[row].last, from.line + (guint)last);
    }
}

BandRow *band_new(Sides *sides, Place start, Place end)
{
    guint count = end.step - start.step + 1;
    bool whole = (guint64)count * (end.line - start.line + 1) <= WHOLE_TABLE_CELLS;
    BandRow *rows = g_new0(BandRow, count);
    for (guint row = 0; row < count; row++)
        rows[row] = whole ? (BandRow){start.line, end.line} : (BandRow){end.line, start.line};
    if (whole)
        return rows;

    g_autoptr(GArray) route = g_array_new(false, false, sizeof(Place));
    g_array_append_val(route, end);
    chain_landmarks(route, sides, start, end);
    g_array_append_val(route, start);
    Place *places = (Place *)route->data;
    if (sides->open_ended && !has_skip(sides, places[1], end))
        places[0].line =
            MIN(end.line, places[1].line + (end.step - places[1].step) + OPEN_END_SLACK);
    gint64 spare = SPARE_CELLS;
    for (guint i = route->len - 1; i > 0; i--)
        cover(rows + (places[i].step - start.step), sides, places[i], places[i - 1], &spare);
    for (guint row = 0; row < count; row++) {
        rows[row].first = MAX(rows[row].first, start.line + MARGIN) - MARGIN;
        rows[row].last = MIN(rows[row].last + MARGIN, end.line);
    }
    return rows;
}
