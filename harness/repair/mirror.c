#include "repair/mirror.h"

constexpr guint MAX_BYTES = 64;

// A branch as a row of bytes, each of which is two tokens.
typedef struct {
    guint tokens[MAX_BYTES];      // the first of each byte
    guint word_starts[MAX_BYTES]; // for each byte, the first one after the last blank
    guint count;
} ByteRow;

static bool is_nibble(const Syntax *syntax, const Token *token)
{
    if (token->kind > TOKEN_SET || !token_is_once(token))
        return false;
    return token->kind == TOKEN_LITERAL
               ? g_ascii_isxdigit(token->value)
               : token->kind == TOKEN_ANY || !syntax_accepts(syntax, token, ' ');
}

// Takes the bytes that the branch begins with. The dump's text column may follow them.
static ByteRow read_bytes(const Syntax *syntax, const Unit *branch)
{
    ByteRow row = {};
    guint word_start = 0;
    for (guint at = branch->first; at < branch->end && row.count < MAX_BYTES;) {
        const Token *token = &syntax->tokens[at];
        if (is_nibble(syntax, token) && at + 1 < branch->end && is_nibble(syntax, token + 1)) {
            row.word_starts[row.count] = word_start;
            row.tokens[row.count++] = at;
            at += 2;
        } else if (!syntax_accepts(syntax, token, '0') &&
                   (syntax_accepts(syntax, token, ' ') || syntax_accepts(syntax, token, '\t'))) {
            word_start = row.count;
            at++;
        } else {
            break;
        }
    }
    return row;
}

typedef struct {
    const Syntax *syntax;
    ByteRow ours, theirs;
} Pair;

static bool same_byte(const Pair *pair, guint ours, guint theirs)
{
    guint a = pair->ours.tokens[ours], b = pair->theirs.tokens[theirs];
    return span_equal(syntax_text(pair->syntax, a, a + 2), syntax_text(pair->syntax, b, b + 2));
}

// Some bytes from START on, of which the other branch has each piece of WIDTH in the reverse order.
typedef struct {
    guint start, size, width;
} Value;

static guint reflect(Value value, guint index)
{
    guint offset = index - value.start;
    return value.start + value.size - value.width - offset / value.width * value.width +
           offset % value.width;
}

static bool is_reflected(const Pair *pair, Value value)
{
    bool same = value.start + value.size <= pair->ours.count;
    for (guint i = value.start; same && i < value.start + value.size; i++)
        same = same_byte(pair, i, reflect(value, i));
    return same;
}

// Finds the value that holds the byte INDEX, trying the likeliest sizes first.
static bool find_value(const Pair *pair, guint index, Value *value)
{
    const ByteRow *row = &pair->ours;
    guint start = row->word_starts[index], end = index;
    while (end < row->count && row->word_starts[end] == start)
        end++;
    const Value tries[] = {
        end - start > 1 ? (Value){start, end - start, 1} : (Value){0, row->count, 1},
        {index & ~3U, 4, 1},
        {index & ~7U, 8, 1},
        {index & ~1U, 2, 1},
        {0, row->count, 1},
        {index & ~3U, 4, 2},
        {index & ~7U, 8, 4},
        {index, 1, 1},
    };
    // One order that explains the whole branch is better than one that fits here by chance.
    for (guint pass = 0; pass < 2; pass++) {
        for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
            *value = tries[i];
            bool fits = is_reflected(pair, *value);
            for (guint at = 0; fits && pass == 0 && at < row->count; at += value->size)
                fits = is_reflected(pair, (Value){at, value->size, value->width});
            if (fits)
                return true;
        }
    }
    return false;
}

static Pair pair_of(const Syntax *syntax, const Unit *branch, const Unit *other)
{
    return (Pair){syntax, read_bytes(syntax, branch), read_bytes(syntax, other)};
}

bool mirror_exists(const Syntax *syntax, const Unit *branch, const Unit *other)
{
    const Pair pair = pair_of(syntax, branch, other);
    if (pair.ours.count != pair.theirs.count)
        return false;
    bool differs = false;
    for (guint i = 0; i < pair.ours.count; i++) {
        Value value;
        if (!find_value(&pair, i, &value))
            return false;
        differs |= !same_byte(&pair, i, i);
    }
    return differs;
}

bool mirror_digit(const Syntax *syntax, const Unit *branch, const Unit *other, NewDigit *digit)
{
    const Pair pair = pair_of(syntax, branch, other);
    for (guint i = 0; i < pair.ours.count; i++) {
        guint nibble = digit->token - pair.ours.tokens[i];
        Value value;
        if (nibble < 2 && find_value(&pair, i, &value)) {
            digit->token = pair.theirs.tokens[reflect(value, i)] + nibble;
            return true;
        }
    }
    return false;
}
