#include "match/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

G_DEFINE_QUARK(match_fault, match_fault)

bool match_fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (error)
        *error = g_error_new_valist(MATCH_FAULT, 0, format, arguments);
    va_end(arguments);
    return false;
}

Span span_of_bytes(GBytes *bytes)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    return (Span){data ? data : "", length};
}

Span span_of_buffer(const GString *buffer)
{
    return (Span){buffer->str, buffer->len};
}

bool span_contains(Span span, Span part)
{
    return memmem(span.bytes, span.length, part.bytes, part.length) != nullptr;
}

Span span_trim(Span span)
{
    gsize start = 0;
    gsize end = span.length;
    while (start < end && g_ascii_isspace(span.bytes[start]))
        start++;
    while (start < end && g_ascii_isspace(span.bytes[end - 1]))
        end--;
    return span_slice(span, start, end);
}

Span span_without_bom(Span span)
{
    return span_has_prefix(span, "\xef\xbb\xbf") ? span_slice(span, 3, span.length) : span;
}

void span_append(GString *buffer, Span span)
{
    g_string_append_len(buffer, span.bytes, (gssize)span.length);
}

guint64 span_hash(Span span)
{
    const guint64 mixer = 0x9e3779b97f4a7c15U;
    guint64 hash = span.length;
    guint64 word = 0;
    gsize at = 0;
    for (; at + sizeof word <= span.length; at += sizeof word) {
        memcpy(&word, span.bytes + at, sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * mixer;
    }
    for (word = 0; at < span.length; at++)
        word = word << 8 | (guchar)span.bytes[at];
    return (hash ^ hash >> 32 ^ word) * mixer;
}

guint span_key_hash(gconstpointer span)
{
    return (guint)(span_hash(*(const Span *)span) >> 32);
}

gboolean span_key_equal(gconstpointer a, gconstpointer b)
{
    return span_equal(*(const Span *)a, *(const Span *)b);
}

LineReader line_reader(Span text)
{
    return (LineReader){text.bytes, text.bytes + text.length,
                        memchr(text.bytes, '\r', text.length) != nullptr, 0};
}

bool line_next(LineReader *reader, Span *line)
{
    const char *start = reader->next;
    if (start == reader->end)
        return false;
    const char *stop = start;
    if (reader->has_returns) {
        while (stop < reader->end && *stop != '\n' && *stop != '\r')
            stop++;
    } else {
        stop = memchr(start, '\n', (gsize)(reader->end - start));
        stop = stop ? stop : reader->end;
    }
    *line = (Span){start, (gsize)(stop - start)};
    if (reader->end - stop >= 2 && stop[0] == '\r' && stop[1] == '\n')
        stop++;
    reader->next = stop < reader->end ? stop + 1 : stop;
    reader->number++;
    return true;
}

GArray *text_lines(Span text)
{
    GArray *lines = g_array_new(false, false, sizeof(Span));
    LineReader reader = line_reader(text);
    for (Span line; line_next(&reader, &line);)
        g_array_append_val(lines, line);
    return lines;
}

GBytes *text_read(const char *path, GError **error)
{
    char *contents = nullptr;
    gsize length = 0;
    if (!g_file_get_contents(path, &contents, &length, error))
        return nullptr;
    return g_bytes_new_take(contents, length);
}

// With G_FILE_SET_CONTENTS_NONE, Debian 12's GLib leaves the end of a longer file in place.
bool text_write(const char *path, Span text, mode_t mode, GError **error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, mode);
    ssize_t written = fd;
    for (gsize done = 0; written >= 0 && done < text.length; done += (gsize)written)
        written = TEMP_FAILURE_RETRY(write(fd, text.bytes + done, text.length - done));
    int failure = written < 0 ? errno : 0;
    if (fd >= 0 && close(fd) != 0 && !failure)
        failure = errno;
    return !failure || match_fail(error, "cannot write %s: %s", path, g_strerror(failure));
}

gsize text_printable_length(Span text)
{
    guchar first = (guchar)text.bytes[0];
    if (first < 128)
        return first == '\t' || g_ascii_isprint(first) ? 1 : 0;
    gunichar character = g_utf8_get_char_validated(text.bytes, (gssize)MIN(text.length, 4));
    bool visible = g_unichar_validate(character) && g_unichar_isgraph(character);
    return visible ? (gsize)g_utf8_skip[first] : 0;
}

void text_append_count(GString *list, guint count, const char *what)
{
    if (count)
        g_string_append_printf(list, "%s%u %s", list->len ? ", " : "", count, what);
}

int text_compare_pointers(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}
