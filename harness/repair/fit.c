#include "repair/fit.h"

#include "match/regex.h"

// Replacing a word always costs less than dropping it. Otherwise a ".*" beside it would swallow
// the new word, and the pattern would no longer check it.
enum {
    COST_GUESS = 1,
    COST_STRAY_DOT = 2,
    COST_OTHER_BLANKS = 4,
    COST_INSERT = 4,
    COST_DROP_SMALL = 14,
    COST_OTHER_WORD = 10,
    COST_OTHER_LETTERS = 12,
    COST_OTHER_SHAPE = 20,
    COST_OTHER_LENGTH = 4, // at most
    COST_SPLIT_PADDING = 20,
    COST_DROP_WILDCARD = 40,
    COST_DROP_WORD = 48,
    LONG_WORD = 8, // a word is worth one more for each letter, up to here
    WIDE_PADDING = 6,
    UNREACHED = G_MAXINT,
    MAX_CELLS = 1 << 20,
    MAX_GROUP_TEXT = 256,
    MAX_GROUP_TRIES = 200000,
};

typedef enum {
    MOVE_KEEP,
    MOVE_REPLACE,
    MOVE_INSERT,
} MoveKind;

typedef struct {
    guint32 cost;
    guint32 move : 2;
    guint32 from : 30;
} Cell;

typedef struct {
    const Syntax *syntax;
    Span line;
    const Unit *units;
    guint count;
    guint *piece_ends; // by position
    guint group_tries;
    GString *literal; // of the unit in hand
} Fit;

static inline void offer(Cell *row, guint to, guint from, guint32 cost, MoveKind move)
{
    if (cost < row[to].cost)
        row[to] = (Cell){cost, move & 3U, from & 0x3fffffffU};
}

static inline bool starts_piece(const Fit *fit, guint at)
{
    return at == 0 || fit->piece_ends[at - 1] == at;
}

static bool is_narrow_wildcard(const Fit *fit, guint index)
{
    return index < fit->count && fit->units[index].kind == UNIT_WILDCARD &&
           !unit_is_broad(fit->syntax, &fit->units[index]);
}

// Tells whether the unit before INDEX is a narrow wildcard that can take the byte before AT.
static bool follows_narrow_wildcard(const Fit *fit, guint index, guint at)
{
    return index > 0 && is_narrow_wildcard(fit, index - 1) &&
           syntax_accepts(fit->syntax, &fit->syntax->tokens[fit->units[index - 1].first],
                          (guchar)fit->line.bytes[at - 1]);
}

// New text begins inside a word only after padding, as the "10" of "0+10" does.
static void add_insertions(const Fit *fit, guint index, Cell *row)
{
    bool padded = index > 0 && unit_is_padding(fit->syntax, &fit->units[index - 1]);
    for (guint at = 0; at < fit->line.length; at++) {
        guint end = fit->piece_ends[at];
        // Wide padding is better left to a wildcard for blanks, if there is one.
        guint padding =
            piece_kind(fit->line.bytes[at]) == UNIT_BLANKS ? MIN(end - at - 1, WIDE_PADDING) : 0;
        if (starts_piece(fit, at))
            offer(row, end, at, row[at].cost + COST_INSERT + padding, MOVE_INSERT);
        else if (padded && follows_narrow_wildcard(fit, index, at))
            offer(row, end, at, row[at].cost + COST_INSERT + MIN(end - at, 32), MOVE_INSERT);
    }
}

static bool has_digit(Span word)
{
    for (gsize i = 0; i < word.length; i++) {
        if (g_ascii_isdigit(word.bytes[i]))
            return true;
    }
    return false;
}

static guint32 other_word_cost(Span old, Span new)
{
    guint shorter = (guint)MIN(old.length, new.length);
    guint longer = (guint)MAX(old.length, new.length);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && old.bytes[head] == new.bytes[head])
        head++;
    while (head + tail < shorter &&
           old.bytes[old.length - 1 - tail] == new.bytes[new.length - 1 - tail])
        tail++;
    bool old_is_hex = word_is_hex(old);
    bool new_is_hex = word_is_hex(new);
    bool same_shape = (old_is_hex && new_is_hex) || (!has_digit(old) && !has_digit(new)) ||
                      (!old_is_hex && !new_is_hex && has_digit(old) == has_digit(new));
    return COST_OTHER_WORD + COST_OTHER_LETTERS * (longer - head - tail) / MAX(longer, 1) +
           (same_shape ? 0U : COST_OTHER_SHAPE) + MIN(longer - shorter, COST_OTHER_LENGTH);
}

// Tells the front of an opcode, as in "e28cca.*", from a whole number that ".*" merely follows.
static bool is_front_of(Span old, Span number)
{
    gsize same = 0;
    for (gsize i = 0; i < old.length; i++)
        same += old.bytes[i] == number.bytes[i];
    return old.length >= 4 && !span_has_prefix(old, "0x") && 2 * same >= old.length;
}

