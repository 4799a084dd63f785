#include "match/syntax.h"

#include <string.h>

enum {
    MAX_BOUND = 255
};

typedef struct {
    Syntax *syntax;
    const char *at;
    const char *end;
    GError **error;
    guint depth;
    guint groups;     // capturing ones opened so far
    guint lookaheads; // open now
    struct {
        guint number; // 0 unless it captures
        bool looks_ahead;
    } open[SYNTAX_MAX_DEPTH];
} Parser;

Syntax *syntax_new(void)
{
    Syntax *syntax = g_new0(Syntax, 1);
    syntax->source = g_string_new(nullptr);
    syntax->sets = g_array_new(false, false, sizeof(ByteSet));
    return syntax;
}

void syntax_free(Syntax *syntax)
{
    g_string_free(syntax->source, true);
    g_array_unref(syntax->sets);
    g_free(syntax->tokens);
    g_free(syntax);
}

// Inlined, TEXT is a constant and the comparison is one instruction.
__attribute__((always_inline)) static inline bool sees(const Parser *parser, const char *text)
{
    return span_has_prefix((Span){parser->at, (gsize)(parser->end - parser->at)}, text);
}

__attribute__((always_inline)) static inline bool take(Parser *parser, const char *text)
{
    if (!sees(parser, text))
        return false;
    parser->at += strlen(text);
    return true;
}

// Reads up to LIMIT digits, and stops before one that would take the number past CEILING.
static bool take_number(Parser *parser, guint base, guint limit, guint32 ceiling, guint32 *number)
{
    guint count = 0;
    for (*number = 0; count < limit && parser->at < parser->end; count++, parser->at++) {
        guint digit = (guint)g_ascii_xdigit_value(*parser->at);
        if (digit >= base || *number * base + digit > ceiling)
            break;
        *number = *number * base + digit;
    }
    return count > 0;
}

// Reads what follows a backslash, when that stands for one character.
static bool parse_escaped_character(Parser *parser, guint32 *character)
{
    static const char letters[] = "abBefnrtv";
    static const char meanings[] = "\a\b\\\033\f\n\r\t\v";
    if (take_number(parser, 8, 3, 255, character))
        return true;
    if (parser->at == parser->end)
        return match_fail(parser->error, "a backslash ends the regex");
    char letter = *parser->at++;
    const char *known = memchr(letters, letter, sizeof letters - 1);
    guint digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    if (known) {
        *character = (guchar)meanings[known - letters];
        return true;
    }
    if (take_number(parser, 16, digits, 0x10ffff, character))
        return true;
    if (letter == 'c' && parser->at < parser->end) {
        *character = (guchar)*parser->at++ & 037;
        return true;
    }
    *character = (guchar)letter;
    if (g_ascii_isalnum(letter))
        return match_fail(parser->error, "Tcl has no escape \\%c here", letter);
    if (*character > 127 && g_unichar_isalnum(*character))
        return match_fail(parser->error, "a backslash stands before a non-ASCII letter");
    return true;
}

static bool parse_set_character(Parser *parser, guint32 *character)
{
    if (sees(parser, "[.") || sees(parser, "[="))
        return match_fail(parser->error, "collating elements, [.x.] and [=x=], are not supported");
    if (sees(parser, "[:"))
        return match_fail(parser->error, "a range ends in a class");
    if (!take(parser, "\\")) {
        *character = (guchar)*parser->at++;
        return true;
    }
    const char *digit = parser->at; // a NUL follows the source
    if (*digit >= '1' && *digit <= '9' && !g_ascii_isdigit(digit[1]))
        return match_fail(parser->error, "a back reference stands inside [ ]");
    return parse_escaped_character(parser, character);
}

static bool sees_range(const Parser *parser)
{
    return parser->end - parser->at >= 2 && parser->at[0] == '-' && parser->at[1] != ']';
}

static bool parse_set_item(Parser *parser, ByteSet *set)
{
    if (take(parser, "[:")) {
        const char *name = parser->at;
        const char *stop = memmem(name, (gsize)(parser->end - name), ":]", 2);
        if (!stop || !byteset_add_class(set, (Span){name, (gsize)(stop - name)}))
            return match_fail(parser->error, "unknown [:class:]");
        parser->at = stop + 2;
        return true;
    }
    if (take(parser, "\\d") || take(parser, "\\s") || take(parser, "\\w")) {
        byteset_add_escape(set, parser->at[-1]);
        return true;
    }
    guint32 first = 0;
    if (!parse_set_character(parser, &first))
        return false;
    guint32 last = first;
    if (sees_range(parser)) {
        parser->at++;
        if (!parse_set_character(parser, &last))
            return false;
    }
    if (last < first)
        return match_fail(parser->error, "a range inside [ ] runs backwards");
    byteset_add(set, first, last);
    return true;
}

static void make_set(Parser *parser, Token *token, const ByteSet *set)
{
    token->kind = TOKEN_SET;
    token->value = (guint16)parser->syntax->sets->len;
    g_array_append_vals(parser->syntax->sets, set, 1);
}

