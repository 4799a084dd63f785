// A table has a row for each unit and a column for each byte of the line. These rules keep each
// wildcard in its own field: text is inserted, and a separator is dropped, only between the line's
// pieces; and a word gives way only to text from one word.
#include "repair/fit.h"

#include "match/regex.h"
#include "repair/successor.h"

// Replacing a word always costs less than dropping it. Otherwise a ".*" beside it would swallow
// the new word, and the pattern would no longer check it.
enum {
    COST_GUESS = 1,
    COST_STRAY_DOT = 1,
    COST_OTHER_BRANCH = 6,
    COST_NO_FIELD = 3,
    COST_OTHER_BLANKS = 4,
    COST_UNPAD = 4,
    COST_INSERT_MORE = 3, // for a piece after a word that is new too
    COST_INSERT_SMALL = 6,
    COST_AFTER_PADDING = 8,
    COST_INSERT_WORD = 14,
    COST_OTHER_MEMBER = 14,
    COST_DROP_SMALL = 14,
    COST_SPLIT_FIELD = 14,
    COST_OTHER_RADIX = 30,
    COST_DROP_WILDCARD = 46,
    COST_SWALLOW = 40,
    COST_DROP_WORD = 48,
    LONG_WORD = 8, // a word is worth one more for each letter, up to here
    WIDE_PADDING = 6,
    UNREACHED = G_MAXINT,
    MAX_CELLS = 1 << 20,
    MAX_ROWS = 1 << 13,
    MAX_GROUP_TEXT = 256,
    MAX_GROUP_TRIES = 200000,
};

typedef struct {
    guint32 cost;
    guint16 from;
    guint16 source : 13; // the row that it comes from
    guint16 fate : 3;
} Cell;

typedef struct {
    Unit unit;
    guint next; // the token before which text inserted in this row goes
} RowHead;

typedef struct {
    const Syntax *syntax;
    Span line;
    FitRules rules;
    guint *piece_ends; // by position
    guint *swallowed;  // likewise: the cost to a wildcard of taking all that comes before
    Cell *table;
    RowHead *heads;
    guint row_count;
    guint group_tries;
    GString *literal; // of the unit in hand
} Fit;

// One unit's way from a row to the next.
typedef struct {
    const Unit *unit;
    guint source;
    const Cell *row;
    Cell *next;
} Crossing;

static Cell *row_at(const Fit *fit, guint row)
{
    return fit->table + row * (fit->line.length + 1);
}

static guint add_row(Fit *fit, Unit unit, guint next)
{
    Cell *row = row_at(fit, fit->row_count);
    for (gsize at = 0; at <= fit->line.length; at++)
        row[at] = (Cell){.cost = UNREACHED};
    fit->heads[fit->row_count] = (RowHead){unit, next};
    return fit->row_count++;
}

static inline void offer(const Crossing *way, guint from, guint to, guint32 extra, Fate fate)
{
    guint32 cost = way->row[from].cost + extra;
    if (cost < way->next[to].cost)
        way->next[to] = (Cell){cost, (guint16)from, way->source & 0x1fffU, fate & 7U};
}

static inline bool starts_piece(const Fit *fit, guint at)
{
    return at == 0 || fit->piece_ends[at - 1] == at;
}

static bool is_banned(const Fit *fit, const Unit *unit, Fate fate, guint from, guint to)
{
    const Placement *banned = fit->rules.banned;
    return banned && banned->fate == fate && banned->unit.first == unit->first &&
           (fate == FATE_BRANCH || (from < banned->to && to > banned->from));
}

static bool follows_new_word(const Fit *fit, const Cell *row, guint at)
{
    for (guint pieces = 0; pieces < 4 && row[at].fate == FATE_INSERTED; pieces++) {
        at = row[at].from;
        if (piece_kind(fit->line.bytes[at]) == UNIT_WORD)
            return true;
    }
    return false;
}

