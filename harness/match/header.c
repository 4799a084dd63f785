#include "match/header.h"

#include "match/expectation.h"

#include <string.h>

static void header_line_clear(gpointer pointer)
{
    HeaderLine *line = pointer;
    g_free(line->name);
    g_free(line->value);
}

static gsize skip_blanks(Span line, gsize at)
{
    while (at < line.length && (line.bytes[at] == ' ' || line.bytes[at] == '\t'))
        at++;
    return at;
}

bool header_split(Span line, Span *name, Span *value)
{
    line = span_trim(line);
    if (!span_has_prefix(line, "#"))
        return false;
    gsize start = skip_blanks(line, 1);
    gsize end = start;
    while (end < line.length && (g_ascii_isalnum(line.bytes[end]) || line.bytes[end] == '_' ||
                                 (line.bytes[end] == '-' && end > start)))
        end++;
    gsize colon = skip_blanks(line, end);
    if (colon == line.length || line.bytes[colon] != ':')
        return false;
    *name = span_slice(line, start, end);
    *value = span_slice(line, skip_blanks(line, colon + 1), line.length);
    return true;
}

GArray *header_parse(const char *path, GBytes *text, GError **error)
{
    if (!expectation_check_encoding(path, span_of_bytes(text), error))
        return nullptr;
    g_autoptr(GArray) header = g_array_new(false, false, sizeof(HeaderLine));
    g_array_set_clear_func(header, header_line_clear);
    LineReader reader = expectation_reader(span_of_bytes(text));
    for (Span line; header_next(&reader, &line);) {
        if (memchr(line.bytes, '\0', line.length)) {
            match_fail(error, "%s:%u: the header holds a NUL byte; save the file as UTF-8", path,
                       reader.number);
            return nullptr;
        }
        Span name;
        Span value;
        if (header_split(line, &name, &value)) {
            HeaderLine entry = {g_strndup(name.bytes, name.length),
                                g_strndup(value.bytes, value.length), reader.number};
            g_array_append_val(header, entry);
        }
    }
    return g_steal_pointer(&header);
}

bool header_next(LineReader *reader, Span *line)
{
    return line_next(reader, line) && span_has_prefix(span_trim(*line), "#");
}

guint header_length(Span text)
{
    guint length = 0;
    LineReader reader = expectation_reader(text);
    for (Span line; header_next(&reader, &line);)
        length++;
    return length;
}

guint header_last_directive(Span text)
{
    guint last = 0;
    LineReader reader = expectation_reader(text);
    for (Span line, name, value; header_next(&reader, &line);)
        last = header_split(line, &name, &value) ? reader.number : last;
    return last;
}

bool header_same_directives(GBytes *one, GBytes *other)
{
    g_autoptr(GArray) left = header_parse("", one, nullptr);
    g_autoptr(GArray) right = header_parse("", other, nullptr);
    if (!left || !right)
        return !left && !right;
    bool same = left->len == right->len;
    for (guint i = 0; same && i < left->len; i++) {
        const HeaderLine *a = &g_array_index(left, HeaderLine, i);
        const HeaderLine *b = &g_array_index(right, HeaderLine, i);
        same = strcmp(a->name, b->name) == 0 && strcmp(a->value, b->value) == 0;
    }
    return same;
}
