#include "repair/literal.h"

#include <string.h>

void quotable_clear(Quotable *quotable)
{
    g_clear_pointer(&quotable->hidden, g_free);
}

void quotable_hide(Quotable *quotable, gsize from, gsize to, Hiding why)
{
    if (!quotable->hidden)
        quotable->hidden = g_malloc0(quotable->text.length + 1);
    for (gsize at = from; at < to; at++)
        quotable->hidden[at] = quotable->hidden[at] ? quotable->hidden[at] : why;
}

static bool has_hiding(const Quotable *quotable, gsize from, gsize to, Hiding least)
{
    for (gsize at = from; quotable->hidden && at < to; at++) {
        if (quotable->hidden[at] >= least)
            return true;
    }
    return false;
}

bool quotable_hides(const Quotable *quotable, gsize from, gsize to)
{
    return has_hiding(quotable, from, to, HIDE_MACHINE);
}

bool quotable_varies(const Quotable *quotable, gsize from, gsize to)
{
    return has_hiding(quotable, from, to, HIDE_NUMBER);
}

static void append_wildcard(GString *regex, Hiding why)
{
    const char *wildcard = why == HIDE_NUMBER ? "[0-9a-f]+" : why == HIDE_WORD ? "\\w+" : ".*";
    if (!g_str_has_suffix(regex->str, wildcard) || g_str_has_suffix(regex->str, "\\.*"))
        g_string_append(regex, wildcard);
}

// A brace before a digit would begin a count. The one that closes it is written alike.
static bool is_brace_of_count(Span text, gsize at)
{
    while (at > 0 && text.bytes[at] != '{')
        at--;
    return at + 1 < text.length && g_ascii_isdigit(text.bytes[at + 1]);
}

static bool needs_backslash(const Quotable *source, gsize at)
{
    switch (source->text.bytes[at]) {
    case '.':
        return !(source->bare & BARE_DOTS);
    case ']':
        return !(source->bare & BARE_BRACKET);
    case '{':
    case '}':
        return !(source->bare & BARE_BRACES) || is_brace_of_count(source->text, at);
    default:
        return strchr("\\^$[|()?*+", source->text.bytes[at]) != nullptr;
    }
}

void literal_append(GString *regex, const Quotable *source, gsize from, gsize to)
{
    Span text = source->text;
    for (gsize at = from; at < to; at++) {
        char byte = text.bytes[at];
        gsize length = text_printable_length(span_slice(text, at, to));
        if (source->hidden && source->hidden[at]) {
            append_wildcard(regex, source->hidden[at]);
        } else if (byte == '\n') {
            g_string_append(regex, "\\n");
        } else if (length == 0) {
            g_string_append_printf(regex, "\\x%02x", (guchar)byte);
        } else {
            if (needs_backslash(source, at))
                g_string_append_c(regex, '\\');
            span_append(regex, span_slice(text, at, at + length));
            at += length - 1;
        }
    }
}

void literal_guard_start(GString *line)
{
    gsize indent = strspn(line->str, " \t");
    if (line->str[indent] == '#' || line->str[0] == '!')
        g_string_insert_c(line, (gssize)indent, '\\');
}

void literal_guard_end(GString *line)
{
    gsize end = line->len;
    while (end > 0 && (line->str[end - 1] == ' ' || line->str[end - 1] == '\t'))
        end--;
    bool is_escaped =
        end > 0 && line->str[end - 1] == '\\' && (end < 2 || line->str[end - 2] != '\\');
    if (end == line->len || is_escaped)
        return;
    const char *wildcard = strchr(line->str + end, '\t') ? "\\s*" : " *";
    g_string_append(g_string_truncate(line, end), wildcard);
}