// New text begins inside a word only after padding, as the "10" of "0+10" does.
static void add_insertions(const Fit *fit, guint index, guint32 surcharge)
{
    const RowHead *head = &fit->heads[index];
    const Token *after = &fit->syntax->tokens[head->next];
    bool padded = head->unit.kind == UNIT_WILDCARD && token_is_zeros(after - 1) &&
                  !(token_is_literal(after) && piece_kind((char)after->value) == UNIT_WORD);
    // "[1-9][0-9]*" is one number.
    if (token_is_field(fit->syntax, after - 1) && token_is_field(fit->syntax, after))
        surcharge += COST_SPLIT_FIELD;
    Crossing way = {.source = index, .row = row_at(fit, index), .next = row_at(fit, index)};
    for (guint at = 0; at < fit->line.length; at++) {
        if (way.row[at].cost >= UNREACHED)
            continue;
        guint end = fit->piece_ends[at];
        UnitKind kind = piece_kind(fit->line.bytes[at]);
        // Wide padding is better left to a wildcard for blanks, if there is one.
        guint32 cost = kind == UNIT_WORD     ? COST_INSERT_WORD
                       : kind == UNIT_BLANKS ? COST_INSERT_SMALL + MIN(end - at - 1, WIDE_PADDING)
                                             : COST_INSERT_SMALL;
        if (follows_new_word(fit, way.row, at))
            cost = COST_INSERT_MORE + (kind == UNIT_BLANKS ? cost - COST_INSERT_SMALL : 0);
        if (is_banned(fit, &(Unit){.first = head->next}, FATE_INSERTED, at, end))
            continue;
        if (padded && kind == UNIT_WORD && fit->line.bytes[at] != '0' &&
            way.row[at].fate != FATE_INSERTED && way.row[at].fate != FATE_REPLACED)
            offer(&way, at, end, COST_AFTER_PADDING, FATE_INSERTED);
        else if (starts_piece(fit, at))
            offer(&way, at, end, cost + surcharge, FATE_INSERTED);
    }
}

static void replace_word(const Fit *fit, const Crossing *way, guint at)
{
    guint end = fit->piece_ends[at];
    guint start = at;
    while (!starts_piece(fit, start))
        start--;
    Succession succession = {fit->syntax, way->unit, span_of_buffer(fit->literal),
                             span_slice(fit->line, start, end)};
    const Token *after = &fit->syntax->tokens[way->unit->end];
    bool ends_word = token_is_literal(after) || after->kind == TOKEN_ANCHOR;
    for (guint to = ends_word ? end : MIN(at + 1, end); to <= end; to++) {
        if (to < end && to > at + fit->literal->len + 1)
            to = end;
        guint cost = successor_cost(&succession, at - start, to - start);
        if (cost != SUCCESSOR_NONE && !is_banned(fit, way->unit, FATE_REPLACED, at, to))
            offer(way, at, to, cost, FATE_REPLACED);
    }
}

static void cross_literal(const Fit *fit, const Crossing *way)
{
    const Unit *unit = way->unit;
    g_string_truncate(fit->literal, 0);
    for (guint i = unit->first; i < unit->end; i++)
        g_string_append_c(fit->literal, (char)fit->syntax->tokens[i].value);
    Span literal = span_of_buffer(fit->literal);
    guint length = (guint)literal.length;
    for (guint at = 0; at <= fit->line.length; at++) {
        if (way->row[at].cost >= UNREACHED)
            continue;
        if (unit->kind == UNIT_WORD)
            offer(way, at, at, COST_DROP_WORD + MIN(length, LONG_WORD), FATE_REPLACED);
        else if (starts_piece(fit, at) || piece_kind(fit->line.bytes[at]) == UNIT_BLANKS)
            offer(way, at, at, COST_DROP_SMALL, FATE_REPLACED);
        if (at == fit->line.length || piece_kind(fit->line.bytes[at]) != unit->kind)
            continue;
        if (at + length <= fit->line.length && fit->line.bytes[at] == literal.bytes[0] &&
            span_equal(span_slice(fit->line, at, at + length), literal))
            offer(way, at, at + length, 0, FATE_KEPT);
        if (unit->kind == UNIT_BLANKS)
            offer(way, at, fit->piece_ends[at], COST_OTHER_BLANKS, FATE_REPLACED);
        else if (unit->kind == UNIT_WORD)
            replace_word(fit, way, at);
    }
}

