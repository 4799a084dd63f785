#include "match/pieces.h"

#include "match/regex.h"

static inline bool stands_alone(const Token *token)
{
    return token->depth == 0 && token_is_fixed(token);
}

static inline bool fits(const Token *token, char byte)
{
    return token->value == (guchar)byte || token->kind == TOKEN_ANY;
}

// Moves AT past the wildcards there, and TEXT past what they match.
static bool consume_wildcards(const Syntax *syntax, guint *at, guint end, Span *text)
{
    guint first = *at;
    for (const Token *token; *at < end && !stands_alone(token = &syntax->tokens[*at]); ++*at) {
        if (token_looks_outside(token) || token->kind == TOKEN_REFERENCE)
            return false;
    }
    g_autoptr(Regex) regex = regex_from_tokens(syntax, first, *at, REACH_START, nullptr);
    return regex && regex_consume(regex, text);
}

bool pieces_match(const Syntax *syntax, Span text)
{
    const Token *tokens = syntax->tokens;
    guint at = 1, end = syntax->count - 1;
    if (!token_is_anchor(&tokens[end], '$'))
        return false;
    // The end goes first, so that a last ".*" does not swallow it.
    for (; at < end && stands_alone(&tokens[end - 1]); end--, text.length--) {
        if (text.length == 0 || !fits(&tokens[end - 1], text.bytes[text.length - 1]))
            return false;
    }
    while (at < end) {
        if (!stands_alone(&tokens[at])) {
            if (!consume_wildcards(syntax, &at, end, &text))
                return false;
        } else if (text.length > 0 && fits(&tokens[at++], *text.bytes++)) {
            text.length--;
        } else {
            return false;
        }
    }
    return text.length == 0;
}
