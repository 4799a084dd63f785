// Tcl's regex syntax, split into tokens. Matching, repair and lint all work from these.
#pragma once

#include "match/byteset.h"

enum {
    SYNTAX_MAX_LENGTH = 30000, // PCRE2 holds 64 KiB of code, and a letter takes two bytes
    SYNTAX_MAX_DEPTH = 100,
    REPEAT_FOREVER = G_MAXUINT16,
};

typedef enum {
    TOKEN_LITERAL,   // value: the byte
    TOKEN_ANY,       // "."
    TOKEN_SET,       // value: index in the syntax's sets
    TOKEN_OPEN,      // value: '(' captures, ':' does not, '=' and '!' look ahead
    TOKEN_CLOSE,     // holds the group's quantifier
    TOKEN_BAR,       // "|"
    TOKEN_ANCHOR,    // value: '^', '$', or the letter of \m, \M, \y or \Y
    TOKEN_REFERENCE, // value: the number of a group
} TokenKind;

// An atom with its quantifier, or a piece of punctuation.
typedef struct {
    guint8 kind;
    guint8 depth; // how many groups hold it; a parenthesis is outside its own group
    guint16 value;
    guint16 start; // in the source
    guint16 end;
    guint16 min;
    guint16 max;
} Token;

typedef struct {
    GString *source;
    Token *tokens;
    guint count;
    guint capacity;
    GArray *sets; // of ByteSet
} Syntax;

// A Syntax can be parsed into many times, which saves allocations.
Syntax *syntax_new(void);
void syntax_free(Syntax *syntax);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Syntax, syntax_free)

// Parses REGEX. Fails on what Tcl rejects, and by name on the few constructs dotd leaves out.
bool syntax_parse(Syntax *syntax, Span regex, GError **error);

// Parses "^LINE$". As upstream, it joins the three as text, so a "|" in LINE parts the anchors.
bool syntax_parse_line(Syntax *syntax, Span line, GError **error);

// Returns the source of the tokens from FIRST up to END.
Span syntax_text(const Syntax *syntax, guint first, guint end);

// Tells whether TOKEN is a literal, "." or set that BYTE fits.
bool syntax_accepts(const Syntax *syntax, const Token *token, guchar byte);

static inline bool token_is_once(const Token *token)
{
    return token->min == 1 && token->max == 1;
}

static inline bool token_is_literal(const Token *token)
{
    return token->kind == TOKEN_LITERAL && token_is_once(token);
}

// A literal or a ".", once.
static inline bool token_is_fixed(const Token *token)
{
    return token->kind <= TOKEN_ANY && token_is_once(token);
}

static inline bool token_is_any_text(const Token *token)
{
    return token->kind == TOKEN_ANY && token->min == 0 && token->max == REPEAT_FOREVER;
}

static inline bool token_is_anchor(const Token *token, char which)
{
    return token->kind == TOKEN_ANCHOR && token->value == (guchar)which;
}

static inline bool token_looks_ahead(const Token *token)
{
    return token->kind == TOKEN_OPEN && (token->value == '=' || token->value == '!');
}

// Whether a part of a regex that holds TOKEN depends on what is around that part.
static inline bool token_looks_outside(const Token *token)
{
    return token->kind == TOKEN_ANCHOR || token_looks_ahead(token) ||
           (token->kind == TOKEN_BAR && token->depth == 0);
}
