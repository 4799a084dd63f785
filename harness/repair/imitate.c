#include "repair/imitate.h"

#include "repair/unit.h"

#include <string.h>

// A walk along a model's units and the line together, for as long as they have the same shape.
typedef struct {
    const Syntax *syntax;
    const Quotable *source;
    Span line;
    gsize numbers_end; // of the address and any other numbers that the line starts with
    gsize at;
    GString *regex;
    guint score;
    bool pins_a_word;
    bool is_in_step;    // the line has the model's last word too
    bool is_whole;      // the model and the line ended together
    bool spells_blanks; // a single blank is not taken for padding
} Walk;

// Tells "8000", "ff" and "c:" from "add".
static bool is_number_at(Span line, gsize at)
{
    gsize end = piece_end(line, at);
    Span word = span_slice(line, at, end);
    bool likely = word.length == 2 || word.length >= 8 || word_has_digit(word) ||
                  (end < line.length && line.bytes[end] == ':');
    return likely && word_is_hex(word);
}

static gsize find_numbers_end(Span line)
{
    gsize end = 0;
    for (gsize at = 0; at < line.length; at = piece_end(line, at)) {
        if (piece_kind(line.bytes[at]) != UNIT_BLANKS && line.bytes[at] != ':' &&
            !is_number_at(line, at))
            break;
        end = piece_end(line, at);
    }
    return end;
}

static void copy_text(Walk *walk, gsize to)
{
    for (gsize at = walk->at; at < to; at++) {
        bool hidden = walk->source->hidden && walk->source->hidden[at];
        walk->pins_a_word |= piece_kind(walk->line.bytes[at]) == UNIT_WORD && !hidden;
    }
    literal_append(walk->regex, walk->source, walk->at, to);
    walk->at = to;
}

static bool copy_unit(Walk *walk, const Unit *unit, gsize to)
{
    span_append(walk->regex, syntax_text(walk->syntax, unit->first, unit->end));
    walk->at = to;
    return true;
}

static bool walk_literal(Walk *walk, const Unit *unit, const Unit *next)
{
    Span line = walk->line;
    if (walk->at == line.length || piece_kind(line.bytes[walk->at]) != unit->kind)
        return unit->kind == UNIT_WORD && walk->at > 0 && // "0+" took all of "0+8"
               piece_kind(line.bytes[walk->at - 1]) == UNIT_WORD;
    gsize end = piece_end(line, walk->at);
    gsize length = unit->end - unit->first;
    bool same = unit_starts(walk->syntax, unit, span_slice(line, walk->at, end));
    if (unit->kind == UNIT_MARK && !same)
        return false;
    walk->score += same ? 1 : 0;
    walk->is_in_step = unit->kind == UNIT_WORD ? same : walk->is_in_step;
    bool wildcard_follows = next && next->kind == UNIT_WILDCARD &&
                            syntax_accepts(walk->syntax, &walk->syntax->tokens[next->first],
                                           (guchar)line.bytes[end - 1]);
    copy_text(walk, same && wildcard_follows ? walk->at + length : end);
    return true;
}

static gsize find_byte(Span line, gsize from, guint byte)
{
    const char *found = memchr(line.bytes + from, (int)byte, line.length - from);
    return found ? (gsize)(found - line.bytes) : line.length;
}

// Returns the end of the address, file name or "<symbol>" that a broad wildcard stands for here.
static gsize find_location_end(const Walk *walk, const Unit *next, const Unit *last)
{
    Span line = walk->line;
    const Token *token = &walk->syntax->tokens[next->first];
    if (next->kind == UNIT_MARK) {
        gsize end = find_byte(line, walk->at, token->value);
        bool is_symbol = token->value == '>' && find_byte(line, 0, '<') == walk->numbers_end;
        bool is_first_field = walk->at == 0 && end < find_byte(line, 0, ' ');
        // In "a.s:12: Error", a model that goes on with ": " wildcards the line number too.
        gsize field_end = find_byte(line, 0, ' ');
        if (is_first_field && next < last && next[1].kind == UNIT_BLANKS &&
            end >= walk->numbers_end && line.bytes[field_end - 1] == ':')
            end = field_end - 1;
        bool labels = end + 2 == line.length && is_symbol; // "<name>:" is what the line says
        bool fits = end < line.length && !labels &&
                    (end <= walk->numbers_end || is_symbol ||
                     (is_first_field && token->value == ':' && end + 1 < line.length));
        return fits ? end : walk->at;
    }
    gsize end = walk->at;
    gsize blanks = next->kind == UNIT_BLANKS ? next->end - next->first : 0;
    while (next < last && next->kind != UNIT_WORD && !unit_is_broad(walk->syntax, next))
        next++;
    g_autoptr(GString) word = g_string_new(nullptr);
    units_sample(walk->syntax, next->first, next->end, word);
    // A model that goes on with a number wildcards only the address.
    bool only_one = word->len && is_number_at(span_of_buffer(word), 0);
    for (gsize at = end; at < walk->numbers_end; at = piece_end(line, at)) {
        if (piece_kind(line.bytes[at]) == UNIT_BLANKS && only_one && end > walk->at)
            break;
        if (piece_kind(line.bytes[at]) != UNIT_BLANKS)
            end = piece_end(line, at);
    }
    // It also takes the blanks that the model does not spell out.
    if (blanks && end > walk->at && end < walk->numbers_end)
        end = MAX(piece_end(line, end), end + blanks) - blanks;
    return end;
}