static void give_up_wildcard(const Fit *fit, const Crossing *way)
{
    const Token *token = &fit->syntax->tokens[way->unit->first];
    bool dot = token->kind == TOKEN_ANY && token_is_once(token);
    bool separates =
        !syntax_accepts(fit->syntax, token, '0') &&
        (syntax_accepts(fit->syntax, token, ' ') || syntax_accepts(fit->syntax, token, '\t'));
    bool is_digit = token->kind == TOKEN_SET && token_is_once(token) && !separates;
    bool is_zeros = token_is_zeros(token);
    for (guint at = 0; at <= fit->line.length; at++) {
        if (way->row[at].cost >= UNREACHED)
            continue;
        if (!separates || starts_piece(fit, at))
            offer(way, at, at, dot || separates ? COST_DROP_SMALL : COST_DROP_WILDCARD,
                  FATE_REPLACED);
        if (at == fit->line.length || piece_kind(fit->line.bytes[at]) != UNIT_WORD)
            continue;
        if (!is_digit && token_is_field(fit->syntax, token) && starts_piece(fit, at) &&
            word_is_hex(span_slice(fit->line, at, fit->piece_ends[at])))
            offer(way, at, fit->piece_ends[at], COST_OTHER_RADIX, FATE_REPLACED);
        // The number may have gained a digit.
        for (guint to = at + 1; (is_digit || dot) && to <= MIN(at + 2, fit->piece_ends[at]); to++)
            offer(way, at, to, COST_OTHER_MEMBER + to - at - 1, FATE_REPLACED);
        if (is_zeros && g_ascii_isxdigit(fit->line.bytes[at]) && fit->line.bytes[at] != '0' &&
            (starts_piece(fit, at) || fit->line.bytes[at - 1] == 'x'))
            offer(way, at, at, COST_UNPAD, FATE_UNPADDED);
    }
}

static void cross_wildcard(const Fit *fit, const Crossing *way)
{
    const Token *token = &fit->syntax->tokens[way->unit->first];
    bool dot = token->kind == TOKEN_ANY && token_is_once(token);
    bool is_field =
        syntax_accepts(fit->syntax, token, '0') && !syntax_accepts(fit->syntax, token, ' ');
    const Cell *row = way->row;
    const guint *swallowed = fit->swallowed;
    guint run = 0;  // where the bytes that the wildcard takes began
    guint best = 0; // the cheapest start in that run
    for (guint at = 0; at <= fit->line.length; at++) {
        if (at > 0 && !syntax_accepts(fit->syntax, token, (guchar)fit->line.bytes[at - 1]))
            run = best = at;
        if (at < run + token->min)
            continue;
        guint latest = at - token->min;
        if (token->max != REPEAT_FOREVER) {
            best = latest;
            for (guint from = at - MIN(at - run, token->max); from < latest; from++)
                best = row[from].cost < row[best].cost ? from : best;
        } else if (row[latest].cost + swallowed[best] < row[best].cost + swallowed[latest]) {
            best = latest;
        }
        guint32 stray = dot && fit->line.bytes[best] != '.' ? COST_STRAY_DOT : 0;
        // A field is seldom empty, which a class between two wildcards for blanks could hide.
        if (best == at && is_field && at > 0 && at < fit->line.length && !starts_piece(fit, at) &&
            piece_kind(fit->line.bytes[at]) == UNIT_BLANKS)
            stray = COST_NO_FIELD;
        offer(way, best, at, stray + swallowed[at] - swallowed[best], FATE_KEPT);
    }
    if (token->min > 0)
        give_up_wildcard(fit, way);
}

static bool refers_back(const Syntax *syntax, const Unit *unit)
{
    for (guint i = unit->first; i < unit->end; i++) {
        if (syntax->tokens[i].kind == TOKEN_REFERENCE)
            return true;
    }
    return false;
}

// A back reference cannot be tried apart from its group, so any earlier text is taken to fit. The
// caller checks the whole regex afterwards.
static void cross_reference(const Fit *fit, const Crossing *way)
{
    guint shortest = fit->syntax->tokens[way->unit->end - 1].min ? 1 : 0;
    for (guint at = 0; at <= fit->line.length; at++) {
        offer(way, at, at, COST_DROP_WILDCARD, FATE_REPLACED);
        Span earlier = span_slice(fit->line, at - MIN(at, MAX_GROUP_TEXT), at);
        for (guint to = at + shortest;
             to <= fit->line.length && span_contains(earlier, span_slice(fit->line, at, to)); to++)
            offer(way, at, to, COST_GUESS, FATE_KEPT);
    }
}

// A repeated group is kept or dropped whole.
static void cross_repetition(Fit *fit, const Crossing *way)
{
    g_autoptr(Regex) regex =
        regex_from_tokens(fit->syntax, way->unit->first, way->unit->end, REACH_WHOLE, nullptr);
    for (guint at = 0; at <= fit->line.length; at++) {
        offer(way, at, at, COST_DROP_WILDCARD, FATE_REPLACED);
        for (guint to = at; regex && to <= MIN(at + MAX_GROUP_TEXT, fit->line.length); to++) {
            if (way->row[at].cost < way->next[to].cost && fit->group_tries++ < MAX_GROUP_TRIES &&
                regex_match(regex, span_slice(fit->line, at, to), nullptr) == MATCH_YES)
                offer(way, at, to, 0, FATE_KEPT);
        }
    }
}

