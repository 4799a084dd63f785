#include "repair/align.h"

#include "repair/band.h"

// Any one edit is cheaper than any two. Adding lines is the cheapest, most of all in a block,
// because that keeps every check that the file already makes.
enum {
    COST_INSERT = 100,
    COST_SECOND_INSERT = 40,
    COST_FURTHER_INSERT = 6,
    COST_CHANGE = 101,
    COST_LEAD = 150,
    COST_UNLIKE_CHANGE = 179, // before a skip, dropping the step instead would lose a check
    COST_DELETE = 180,
    COST_ADRIFT = 4,
    COST_DELETE_OPTIONAL = 10000, // only so that every band has a way through
    UNREACHED = G_MAXINT,

    MAX_SWAPS = 256, // changes, among which swaps are looked for
    MOVE_REACH = 64, // in edits
    REWIND = 64,     // steps that matched but are aligned again, in case they were lucky
};

typedef struct {
    guint32 cost;
    guint32 line; // where the way that costs this much left the row
} Way;

typedef struct {
    guint32 kind : 3;
    guint32 from : 29; // a line in the row above, or in this row for an insertion
} Move;

typedef struct {
    BandRow band;
    guint32 *costs; // by line
    Move *moves;    // from the band's first line
} Row;

static const Way no_way = {UNREACHED, 0};

static void offer(Row *row, guint line, Way way, guint32 cost, EditKind kind)
{
    if (line < row->band.first || line > row->band.last || way.cost + cost >= row->costs[line])
        return;
    row->costs[line] = way.cost + cost;
    row->moves[line - row->band.first] = (Move){kind & 7U, way.line & 0x1fffffffU};
}

static Way way_at(const Row *row, guint line)
{
    return line <= row->band.last ? (Way){row->costs[line], line} : no_way;
}

static Way cheaper(Way a, Way b)
{
    return a.cost < b.cost ? a : b;
}

static Way dearer_by(Way way, guint32 cost)
{
    return (Way){MIN(way.cost + cost, UNREACHED), way.line};
}

static void add_insertions(Row *row)
{
    Way single = no_way;
    Way block = no_way;
    for (guint line = row->band.first; line <= row->band.last; line++) {
        Way here = way_at(row, line);
        offer(row, line, cheaper(single, block), 0, EDIT_INSERT);
        block =
            cheaper(dearer_by(single, COST_SECOND_INSERT), dearer_by(block, COST_FURTHER_INSERT));
        single = dearer_by(here, COST_INSERT);
    }
}

static guint32 change_cost(guint likeness)
{
    return MIN(COST_CHANGE + (LIKENESS_FULL - likeness) * 5 / 4, COST_UNLIKE_CHANGE);
}

static void cross_line_step(Sides *sides, guint step, const Row *above, Row *row)
{
    bool optional = sides->steps[step].kind == STEP_OPTIONAL;
    for (guint line = above->band.first; line <= above->band.last; line++) {
        Way way = way_at(above, line);
        guint likeness = 0;
        bool taken = line < sides->line_count && sides_compare(sides, step, line, &likeness);
        // After a deletion, and above all a skip's, an unlike line is no step's successor.
        bool adrift = likeness <= LIKENESS_ALIKE &&
                      above->moves[line - above->band.first].kind == EDIT_DELETE;
        if (optional && !taken)
            offer(row, line, way, 0, EDIT_PASS);
        else
            offer(row, line, way, optional ? COST_DELETE_OPTIONAL : COST_DELETE, EDIT_DELETE);
        if (taken)
            offer(row, line + 1, way, 0, EDIT_KEEP);
        else if (!optional)
            offer(row, line + 1, way, change_cost(likeness) + (adrift ? COST_ADRIFT : 0),
                  EDIT_CHANGE);
    }
}

// A skip stops at its first hit, so no new target can single out a line that it has seen before.
static bool is_first_since(GHashTable *latest, const Sides *sides, guint line, guint since)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(latest, &sides->lines[line].text)) <= since;
}

