// Bytes seen as lines, the way Tcl reads a file: LF, CRLF and a lone CR each end one.
#pragma once

#include <glib.h>
#include <string.h>
#include <sys/types.h>

// Bytes that somebody else owns. They may hold NULs, and no NUL follows them.
typedef struct {
    const char *bytes;
    gsize length;
} Span;

typedef struct {
    const char *next;
    const char *end;
    bool has_returns;
    guint number; // of the line read last, from 1
} LineReader;

#define MATCH_FAULT (match_fault_quark())
GQuark match_fault_quark(void);

// Sets ERROR to the message and returns false.
bool match_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

Span span_of_bytes(GBytes *bytes);
Span span_of_buffer(const GString *buffer);
bool span_contains(Span span, Span part);
Span span_trim(Span span);
Span span_without_bom(Span span);
void span_append(GString *buffer, Span span);

static inline Span span_of_string(const char *string)
{
    return (Span){string, strlen(string)};
}

static inline Span span_slice(Span span, gsize start, gsize end)
{
    g_assert(start <= end && end <= span.length);
    return (Span){span.bytes + start, end - start};
}

static inline bool span_equal(Span a, Span b)
{
    return a.length == b.length && memcmp(a.bytes, b.bytes, a.length) == 0;
}

static inline bool span_is(Span span, const char *string)
{
    return span_equal(span, span_of_string(string));
}

static inline bool span_has_prefix(Span span, const char *prefix)
{
    gsize length = strlen(prefix);
    return span.length >= length && memcmp(span.bytes, prefix, length) == 0;
}

guint64 span_hash(Span span);

// For hash tables whose keys point to a Span.
guint span_key_hash(gconstpointer span);
gboolean span_key_equal(gconstpointer a, gconstpointer b);

LineReader line_reader(Span text);

// Gives the next line without its ending, or returns false at the end of the text.
bool line_next(LineReader *reader, Span *line);

// Returns an array of Span: every line of TEXT, the empty ones too.
GArray *text_lines(Span text);

// Reads a whole file, or returns nullptr with its path in ERROR.
GBytes *text_read(const char *path, GError **error);

// Writes over the file, or makes it with MODE. It is quick, not atomic, and fails on a link.
bool text_write(const char *path, Span text, mode_t mode, GError **error);

// Returns the length of the character that TEXT starts with, or 0 if that is not valid UTF-8 or
// cannot be seen. A tab can.
gsize text_printable_length(Span text);

// Adds such as "2 changed" to a list with commas, unless COUNT is 0.
void text_append_count(GString *list, guint count, const char *what);

// Orders the strings of a GPtrArray.
int text_compare_pointers(gconstpointer a, gconstpointer b);
