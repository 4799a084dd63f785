#include "report/display.h"

#include <string.h>

static bool is_plain_ascii(char byte)
{
    return g_ascii_isprint(byte) || byte == '\t' || byte == '\n';
}

static bool is_printable(gunichar character)
{
    if (!g_unichar_validate(character) || g_unichar_iscntrl(character))
        return false;
    // XML forbids the first two, and the others change the direction of what follows.
    return character != 0xfffe && character != 0xffff &&
           !(character >= 0x202a && character <= 0x202e) &&
           !(character >= 0x2066 && character <= 0x2069);
}

char *display_escape(const char *text)
{
    GString *out = g_string_sized_new(strlen(text));
    while (*text) {
        const char *end = text;
        while (is_plain_ascii(*end))
            end++;
        if (end == text && is_printable(g_utf8_get_char_validated(text, -1)))
            end = g_utf8_next_char(text);
        if (end == text)
            g_string_append_printf(out, "\\x%02x", (guchar)*end++);
        else
            g_string_append_len(out, text, end - text);
        text = end;
    }
    return g_string_free(out, false);
}

void display_print(FILE *stream, const char *text)
{
    g_autofree char *printable = display_escape(text);
    fputs(printable, stream);
}

void display_print_indented(FILE *stream, const char *indent, const char *text)
{
    g_autofree char *printable = display_escape(text);
    for (const char *end, *line = printable; (end = strchr(line, '\n')); line = end + 1)
        fprintf(stream, "%s%.*s\n", indent, (int)(end - line), line);
}

char *display_shorten(const char *text, guint max_lines, gsize max_width)
{
    GString *out = g_string_new(nullptr);
    bool shortened = false;
    guint lines = 0;
    for (const char *line = text, *end; *line; line = *end ? end + 1 : end) {
        end = strchrnul(line, '\n');
        if (++lines > max_lines)
            continue;
        if ((gsize)(end - line) > max_width) {
            gssize half = (gssize)(max_width / 2);
            g_string_append_len(out, line, half);
            g_string_append(out, " [...] ");
            line = end - half;
            shortened = true;
        }
        g_string_append_len(out, line, end - line);
        g_string_append_c(out, '\n');
    }
    if (lines > max_lines) {
        guint rest = lines - max_lines;
        g_string_append_printf(out, "[%u more line%s]\n", rest, rest == 1 ? "" : "s");
        shortened = true;
    }
    return g_string_free(out, !shortened);
}