static void cross_anchor(const Fit *fit, const Crossing *way)
{
    const Token *token = &fit->syntax->tokens[way->unit->first];
    for (guint at = 0; at <= fit->line.length; at++) {
        if (!(token_is_anchor(token, '^') && at > 0) &&
            !(token_is_anchor(token, '$') && at < fit->line.length))
            offer(way, at, at, 0, FATE_KEPT);
    }
}

static guint cross_units(Fit *fit, const Unit *units, guint count, guint row);

// Tries each branch of the tokens from FIRST up to END, from the row SOURCE to the row JOIN.
static void cross_branches(Fit *fit, guint first, guint end, guint source, guint join)
{
    bool has_choice = branch_end(fit->syntax, first, end) < end;
    for (guint index = 0, stop = 0; first <= end; first = stop + 1, index++) {
        stop = branch_end(fit->syntax, first, end);
        Unit branch = {UNIT_GROUP, first, stop};
        if (is_banned(fit, &branch, FATE_BRANCH, 0, 0))
            continue;
        guint row = add_row(fit, branch, first);
        bool is_other =
            has_choice && fit->rules.favourite != FIT_ANY_BRANCH && fit->rules.favourite != index;
        Crossing way = {.source = source, .row = row_at(fit, source), .next = row_at(fit, row)};
        for (guint at = 0; at <= fit->line.length; at++)
            offer(&way, at, at, is_other ? COST_OTHER_BRANCH : 0, FATE_BRANCH);
        add_insertions(fit, row, COST_GUESS);
        g_autoptr(GArray) units = units_new(fit->syntax, first, stop);
        row = cross_units(fit, (const Unit *)units->data, units->len, row);
        way = (Crossing){.source = row, .row = row_at(fit, row), .next = row_at(fit, join)};
        // Text after the group is better inserted outside it.
        for (guint at = 0; at <= fit->line.length; at++)
            offer(&way, at, at, way.row[at].fate == FATE_INSERTED ? COST_GUESS : 0, FATE_BRANCH);
    }
}

static void cross_group(Fit *fit, const Crossing *way, guint join)
{
    const Unit *unit = way->unit;
    const Token *close = &fit->syntax->tokens[unit->end - 1];
    if (refers_back(fit->syntax, unit)) {
        cross_reference(fit, way);
    } else if (close->max > 1) {
        cross_repetition(fit, way);
    } else {
        for (guint at = 0; at <= fit->line.length; at++) {
            if (close->min == 0)
                offer(way, at, at, 0, FATE_KEPT);
            else if (starts_piece(fit, at))
                offer(way, at, at, COST_DROP_WORD + LONG_WORD, FATE_REPLACED);
        }
        cross_branches(fit, unit->first + 1, unit->end - 1, way->source, join);
    }
}

// Returns the row after the last unit.
static guint cross_units(Fit *fit, const Unit *units, guint count, guint row)
{
    for (const Unit *unit = units; unit < units + count; unit++) {
        guint next = add_row(fit, *unit, unit->end);
        Crossing way = {unit, row, row_at(fit, row), row_at(fit, next)};
        if (unit->kind == UNIT_WILDCARD)
            cross_wildcard(fit, &way);
        else if (unit->kind == UNIT_GROUP)
            cross_group(fit, &way, next);
        else if (unit->kind == UNIT_ANCHOR)
            cross_anchor(fit, &way);
        else
            cross_literal(fit, &way);
        add_insertions(fit, next, 0);
        row = next;
    }
    return row;
}

// Appends, last one first, the placements that lead to the end of the line in ROW.
static void trace_back(const Fit *fit, guint row, GArray *placed)
{
    for (guint at = (guint)fit->line.length; row > 0 || at > 0;) {
        Cell cell = row_at(fit, row)[at];
        const RowHead *head = &fit->heads[row];
        Placement here = {head->unit, (Fate)cell.fate, cell.from, at};
        if (here.fate == FATE_INSERTED)
            here.unit = (Unit){piece_kind(fit->line.bytes[cell.from]), head->next, head->next};
        bool leaves_group = here.fate == FATE_BRANCH && cell.source > row;
        if (!leaves_group)
            g_array_append_val(placed, here);
        row = cell.source;
        at = cell.from;
    }
}