// Returns the end of what a broad wildcard stands for here if that is a path of this machine, or a
// number after the same words as in the model, like the pointer in "func@0x.*".
static gsize find_value_end(const Walk *walk, const Unit *next)
{
    Span line = walk->line;
    bool is_path = walk->at == 0 && quotable_hides(walk->source, 0, 1);
    gsize end = walk->at;
    while (is_path && end < line.length && piece_kind(line.bytes[end]) != UNIT_BLANKS)
        end++;
    if (!is_path && walk->is_in_step && end < line.length && is_number_at(line, end))
        end = piece_end(line, end);
    bool fits = next ? next->kind <= UNIT_MARK &&
                           unit_starts(walk->syntax, next, span_slice(line, end, line.length))
                     : end == line.length;
    return fits ? end : walk->at;
}

// Returns where "0+" ends, so that the digits after it are as many as the model's in "0+008".
static gsize find_padding_end(const Walk *walk, const Unit *next, gsize zeros_end)
{
    bool has_digits = next && next->kind == UNIT_WORD && zeros_end > walk->at;
    gsize width = has_digits ? next->end - next->first : 0;
    gsize word_end = has_digits ? piece_end(walk->line, walk->at) : 0;
    bool is_fixed = has_digits && walk->syntax->tokens[next->first].value == '0';
    return is_fixed && word_end > walk->at + width ? MIN(zeros_end, word_end - width) : zeros_end;
}

static bool walk_wildcard(Walk *walk, const Unit *unit, const Unit *next, const Unit *last)
{
    Span line = walk->line;
    const Token *token = &walk->syntax->tokens[unit->first];
    gsize end = walk->at;
    while (end < line.length && end - walk->at < token->max &&
           syntax_accepts(walk->syntax, token, (guchar)line.bytes[end]))
        end++;
    if (unit_is_broad(walk->syntax, unit)) {
        gsize location = next ? find_location_end(walk, next, last) : walk->at;
        location = location > walk->at ? location : find_value_end(walk, next);
        if (location > walk->at && location <= end)
            return copy_unit(walk, unit, location);
        if (end == walk->at || syntax_accepts(walk->syntax, token, ' '))
            return false;
        copy_text(walk, end);
        return true;
    }
    if (end - walk->at < token->min)
        return false;
    if (token_is_zeros(token))
        end = find_padding_end(walk, next, end);
    if (walk->spells_blanks && token->max > 1 && walk->at > walk->numbers_end &&
        end == walk->at + 1 && line.bytes[walk->at] == ' ') {
        copy_text(walk, end);
        return true;
    }
    bool takes_letters = syntax_accepts(walk->syntax, token, 'm');
    if (takes_letters && end > walk->numbers_end) {
        copy_text(walk, end);
        return true;
    }
    // "[0-9a-f ]+" must leave the "add" of "addw" alone.
    bool more_digits_follow = next && next->kind == UNIT_WILDCARD && end < walk->numbers_end;
    if (end > walk->numbers_end && walk->at < walk->numbers_end)
        end = walk->numbers_end;
    if (!piece_starts(line, end) && !unit_is_padding(walk->syntax, unit) && !more_digits_follow &&
        piece_kind(line.bytes[end]) == UNIT_WORD)
        return false;
    // Leave the blank that the model spells out after it.
    if (next && next->kind == UNIT_BLANKS && end > walk->at + token->min &&
        piece_kind(line.bytes[end - 1]) == UNIT_BLANKS && piece_starts(line, end))
        end--;
    return copy_unit(walk, unit, end);
}

static void walk_model(Walk *walk)
{
    const Syntax *syntax = walk->syntax;
    guint end = syntax->count - 1;
    if (branch_end(syntax, 1, end) < end)
        return;
    g_autoptr(GArray) units = units_new(syntax, 1, end);
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = &g_array_index(units, Unit, i);
        const Unit *last = &g_array_index(units, Unit, units->len - 1);
        const Unit *next = unit < last ? unit + 1 : nullptr;
        if (unit->kind == UNIT_WILDCARD ? !walk_wildcard(walk, unit, next, last)
                                        : unit->kind > UNIT_MARK || !walk_literal(walk, unit, next))
            return;
        walk->score++;
    }
    walk->is_whole = walk->at == walk->line.length;
}

GString *imitate(PatternCompiler *compiler, const GArray *models, const Quotable *line)
{
    g_autoptr(GString) best = nullptr;
    guint best_score = 1; // one unit in common is chance
    gsize numbers_end = find_numbers_end(line->text);
    for (guint i = 0; i < models->len; i++) {
        if (!pattern_parse(compiler, g_array_index(models, Span, i), nullptr))
            continue;
        g_autoptr(GString) regex = g_string_sized_new(line->text.length);
        Walk walk = {compiler->syntax, line, line->text, numbers_end, .regex = regex};
        walk_model(&walk);
        if (walk.score <= best_score)
            continue;
        if (!walk.is_whole) {
            walk = (Walk){compiler->syntax,
                          line,
                          line->text,
                          numbers_end,
                          .regex = g_string_truncate(regex, 0),
                          .spells_blanks = true};
            walk_model(&walk);
        }
        copy_text(&walk, line->text.length);
        g_autoptr(Pattern) pattern = pattern_compile(compiler, span_of_buffer(regex), nullptr);
        if (!walk.pins_a_word || !pattern ||
            pattern_match(pattern, line->text, nullptr) != MATCH_YES)
            continue;
        best_score = walk.score;
        GString *beaten = best;
        best = regex;
        regex = beaten;
    }
    return g_steal_pointer(&best);
}
