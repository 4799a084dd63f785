#include "match/translate.h"

static void append_byte(GString *pcre, guint byte)
{
    static const char digits[] = "0123456789abcdef";
    if (g_ascii_isalnum(byte)) {
        g_string_append_c(pcre, (char)byte);
    } else {
        char escape[] = {'\\', 'x', digits[byte / 16], digits[byte % 16]};
        g_string_append_len(pcre, escape, sizeof escape);
    }
}

static void append_set(GString *pcre, const ByteSet *set)
{
    // PCRE2 compiles a range one byte at a time, so the short spelling is also the quick one.
    bool inverted = byteset_has(set, 0);
    g_string_append(pcre, inverted ? "[^" : "[");
    gsize start = pcre->len;
    for (guint first, end = 1; (first = byteset_find(set, end, !inverted)) <= 255;) {
        end = byteset_find(set, first, inverted);
        append_byte(pcre, first);
        if (end - 1 > first)
            append_byte(g_string_append_c(pcre, '-'), end - 1);
    }
    if (pcre->len == start) // every byte, or none
        g_string_append(g_string_truncate(pcre, start - (inverted ? 2 : 1)),
                        inverted ? "[\\x00-\\xff" : "[^\\x00-\\xff");
    g_string_append_c(pcre, ']');
}

// PCRE2's own \b knows only ASCII letters, so the word anchors are spelt out.
static void append_anchor(GString *pcre, guint which)
{
    const char *form = which == '^'   ? "\\A"
                       : which == '$' ? "\\z"
                       : which == 'm' ? "(?<!W)(?=W)"
                       : which == 'M' ? "(?<=W)(?!W)"
                       : which == 'y' ? "(?:(?<!W)(?=W)|(?<=W)(?!W))"
                                      : "(?:(?<=W)(?=W)|(?<!W)(?!W))";
    for (; *form; form++) {
        if (*form == 'W') {
            ByteSet word = {};
            byteset_add_escape(&word, 'w');
            append_set(pcre, &word);
        } else {
            g_string_append_c(pcre, *form);
        }
    }
}

static void append_atom(GString *pcre, const Syntax *syntax, const Token *token)
{
    switch ((TokenKind)token->kind) {
    case TOKEN_LITERAL:
        append_byte(pcre, token->value);
        break;
    case TOKEN_ANY:
        g_string_append_c(pcre, '.');
        break;
    case TOKEN_SET:
        append_set(pcre, &g_array_index(syntax->sets, ByteSet, token->value));
        break;
    case TOKEN_OPEN:
        g_string_append_c(pcre, '(');
        if (token->value != '(')
            g_string_append_c(g_string_append_c(pcre, '?'), (char)token->value);
        break;
    case TOKEN_CLOSE:
        g_string_append_c(pcre, ')');
        break;
    case TOKEN_BAR:
        g_string_append_c(pcre, '|');
        break;
    case TOKEN_ANCHOR:
        append_anchor(pcre, token->value);
        break;
    case TOKEN_REFERENCE:
        g_string_append_printf(pcre, "\\g{%u}", token->value);
        break;
    }
}

void translate_tokens(const Syntax *syntax, guint first, guint end, GString *pcre)
{
    for (guint i = first; i < end; i++) {
        const Token *token = &syntax->tokens[i];
        if (i > first && token_is_any_text(token) && token_is_any_text(token - 1))
            continue;
        append_atom(pcre, syntax, token);
        if (token_is_once(token))
            continue;
        if (token->max != REPEAT_FOREVER) {
            g_string_append_printf(pcre, "{%u,%u}", token->min, token->max);
        } else if (token->min == 0) {
            g_string_append_c(pcre, '*');
        } else if (token->kind == TOKEN_CLOSE) {
            g_string_append_printf(pcre, "{%u,}", token->min);
        } else {
            // PCRE2's automaton keeps a state for each count of "x+", and only one for "xx*".
            if (token->min > 1)
                g_string_append_printf(pcre, "{%u}", token->min);
            append_atom(pcre, syntax, token);
            g_string_append_c(pcre, '*');
        }
    }
}