static void cross_skip(Sides *sides, guint step, const Row *above, Row *row)
{
    Span target = sides->steps[step].line;
    bool can_follow_lead = target.length && target.bytes[0] != '#';
    bool takes_gap = sides_accepts(sides, step, span_of_string(""));
    g_autoptr(GHashTable) latest = g_hash_table_new(span_key_hash, span_key_equal);
    Way searching = no_way; // the best way that has met no hit
    Way overshot = no_way;  // the best way that has
    Way lead = no_way;
    for (guint line = above->band.first; line <= row->band.last; line++) {
        if (takes_gap && sides->lines[line].follows_gap) {
            offer(row, line, searching, 0, EDIT_PASS);
            searching = no_way;
        }
        searching = cheaper(searching, way_at(above, line));
        offer(row, line, searching, COST_DELETE, EDIT_DELETE);
        if (line == sides->line_count)
            break;
        guint likeness = 0;
        if (sides_compare(sides, step, line, &likeness)) {
            offer(row, line + 1, searching, 0, EDIT_KEEP);
            offer(row, line + 1, lead, COST_LEAD, EDIT_LEAD);
            overshot = cheaper(overshot, searching);
            searching = no_way;
        } else if (likeness > LIKENESS_ALIKE &&
                   is_first_since(latest, sides, line, searching.line)) {
            offer(row, line + 1, searching, change_cost(likeness), EDIT_CHANGE);
        }
        bool leads = can_follow_lead && is_first_since(latest, sides, line, overshot.line);
        lead = leads ? overshot : no_way;
        g_hash_table_insert(latest, &sides->lines[line].text, GUINT_TO_POINTER(line + 1));
    }
}

static void add_edit(GArray *edits, EditKind kind, guint step, guint line)
{
    Edit edit = {kind, step, line};
    g_array_append_val(edits, edit);
}

// Appends the edits that lead from START to AT. MOVES is where AT's row begins.
static void trace_back(GArray *edits, const BandRow *band, const Move *moves, Place start, Place at)
{
    g_autoptr(GArray) backwards = g_array_new(false, false, sizeof(Edit));
    while (at.step > start.step || at.line > start.line) {
        const BandRow *row = &band[at.step - start.step];
        Move move = moves[at.line - row->first];
        if (move.kind == EDIT_INSERT) {
            while (at.line > move.from)
                add_edit(backwards, EDIT_INSERT, at.step, --at.line);
            continue;
        }
        at.step--;
        moves -= row[-1].last - row[-1].first + 1;
        if (move.kind == EDIT_LEAD) {
            add_edit(backwards, EDIT_KEEP, at.step, at.line - 1);
            add_edit(backwards, EDIT_LEAD, at.step, at.line - 2);
        } else {
            bool has_line = move.kind == EDIT_KEEP || move.kind == EDIT_CHANGE;
            add_edit(backwards, (EditKind)move.kind, at.step, has_line ? at.line - 1 : at.line);
        }
        at.line = move.from;
    }
    for (guint i = backwards->len; i > 0; i--)
        g_array_append_val(edits, g_array_index(backwards, Edit, i - 1));
}

static void open_row(Row *row, BandRow band, Move *moves)
{
    row->band = band;
    row->moves = moves;
    for (guint line = band.first; line <= band.last; line++)
        row->costs[line] = UNREACHED;
}

static void search(GArray *edits, Sides *sides, Place start, Place end)
{
    g_autofree BandRow *band = band_new(sides, start, end);
    gsize cells = 0;
    for (guint i = 0; i <= end.step - start.step; i++)
        cells += band[i].last - band[i].first + 1;
    g_autofree Move *moves = g_new0(Move, cells);
    g_autofree guint32 *costs = g_new0(guint32, 2 * ((gsize)end.line + 1));
    Row row = {.costs = costs};
    Row spare = {.costs = costs + end.line + 1};
    open_row(&row, band[0], moves);
    row.costs[start.line] = 0;
    add_insertions(&row);
    for (guint step = start.step; step < end.step; step++) {
        Row above = row;
        row = spare;
        spare = above;
        open_row(&row, band[step + 1 - start.step],
                 above.moves + (above.band.last - above.band.first + 1));
        if (sides->steps[step].kind == STEP_SKIP)
            cross_skip(sides, step, &above, &row);
        else
            cross_line_step(sides, step, &above, &row);
        add_insertions(&row);
    }
    if (sides->open_ended) {
        end.line = row.band.first;
        for (guint line = row.band.first; line <= row.band.last; line++)
            end.line = row.costs[line] < row.costs[end.line] ? line : end.line;
    }
    trace_back(edits, band, row.moves, start, end);
}