static void replace_word(const Fit *fit, guint index, guint at, guint32 cost, Cell *next)
{
    if (!starts_piece(fit, at)) {
        if (!follows_narrow_wildcard(fit, index, at))
            return;
        const Unit *before = &fit->units[index - 1];
        if (unit_is_padding(fit->syntax, before) && fit->piece_ends[at] > at + 1 &&
            fit->syntax->tokens[before->first].value == (guchar)fit->line.bytes[at])
            cost += COST_SPLIT_PADDING;
    }
    Span old = span_of_buffer(fit->literal);
    Span new = span_slice(fit->line, at, fit->piece_ends[at]);
    offer(next, fit->piece_ends[at], at, cost + other_word_cost(old, new), MOVE_REPLACE);
    // The front of a number whose last digits are a wildcard, as in "e59f....".
    bool wildcard_follows = index + 1 < fit->count && fit->units[index + 1].kind == UNIT_WILDCARD;
    if (wildcard_follows && new.length > old.length && word_is_hex(new) &&
        (is_narrow_wildcard(fit, index + 1) || is_front_of(old, new)))
        offer(next, at + (guint)old.length, at,
              cost + other_word_cost(old, span_slice(new, 0, old.length)), MOVE_REPLACE);
}

static void cross_literal(const Fit *fit, guint index, const Cell *row, Cell *next)
{
    const Unit *unit = &fit->units[index];
    g_string_truncate(fit->literal, 0);
    for (guint i = unit->first; i < unit->end; i++)
        g_string_append_c(fit->literal, (char)fit->syntax->tokens[i].value);
    Span literal = span_of_buffer(fit->literal);
    guint length = (guint)literal.length;
    guint32 worth = MIN(length, LONG_WORD);
    for (guint at = 0; at <= fit->line.length; at++) {
        guint32 cost = row[at].cost;
        if (cost >= UNREACHED)
            continue;
        offer(next, at, at,
              cost + (unit->kind == UNIT_WORD ? COST_DROP_WORD + worth : COST_DROP_SMALL),
              MOVE_REPLACE);
        if (at == fit->line.length || piece_kind(fit->line.bytes[at]) != unit->kind)
            continue;
        if (at + length <= fit->line.length && fit->line.bytes[at] == literal.bytes[0] &&
            span_equal(span_slice(fit->line, at, at + length), literal))
            offer(next, at + length, at, cost, MOVE_KEEP);
        if (unit->kind == UNIT_BLANKS)
            offer(next, fit->piece_ends[at], at, cost + COST_OTHER_BLANKS, MOVE_REPLACE);
        else if (unit->kind == UNIT_WORD)
            replace_word(fit, index, at, cost + worth, next);
    }
}

static void cross_wildcard(const Fit *fit, const Unit *unit, const Cell *row, Cell *next)
{
    const Token *token = &fit->syntax->tokens[unit->first];
    bool dot = token->kind == TOKEN_ANY && token_is_once(token);
    bool small = dot || !syntax_accepts(fit->syntax, token, '0');
    guint run = 0;  // where the bytes that the wildcard takes began
    guint best = 0; // the cheapest start in that run
    for (guint at = 0; at <= fit->line.length; at++) {
        if (at > 0 && !syntax_accepts(fit->syntax, token, (guchar)fit->line.bytes[at - 1]))
            run = best = at;
        if (at >= run + token->min) {
            guint latest = at - token->min;
            if (token->max != REPEAT_FOREVER) {
                best = latest;
                for (guint from = at - MIN(at - run, token->max); from < latest; from++)
                    best = row[from].cost < row[best].cost ? from : best;
            } else if (row[latest].cost < row[best].cost) {
                best = latest;
            }
            guint32 stray = dot && fit->line.bytes[best] != '.' ? COST_STRAY_DOT : 0;
            offer(next, at, best, row[best].cost + stray, MOVE_KEEP);
        }
        offer(next, at, at, row[at].cost + (small ? COST_DROP_SMALL : COST_DROP_WILDCARD),
              MOVE_REPLACE);
    }
}