static bool make(Token *token, TokenKind kind, guint value)
{
    token->kind = (guint8)kind;
    token->value = (guint16)value;
    return true;
}

static bool parse_set(Parser *parser, Token *token)
{
    if (take(parser, "[:<:]]"))
        return make(token, TOKEN_ANCHOR, 'm');
    if (take(parser, "[:>:]]"))
        return make(token, TOKEN_ANCHOR, 'M');
    ByteSet set = {};
    bool inverted = take(parser, "^");
    do {
        if (parser->at == parser->end)
            return match_fail(parser->error, "[ is never closed");
        if (!parse_set_item(parser, &set))
            return false;
        if (sees_range(parser))
            return match_fail(parser->error, "a range inside [ ] has no start");
    } while (!take(parser, "]"));
    if (inverted)
        byteset_invert(&set);
    make_set(parser, token, &set);
    return true;
}

static bool make_reference(Parser *parser, Token *token, guint number)
{
    bool closed = number <= parser->groups && parser->lookaheads == 0;
    for (guint i = 0; i < parser->depth; i++)
        closed = closed && parser->open[i].number != number;
    if (!closed)
        return match_fail(parser->error, "\\%u refers to no finished group", number);
    return make(token, TOKEN_REFERENCE, number);
}

static bool parse_escape(Parser *parser, Token *token)
{
    const char *start = parser->at;
    char letter = *start;
    ByteSet set = {};
    guint32 value = 0;
    if (letter && strchr("dswDSW", letter)) {
        parser->at++;
        byteset_add_escape(&set, g_ascii_tolower(letter));
        if (g_ascii_isupper(letter))
            byteset_invert(&set);
        make_set(parser, token, &set);
        return true;
    }
    if (letter && strchr("AZmMyY", letter)) {
        parser->at++;
        return make(token, TOKEN_ANCHOR,
                    letter == 'A'   ? '^'
                    : letter == 'Z' ? '$'
                                    : (guchar)letter);
    }
    if (letter != '0' && take_number(parser, 10, 9, G_MAXINT, &value)) {
        if (value < 10 || value <= parser->groups)
            return make_reference(parser, token, value);
        parser->at = start; // several digits that name no group are octal
    }
    if (!parse_escaped_character(parser, &value))
        return false;
    if (value <= 255)
        return make(token, TOKEN_LITERAL, value);
    make_set(parser, token, &set);
    return true;
}

static bool parse_open(Parser *parser, Token *token)
{
    if (parser->depth == SYNTAX_MAX_DEPTH)
        return match_fail(parser->error, "groups nest more than %d deep", SYNTAX_MAX_DEPTH);
    if (take(parser, "?:") || take(parser, "?=") || take(parser, "?!"))
        make(token, TOKEN_OPEN, (guchar)parser->at[-1]);
    else if (sees(parser, "?"))
        return match_fail(parser->error, "of the (? forms, only (?: (?= and (?! are supported");
    else
        make(token, TOKEN_OPEN, parser->lookaheads ? ':' : '(');
    parser->open[parser->depth].number = token->value == '(' ? ++parser->groups : 0;
    parser->open[parser->depth++].looks_ahead = token_looks_ahead(token);
    parser->lookaheads += token_looks_ahead(token) ? 1 : 0;
    return true;
}

static bool parse_bound(Parser *parser, Token *token)
{
    guint32 min = 0;
    take_number(parser, 10, G_MAXUINT, MAX_BOUND, &min);
    guint32 max = min;
    if (take(parser, ",") && !take_number(parser, 10, G_MAXUINT, MAX_BOUND, &max))
        max = REPEAT_FOREVER;
    if (!take(parser, "}") || max < min)
        return match_fail(parser->error, "a bound must be {N}, {N,} or {N,M}, up to %d", MAX_BOUND);
    token->min = (guint16)min;
    token->max = (guint16)max;
    return true;
}

static inline bool starts_quantifier(const char *at)
{
    return *at == '*' || *at == '+' || *at == '?' || (*at == '{' && g_ascii_isdigit(at[1]));
}

static bool parse_quantifier(Parser *parser, Token *token)
{
    char sign = *parser->at++;
    token->min = sign == '+';
    token->max = sign == '?' ? 1 : REPEAT_FOREVER;
    if (sign == '{' && !parse_bound(parser, token))
        return false;
    take(parser, "?"); // being lazy does not change whether a regex matches
    return true;
}

static bool parse_token(Parser *parser, Token *token)
{
    if (starts_quantifier(parser->at))
        return match_fail(parser->error, "%c has nothing to repeat", *parser->at);
    guchar byte = (guchar)*parser->at++;
    switch (byte) {
    case '^':
    case '$':
        return make(token, TOKEN_ANCHOR, byte);
    case '|':
        return make(token, TOKEN_BAR, 0);
    case '(':
        return parse_open(parser, token);
    case ')':
        if (parser->depth == 0)
            return match_fail(parser->error, ") closes nothing");
        token->depth = (guint8)--parser->depth;
        make(token, TOKEN_CLOSE, 0);
        if (!parser->open[parser->depth].looks_ahead)
            break;
        parser->lookaheads--;
        return true;
    case '[':
        if (!parse_set(parser, token))
            return false;
        break;
    case '\\':
        if (!parse_escape(parser, token))
            return false;
        break;
    default:
        make(token, byte == '.' ? TOKEN_ANY : TOKEN_LITERAL, byte);
    }
    return token->kind == TOKEN_ANCHOR || !starts_quantifier(parser->at) ||
           parse_quantifier(parser, token);
}

