// A regex and a line as a reader sees them: words, runs of blanks, marks and wildcards.
#pragma once

#include "match/syntax.h"

typedef enum {
    UNIT_WORD,
    UNIT_BLANKS,
    UNIT_MARK,     // one other literal byte
    UNIT_WILDCARD, // a set, a "." or a repeated literal
    UNIT_GROUP,    // or a back reference
    UNIT_ANCHOR,   // or a lookahead: it takes no text
} UnitKind;

typedef struct {
    UnitKind kind;
    guint first; // its tokens
    guint end;
} Unit;

// Returns an array of Unit for the tokens from FIRST up to END, which are one branch.
GArray *units_new(const Syntax *syntax, guint first, guint end);

// Returns the end of the branch that starts at FIRST: the next "|" at its depth, or END.
guint branch_end(const Syntax *syntax, guint first, guint end);

// Returns the tokens between the parentheses that hold BRANCH, or between the anchors.
Unit group_around(const Syntax *syntax, const Unit *branch);

// Tells whether TEXT starts with the literal UNIT.
bool unit_starts(const Syntax *syntax, const Unit *unit, Span text);

// Tells whether a wildcard takes words in general, as ".*" and "\S+" do and "[0-9a-f]+" does not.
bool token_is_broad(const Syntax *syntax, const Token *token);
bool unit_is_broad(const Syntax *syntax, const Unit *unit);

// Tells whether a token is a class for the digits of one field, as "[0-9]+" is.
static inline bool token_is_field(const Syntax *syntax, const Token *token)
{
    return token->kind == TOKEN_SET && syntax_accepts(syntax, token, '1') &&
           !syntax_accepts(syntax, token, ' ');
}

// Tells whether a token is "0+" or the like.
static inline bool token_is_zeros(const Token *token)
{
    return token->kind == TOKEN_LITERAL && token->value == '0' && token->max == REPEAT_FOREVER;
}

// Tells whether a wildcard is one repeated literal, such as "0+".
bool unit_is_padding(const Syntax *syntax, const Unit *unit);

// Appends a short text that the tokens from FIRST up to END match.
void units_sample(const Syntax *syntax, guint first, guint end, GString *sample);

// Gives UNIT_WORD, UNIT_BLANKS or UNIT_MARK.
static inline UnitKind piece_kind(char byte)
{
    if (g_ascii_isalnum(byte) || byte == '_' || (guchar)byte > 127)
        return UNIT_WORD;
    return byte == ' ' || byte == '\t' ? UNIT_BLANKS : UNIT_MARK;
}

// Returns where the word, run of blanks or mark that holds AT ends.
gsize piece_end(Span line, gsize at);

// Tells whether AT is between two pieces, or at an end of LINE.
bool piece_starts(Span line, gsize at);

// Tells whether the text between the blanks around AT has a slash.
bool piece_is_in_path(Span line, gsize at);

// Tells whether WORD is hexadecimal digits, after any "0x".
bool word_is_hex(Span word);

bool word_has_digit(Span word);

// Tells "8000", "ff" and "eafffffe" from "add".
bool word_is_number(Span word);

// Tells whether WORD is no number, and too long to be in two places by chance.
static inline bool word_is_name(Span word)
{
    return word.length >= 3 && piece_kind(*word.bytes) == UNIT_WORD && !word_is_number(word);
}

// Tells whether two words begin or end alike.
bool word_shares_stem(Span one, Span other);
