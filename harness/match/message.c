#include "match/message.h"

#include "match/expectation.h"
#include "match/header.h"

const char *message_directive(ComparisonKind kind)
{
    return kind == COMPARISON_ERROR ? "error" : "warning";
}

GArray *message_parts(Span text, ComparisonKind kind)
{
    GArray *parts = g_array_new(false, false, sizeof(MessagePart));
    LineReader reader = expectation_reader(text);
    for (Span line; header_next(&reader, &line);) {
        Span name;
        MessagePart part = {.number = reader.number};
        if (header_split(line, &name, &part.value) && span_is(name, message_directive(kind)))
            g_array_append_val(parts, part);
    }
    return parts;
}

GString *message_join(const GArray *parts)
{
    GString *joined = g_string_new(nullptr);
    for (guint i = 0; i < parts->len; i++)
        span_append(joined, g_array_index(parts, MessagePart, i).value);
    return joined;
}

guint message_line(const Comparison *comparison)
{
    if (comparison->kind == COMPARISON_DG)
        return comparison->line;
    g_autoptr(GArray) parts = message_parts(span_of_bytes(comparison->text), comparison->kind);
    return parts->len ? g_array_index(parts, MessagePart, 0).number : 1;
}

MatchVerdict message_verdict(const Comparison *comparison, GError **error)
{
    MatchVerdict verdict = MATCH_ERROR;
    g_autoptr(Regex) regex = regex_new(span_of_string(comparison->message), error);
    if (regex)
        verdict = regex_match(regex, span_of_bytes(comparison->output), error);
    if (verdict == MATCH_ERROR)
        g_prefix_error(error, "%s:%u: %s", comparison->path, message_line(comparison),
                       regex ? "" : "bad regex: ");
    return verdict;
}