// Most of a line is usually unchanged text at its end, which needs no table. Appends those
// placements, last one first, and takes them from UNITS and LINE.
static void place_tail(const Syntax *syntax, GArray *units, Span *line, GArray *placed)
{
    for (; units->len > 0; g_array_set_size(units, units->len - 1)) {
        const Unit *unit = &g_array_index(units, Unit, units->len - 1);
        guint length = unit->end - unit->first;
        if (unit->kind > UNIT_MARK || length > line->length)
            return;
        guint from = (guint)line->length - length;
        if (!unit_starts(syntax, unit, span_slice(*line, from, line->length)) ||
            !piece_starts(*line, from))
            return;
        g_array_append_val(placed, ((Placement){*unit, FATE_KEPT, from, from + length}));
        line->length = from;
    }
}

// A word of the regex that the line has just once belongs to that word, and to no wildcard.
static guint *price_swallowing(const Syntax *syntax, const GArray *units, Span line,
                               const guint *piece_ends)
{
    guint *costs = g_new0(guint, line.length + 1);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = &g_array_index(units, Unit, i);
        if (unit->kind != UNIT_WORD || !word_is_name(syntax_text(syntax, unit->first, unit->end)))
            continue;
        guint count = 0, place = 0;
        for (guint at = 0; at < line.length; at = piece_ends[at]) {
            if (piece_ends[at] - at == unit->end - unit->first &&
                unit_starts(syntax, unit, span_slice(line, at, line.length))) {
                count++;
                place = at;
            }
        }
        if (count == 1 && !piece_is_in_path(line, place))
            costs[place + 1] = COST_SWALLOW;
    }
    for (gsize at = 0; at < line.length; at++)
        costs[at + 1] += costs[at];
    return costs;
}

static guint count_rows(const Syntax *syntax, const GArray *units)
{
    guint count = 1;
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = &g_array_index(units, Unit, i);
        count += syntax->tokens[unit->first].kind == TOKEN_OPEN ? unit->end - unit->first : 1;
    }
    return count;
}

GArray *fit_line(const Syntax *syntax, Span line, FitRules rules, guint *cost)
{
    guint end = syntax->count - 1;
    bool is_one_branch = branch_end(syntax, 1, end) == end;
    g_autoptr(GArray) units = units_new(syntax, 1, is_one_branch ? end : 1);
    g_autoptr(GArray) placed = g_array_sized_new(false, false, sizeof(Placement), units->len + 4);
    if (line.length > G_MAXUINT16)
        return nullptr;
    place_tail(syntax, units, &line, placed);
    gsize rows = is_one_branch ? count_rows(syntax, units) : syntax->count + 1;
    gsize width = line.length + 1;
    if (rows > MAX_ROWS || rows * width > MAX_CELLS)
        return nullptr;

    g_autofree guint *piece_ends = g_new0(guint, width);
    for (guint i = (guint)line.length; i > 0; i--)
        piece_ends[i - 1] = piece_starts(line, i) ? i : piece_ends[i];
    g_autoptr(GString) literal = g_string_new(nullptr);
    g_autofree Cell *table = g_new(Cell, rows * width);
    g_autofree RowHead *heads = g_new(RowHead, rows);
    g_autofree guint *swallowed = price_swallowing(syntax, units, line, piece_ends);
    Fit fit = {syntax, line, rules, piece_ends, swallowed, table, heads, .literal = literal};
    guint row = add_row(&fit, (Unit){UNIT_ANCHOR, 0, 1}, 1);
    table[0].cost = 0;
    if (is_one_branch) {
        add_insertions(&fit, row, 0);
        row = cross_units(&fit, (const Unit *)units->data, units->len, row);
    } else {
        row = add_row(&fit, (Unit){UNIT_GROUP, 1, end}, end);
        cross_branches(&fit, 1, end, 0, row);
    }
    *cost = row_at(&fit, row)[line.length].cost;
    if (*cost >= UNREACHED)
        return nullptr;
    trace_back(&fit, row, placed);
    Placement *all = (Placement *)placed->data;
    for (guint i = 0; i < placed->len / 2; i++) {
        Placement swapped = all[i];
        all[i] = all[placed->len - 1 - i];
        all[placed->len - 1 - i] = swapped;
    }
    return g_steal_pointer(&placed);
}
