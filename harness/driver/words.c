#include "driver/words.h"

#include "driver/error.h"

#include <string.h>

static const char *append_number(GString *out, const char *digits, int base, int most)
{
    gunichar value = 0;
    for (int digit; most-- > 0 && (digit = g_ascii_xdigit_value(*digits)) >= 0 && digit < base;
         digits++)
        value = value * (gunichar)base + (gunichar)digit;
    // A NUL would cut the command short.
    if (value != 0)
        g_string_append_unichar(out, value);
    return digits;
}

const char *words_unescape(GString *out, const char *text)
{
    static const char letters[] = "abfnrtv", controls[] = "\a\b\f\n\r\t\v";
    char c = text[1];
    if (c == '\0') {
        g_string_append_c(out, '\\');
        return text + 1;
    }
    if (c >= '0' && c <= '7')
        return append_number(out, text + 1, 8, 3);
    if ((c == 'x' || c == 'u') && g_ascii_isxdigit(text[2]))
        return append_number(out, text + 2, 16, c == 'x' ? 2 : 4);
    const char *letter = strchr(letters, c);
    g_string_append_c(out, letter ? controls[letter - letters] : c);
    return text + 2;
}

static const char *skip_space(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

// Each returns the end of the element that starts at TEXT, or nullptr if it is not closed.
static const char *take_braced(GString *word, const char *text)
{
    gsize depth = 1;
    for (const char *next = text + 1; *next; next++) {
        if (*next == '\\' && next[1]) {
            next++;
        } else if (*next == '{') {
            depth++;
        } else if (*next == '}' && --depth == 0) {
            g_string_append_len(word, text + 1, next - text - 1);
            return next + 1;
        }
    }
    return nullptr;
}

static const char *take_unbraced(GString *word, const char *text)
{
    bool quoted = *text == '"';
    text += quoted;
    while (*text && (quoted ? *text != '"' : !g_ascii_isspace(*text))) {
        if (*text == '\\')
            text = words_unescape(word, text);
        else
            g_string_append_c(word, *text++);
    }
    return quoted && !*text ? nullptr : text + quoted;
}

char *words_take(const char **text, GError **error)
{
    const char *start = skip_space(*text);
    if (*start == '\0')
        return nullptr;
    g_autoptr(GString) word = g_string_new(nullptr);
    const char *end = *start == '{' ? take_braced(word, start) : take_unbraced(word, start);
    if (!end || (*end && !g_ascii_isspace(*end))) {
        error_in_input(error, "unbalanced %s in '%s'", *start == '{' ? "braces" : "quotes", start);
        return nullptr;
    }
    *text = skip_space(end);
    return g_string_free(g_steal_pointer(&word), false);
}

GStrv words_split(const char *text, GError **error)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (text = skip_space(text); *text;) {
        char *word = words_take(&text, error);
        if (!word)
            return nullptr;
        g_ptr_array_add(words, word);
    }
    g_ptr_array_add(words, nullptr);
    return (GStrv)g_ptr_array_steal(words, nullptr);
}