// Tcl and PCRE2 disagree about what a repeated or absent group has captured.
static bool check_references(const Syntax *syntax, guint groups, GError **error)
{
    bool repeated[SYNTAX_MAX_DEPTH + 1] = {false}; // by depth, outer groups included
    g_autofree bool *referred_to = g_new0(bool, groups + 1);
    // Backwards, since a group's quantifier is at its end and references come after it.
    for (guint i = syntax->count; i > 0; i--) {
        const Token *token = &syntax->tokens[i - 1];
        bool unsound = false;
        if (token->kind == TOKEN_CLOSE) {
            repeated[token->depth + 1] = repeated[token->depth] || !token_is_once(token);
        } else if (token->kind == TOKEN_REFERENCE) {
            referred_to[token->value] = true;
            unsound = !token_is_once(token);
        } else if (token->kind == TOKEN_OPEN && token->value == '(') {
            unsound = referred_to[groups--] && repeated[token->depth + 1];
        }
        if (unsound)
            return match_fail(error,
                              "a quantifier on a back reference or its group is not supported");
    }
    return true;
}

// Takes the letters and the like that most of a pattern consists of, without parse_token's cases.
static void parse_plain_text(Parser *parser)
{
    static const bool special[256] = {
        [0] = true,   ['^'] = true, ['$'] = true,  ['|'] = true, ['('] = true,
        [')'] = true, ['['] = true, ['\\'] = true, ['.'] = true, ['*'] = true,
        ['+'] = true, ['?'] = true, ['{'] = true,
    };
    Syntax *syntax = parser->syntax;
    const guchar *source = (const guchar *)syntax->source->str;
    guint16 at = (guint16)(parser->at - syntax->source->str);
    Token *token = syntax->tokens + syntax->count;
    guint8 depth = (guint8)parser->depth;
    // The byte before a special one is left, as that may be its quantifier.
    for (; !special[source[at]] && !special[source[at + 1]]; at++)
        *token++ = (Token){TOKEN_LITERAL, depth, source[at], at, (guint16)(at + 1), 1, 1};
    syntax->count = (guint)(token - syntax->tokens);
    parser->at = syntax->source->str + at;
}

static bool parse(Syntax *syntax, Span regex, bool anchored, GError **error)
{
    syntax->count = 0;
    if (regex.length > SYNTAX_MAX_LENGTH)
        return match_fail(error, "it is longer than the limit of %d bytes", SYNTAX_MAX_LENGTH);
    GString *source = g_string_truncate(syntax->source, 0);
    if (anchored)
        g_string_append_c(source, '^');
    span_append(source, regex);
    if (anchored)
        g_string_append_c(source, '$');
    if (syntax->capacity <= source->len) {
        syntax->capacity = (guint)source->len + 64;
        syntax->tokens = g_renew(Token, syntax->tokens, syntax->capacity);
    }
    g_array_set_size(syntax->sets, 0);

    Parser parser; // "open" is large, and written before it is read
    parser.syntax = syntax;
    parser.at = source->str;
    parser.end = source->str + source->len;
    parser.error = error;
    parser.depth = parser.groups = parser.lookaheads = 0;
    if (sees(&parser, "***"))
        return match_fail(error, "the prefixes ***= and ***: are not supported");
    while (parser.at < parser.end) {
        parse_plain_text(&parser);
        Token *token = &syntax->tokens[syntax->count++];
        *token = (Token){.depth = (guint8)parser.depth,
                         .start = (guint16)(parser.at - source->str),
                         .min = 1,
                         .max = 1};
        if (!parse_token(&parser, token))
            return false;
        token->end = (guint16)(parser.at - source->str);
    }
    if (parser.depth > 0)
        return match_fail(error, "( is never closed");
    return parser.groups == 0 || check_references(syntax, parser.groups, error);
}

bool syntax_parse(Syntax *syntax, Span regex, GError **error)
{
    return parse(syntax, regex, false, error);
}

bool syntax_parse_line(Syntax *syntax, Span line, GError **error)
{
    return parse(syntax, line, true, error);
}

Span syntax_text(const Syntax *syntax, guint first, guint end)
{
    if (first == end)
        return span_of_string("");
    return span_slice(span_of_buffer(syntax->source), syntax->tokens[first].start,
                      syntax->tokens[end - 1].end);
}

bool syntax_accepts(const Syntax *syntax, const Token *token, guchar byte)
{
    if (token->kind == TOKEN_SET)
        return byteset_has(&g_array_index(syntax->sets, ByteSet, token->value), byte);
    return token->kind == TOKEN_ANY || (token->kind == TOKEN_LITERAL && token->value == byte);
}
