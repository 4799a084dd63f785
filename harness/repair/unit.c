#include "repair/unit.h"

static guint group_end(const Syntax *syntax, guint open)
{
    guint at = open + 1;
    while (syntax->tokens[at].depth > syntax->tokens[open].depth)
        at++;
    return at + 1;
}

GArray *units_new(const Syntax *syntax, guint first, guint end)
{
    GArray *units = g_array_sized_new(false, false, sizeof(Unit), end - first);
    const Token *tokens = syntax->tokens;
    while (first < end) {
        const Token *token = &tokens[first];
        Unit unit = {UNIT_WILDCARD, first, first + 1};
        if (token_is_literal(token)) {
            unit.kind = piece_kind((char)token->value);
            while (unit.kind != UNIT_MARK && unit.end < end &&
                   token_is_literal(&tokens[unit.end]) &&
                   piece_kind((char)tokens[unit.end].value) == unit.kind)
                unit.end++;
        } else if (token->kind == TOKEN_OPEN) {
            unit.kind = token_looks_ahead(token) ? UNIT_ANCHOR : UNIT_GROUP;
            unit.end = group_end(syntax, first);
        } else if (token->kind == TOKEN_ANCHOR) {
            unit.kind = UNIT_ANCHOR;
        } else if (token->kind == TOKEN_REFERENCE) {
            unit.kind = UNIT_GROUP;
        }
        g_array_append_val(units, unit);
        first = unit.end;
    }
    return units;
}

guint branch_end(const Syntax *syntax, guint first, guint end)
{
    while (first < end && syntax->tokens[first].kind != TOKEN_BAR)
        first = syntax->tokens[first].kind == TOKEN_OPEN ? group_end(syntax, first) : first + 1;
    return first;
}

Unit group_around(const Syntax *syntax, const Unit *branch)
{
    const Token *tokens = syntax->tokens;
    const Token *edge = &tokens[branch->first - 1];
    guint depth = edge->depth + (edge->kind == TOKEN_OPEN ? 1U : 0U);
    Unit group = *branch;
    while (group.first > 1 && tokens[group.first - 1].depth >= depth)
        group.first--;
    while (group.end + 1 < syntax->count && tokens[group.end].depth >= depth)
        group.end++;
    return group;
}

bool unit_starts(const Syntax *syntax, const Unit *unit, Span text)
{
    bool same = unit->end - unit->first <= text.length;
    for (guint i = unit->first; same && i < unit->end; i++)
        same = syntax->tokens[i].value == (guchar)text.bytes[i - unit->first];
    return same;
}

bool token_is_broad(const Syntax *syntax, const Token *token)
{
    return (token->kind == TOKEN_ANY || token->kind == TOKEN_SET) && token->max > token->min &&
           (syntax_accepts(syntax, token, 'm') || syntax_accepts(syntax, token, 'M'));
}

bool unit_is_broad(const Syntax *syntax, const Unit *unit)
{
    return unit->kind == UNIT_WILDCARD && token_is_broad(syntax, &syntax->tokens[unit->first]);
}

bool unit_is_padding(const Syntax *syntax, const Unit *unit)
{
    return unit->kind == UNIT_WILDCARD && syntax->tokens[unit->first].kind == TOKEN_LITERAL;
}

void units_sample(const Syntax *syntax, guint first, guint end, GString *sample)
{
    end = branch_end(syntax, first, end);
    while (first < end) {
        const Token *token = &syntax->tokens[first];
        guint next = token->kind == TOKEN_OPEN ? group_end(syntax, first) : first + 1;
        guint times = token->kind == TOKEN_OPEN && !token_looks_ahead(token)
                          ? MAX(syntax->tokens[next - 1].min, 1U)
                          : 0;
        // Counts within counts multiply.
        for (guint i = 0;
             i < times && (i == 0 || (token->depth < 2 && sample->len < SYNTAX_MAX_LENGTH)); i++)
            units_sample(syntax, first + 1, next - 1, sample);
        guchar byte = token->kind == TOKEN_LITERAL ? (guchar)token->value : '0';
        for (guint tried = 0; token->kind <= TOKEN_SET && tried < 256; tried++, byte++) {
            if (syntax_accepts(syntax, token, byte)) {
                for (guint i = 0; i < token->min; i++)
                    g_string_append_c(sample, (char)byte);
                break;
            }
        }
        first = next;
    }
}

gsize piece_end(Span line, gsize at)
{
    do
        at++;
    while (!piece_starts(line, at));
    return at;
}

bool piece_starts(Span line, gsize at)
{
    if (at == 0 || at >= line.length)
        return true;
    UnitKind kind = piece_kind(line.bytes[at]);
    return kind == UNIT_MARK || kind != piece_kind(line.bytes[at - 1]);
}

bool piece_is_in_path(Span line, gsize at)
{
    while (at > 0 && !g_ascii_isspace(line.bytes[at - 1]))
        at--;
    while (at < line.length && !g_ascii_isspace(line.bytes[at]) && line.bytes[at] != '/')
        at++;
    return at < line.length && line.bytes[at] == '/';
}

bool word_is_hex(Span word)
{
    gsize at = span_has_prefix(word, "0x") ? 2 : 0;
    while (at < word.length && g_ascii_isxdigit(word.bytes[at]))
        at++;
    return at == word.length;
}

bool word_has_digit(Span word)
{
    for (gsize i = 0; i < word.length; i++) {
        if (g_ascii_isdigit(word.bytes[i]))
            return true;
    }
    return false;
}

bool word_is_number(Span word)
{
    return word_is_hex(word) && (word.length == 2 || word.length >= 4 || word_has_digit(word));
}

bool word_shares_stem(Span one, Span other)
{
    gsize shorter = MIN(one.length, other.length), head = shorter > 3 ? 2 : 1, tail = 3;
    return (shorter > head && memcmp(one.bytes, other.bytes, head) == 0) ||
           (shorter >= tail &&
            memcmp(one.bytes + one.length - tail, other.bytes + other.length - tail, tail) == 0);
}