// Does what the matcher does with one step. Returns false where it would see a difference.
static bool follow(Sides *sides, Place at, Edit *edit)
{
    StepKind kind = sides->steps[at.step].kind;
    *edit = (Edit){EDIT_KEEP, at.step, at.line};
    while (edit->line < sides->line_count) {
        if (sides_accepts(sides, at.step, sides->lines[edit->line].text))
            return true;
        if (kind != STEP_SKIP)
            break;
        if (sides->lines[++edit->line].follows_gap &&
            sides_accepts(sides, at.step, span_of_string(""))) {
            edit->kind = EDIT_PASS;
            return true;
        }
    }
    edit->kind = EDIT_PASS;
    return kind == STEP_OPTIONAL;
}

static Place place_after(const GArray *edits)
{
    if (edits->len == 0)
        return (Place){0, 0};
    const Edit *last = &g_array_index(edits, Edit, edits->len - 1);
    return (Place){last->step + 1, last->kind == EDIT_KEEP ? last->line + 1 : last->line};
}

// Counts the plain steps at the end that take the last lines, less those to align again.
static guint count_common_tail(Sides *sides, Place start)
{
    guint limit = MIN(sides->step_count - start.step, sides->line_count - start.line);
    guint count = 0;
    for (; !sides->open_ended && count < limit; count++) {
        guint step = sides->step_count - 1 - count;
        if (sides->steps[step].kind != STEP_LINE ||
            !sides_accepts(sides, step, sides->lines[sides->line_count - 1 - count].text))
            break;
    }
    return MAX(count, REWIND) - REWIND;
}

GArray *align(Sides *sides)
{
    GArray *edits = g_array_sized_new(false, false, sizeof(Edit), sides->step_count);
    for (Edit edit; edits->len < sides->step_count && follow(sides, place_after(edits), &edit);)
        g_array_append_val(edits, edit);
    g_array_set_size(edits, MAX(edits->len, REWIND) - REWIND);

    Place start = place_after(edits);
    guint tail = count_common_tail(sides, start);
    Place end = {sides->step_count - tail, sides->line_count - tail};
    search(edits, sides, start, end);
    for (guint i = 0; i < tail; i++)
        add_edit(edits, EDIT_KEEP, end.step + i, end.line + i);
    return edits;
}

static bool fits_line_of(Sides *sides, const Edit *edit, const Edit *other)
{
    guint likeness = 0;
    return !sides->steps[edit->step].negated &&
           sides_compare(sides, edit->step, other->line, &likeness) && likeness > LIKENESS_ALIKE;
}

void align_split_swaps(Sides *sides, GArray *edits)
{
    g_autoptr(GArray) changes = g_array_new(false, false, sizeof(Edit));
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind == EDIT_CHANGE && sides->steps[edit->step].kind == STEP_LINE) {
            g_array_append_val(changes, *edit);
            g_array_append_val(places, i);
        }
    }
    const Edit *all = (const Edit *)changes->data;
    for (guint i = changes->len <= MAX_SWAPS ? changes->len : 0; i-- > 0;) {
        bool is_swapped = false;
        for (guint j = 0; !is_swapped && j < changes->len; j++)
            is_swapped =
                MAX(all[i].step, all[j].step) - MIN(all[i].step, all[j].step) < MOVE_REACH / 2 &&
                fits_line_of(sides, &all[i], &all[j]) && fits_line_of(sides, &all[j], &all[i]);
        guint at = g_array_index(places, guint, i);
        if (is_swapped) {
            g_array_index(edits, Edit, at).kind = EDIT_INSERT;
            g_array_insert_val(edits, at + 1, ((Edit){EDIT_DELETE, all[i].step, all[i].line + 1}));
        }
    }
}

guint *align_find_moves(Sides *sides, const GArray *edits)
{
    const Edit *all = (const Edit *)edits->data;
    guint *movers = g_new0(guint, edits->len + 1);
    for (guint i = 0; i < edits->len; i++)
        movers[i] = ALIGN_NO_MOVE;
    for (guint gone = 0; gone < edits->len; gone++) {
        guint step = all[gone].step;
        if (all[gone].kind != EDIT_DELETE || sides->steps[step].kind != STEP_LINE ||
            sides->steps[step].negated)
            continue;
        for (guint i = gone - MIN(gone, MOVE_REACH); i < MIN(gone + MOVE_REACH, edits->len); i++) {
            guint likeness = 0; // a step that is all wildcards takes any line
            if (all[i].kind == EDIT_INSERT && movers[i] == ALIGN_NO_MOVE &&
                sides_compare(sides, step, all[i].line, &likeness) && likeness > LIKENESS_ALIKE) {
                movers[i] = movers[gone] = step;
                break;
            }
        }
    }
    return movers;
}
