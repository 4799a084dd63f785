#include "repair/literal.h"

#include <string.h>

static bool is_name_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '-' || byte == '.' || (guchar)byte > 127;
}

// A tool begins a message with its own path, whose last part also varies: "ld", "ld-new", "ld.bfd".
static gsize past_program_name(Span text, gsize folder_end)
{
    gsize name = folder_end;
    gsize end = folder_end;
    for (; end < text.length && (is_name_byte(text.bytes[end]) || text.bytes[end] == '/'); end++)
        name = text.bytes[end] == '/' ? end : name;
    Span program = span_slice(text, name, end);
    bool is_file = span_contains(program, span_of_string(".")) &&
                   !span_contains(program, span_of_string("ld."));
    return !is_file && span_has_prefix(span_slice(text, end, text.length), ": ") ? end : folder_end;
}

static void hide(Quotable *quotable, Span folder)
{
    Span text = quotable->text;
    const char *found = nullptr;
    for (gsize at = 0;
         (found = memmem(text.bytes + at, text.length - at, folder.bytes, folder.length));) {
        gsize start = (gsize)(found - text.bytes);
        at = start + folder.length;
        if (at < text.length && is_name_byte(text.bytes[at]))
            continue;
        if (start == 0 || found[-1] == '\n')
            at = past_program_name(text, at);
        if (!quotable->hidden)
            quotable->hidden = g_malloc0(text.length);
        memset(quotable->hidden + start, true, at - start);
    }
}

Quotable quotable_of(Span text, const char *const *machine_paths)
{
    Quotable quotable = {text, nullptr};
    for (; machine_paths && *machine_paths; machine_paths++) {
        Span folder = span_of_string(*machine_paths);
        while (folder.length && folder.bytes[folder.length - 1] == '/')
            folder.length--;
        // A bare name such as "." or "ld" would hide ordinary words.
        if (span_contains(folder, span_of_string("/")))
            hide(&quotable, folder);
    }
    return quotable;
}

void quotable_clear(Quotable *quotable)
{
    g_clear_pointer(&quotable->hidden, g_free);
}

void literal_append(GString *regex, const Quotable *source, gsize from, gsize to)
{
    Span text = source->text;
    for (gsize at = from; at < to; at++) {
        char byte = text.bytes[at];
        gsize length = text_printable_length(span_slice(text, at, to));
        if (source->hidden && source->hidden[at]) {
            if (!g_str_has_suffix(regex->str, ".*") || g_str_has_suffix(regex->str, "\\.*"))
                g_string_append(regex, ".*");
        } else if (byte == '\n') {
            g_string_append(regex, "\\n");
        } else if (length == 0) {
            g_string_append_printf(regex, "\\x%02x", (guchar)byte);
        } else {
            if (strchr("\\^$.[]|()?*+{}", byte))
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