static guint longest_text(const Syntax *syntax, const Unit *group)
{
    guint length = 0;
    for (const Token *token = syntax->tokens + group->first; token < syntax->tokens + group->end;
         token++) {
        if (token->kind <= TOKEN_SET)
            length += token->max;
        else if (token->max > 1)
            length += MAX_GROUP_TEXT;
    }
    return MIN(length, MAX_GROUP_TEXT);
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
static void cross_reference(const Fit *fit, const Unit *unit, const Cell *row, Cell *next)
{
    guint shortest = fit->syntax->tokens[unit->end - 1].min ? 1 : 0;
    for (guint at = 0; at <= fit->line.length; at++) {
        offer(next, at, at, row[at].cost + COST_DROP_WILDCARD, MOVE_REPLACE);
        Span earlier = span_slice(fit->line, at - MIN(at, MAX_GROUP_TEXT), at);
        for (guint to = at + shortest;
             to <= fit->line.length && span_contains(earlier, span_slice(fit->line, at, to)); to++)
            offer(next, to, at, row[at].cost + COST_GUESS, MOVE_KEEP);
    }
}

static void cross_group(Fit *fit, const Unit *unit, const Cell *row, Cell *next)
{
    guint longest = longest_text(fit->syntax, unit);
    g_autoptr(Regex) regex =
        regex_from_tokens(fit->syntax, unit->first, unit->end, REACH_WHOLE, nullptr);
    for (guint at = 0; at <= fit->line.length; at++) {
        offer(next, at, at, row[at].cost + COST_DROP_WILDCARD, MOVE_REPLACE);
        for (guint to = at; regex && to <= MIN(at + longest, fit->line.length); to++) {
            if (row[at].cost < next[to].cost && fit->group_tries++ < MAX_GROUP_TRIES &&
                regex_match(regex, span_slice(fit->line, at, to), nullptr) == MATCH_YES)
                offer(next, to, at, row[at].cost, MOVE_KEEP);
        }
    }
}

static void cross_anchor(const Fit *fit, const Unit *unit, const Cell *row, Cell *next)
{
    const Token *token = &fit->syntax->tokens[unit->first];
    for (guint at = 0; at <= fit->line.length; at++) {
        if (!(token_is_anchor(token, '^') && at > 0) &&
            !(token_is_anchor(token, '$') && at < fit->line.length))
            offer(next, at, at, row[at].cost, MOVE_KEEP);
    }
}

static void fill_table(Fit *fit, Cell *table, gsize width)
{
    for (gsize i = 0; i < (fit->count + 1) * width; i++)
        table[i].cost = i ? UNREACHED : 0;
    add_insertions(fit, 0, table);
    for (guint index = 0; index < fit->count; index++) {
        const Unit *unit = &fit->units[index];
        Cell *row = table + index * width;
        if (unit->kind == UNIT_WILDCARD)
            cross_wildcard(fit, unit, row, row + width);
        else if (unit->kind == UNIT_GROUP && refers_back(fit->syntax, unit))
            cross_reference(fit, unit, row, row + width);
        else if (unit->kind == UNIT_GROUP)
            cross_group(fit, unit, row, row + width);
        else if (unit->kind == UNIT_ANCHOR)
            cross_anchor(fit, unit, row, row + width);
        else
            cross_literal(fit, index, row, row + width);
        add_insertions(fit, index + 1, row + width);
    }
}

// Tells whether UNIT is the same whole piece of text as LINE has at FROM.
static bool is_piece(const Syntax *syntax, const Unit *unit, Span line, gsize from)
{
    gsize length = unit->end - unit->first;
    return unit->kind <= UNIT_MARK &&
           unit_starts(syntax, unit, span_slice(line, from, line.length)) &&
           piece_starts(line, from) && piece_starts(line, from + length);
}

GArray *fit_branch(const Syntax *syntax, guint first, guint end, Span line, guint *cost)
{
    g_autoptr(GArray) unit_array = units_new(syntax, first, end);
    const Unit *units = (const Unit *)unit_array->data;
    guint count = unit_array->len;
    if ((count + 1) * (line.length + 1) > MAX_CELLS)
        return nullptr;
    g_autoptr(GArray) placed = g_array_sized_new(false, false, sizeof(Placement), count);
    Placement *placements = (Placement *)g_array_set_size(placed, count)->data;

    // Most of a line is usually unchanged text at its end, which needs no table.
    for (; count > 0; count--) {
        const Unit *unit = &units[count - 1];
        guint length = unit->end - unit->first;
        if (length > line.length || !is_piece(syntax, unit, line, line.length - length))
            break;
        line.length -= length;
        placements[count - 1] =
            (Placement){*unit, true, (guint)line.length, (guint)line.length + length};
    }

    guint at = (guint)line.length;
    gsize width = line.length + 1;
    g_autofree guint *piece_ends = g_new0(guint, width);
    for (guint i = at; i > 0; i--)
        piece_ends[i - 1] = piece_starts(line, i) ? i : piece_ends[i];
    g_autoptr(GString) literal = g_string_new(nullptr);
    Fit fit = {syntax, line, units, count, piece_ends, 0, literal};
    g_autofree Cell *table = g_new0(Cell, (count + 1) * width);
    fill_table(&fit, table, width);
    *cost = table[count * width + at].cost;
    if (*cost >= UNREACHED)
        return nullptr;
    while (count > 0) {
        Cell cell = table[count * width + at];
        if (cell.move != MOVE_INSERT) {
            count--;
            placements[count] = (Placement){units[count], cell.move == MOVE_KEEP, cell.from, at};
        }
        at = cell.from;
    }
    return g_steal_pointer(&placed);
}
