#include "repair/reword.h"

#include "match/message.h"
#include "repair/mend.h"

#include <string.h>

enum {
    WRAP_LENGTH = sizeof ".*" - 1
};

char *reword_message_for(const Comparison *comparison, GBytes *text)
{
    g_autoptr(GArray) old_parts = message_parts(span_of_bytes(comparison->text), comparison->kind);
    g_autoptr(GArray) new_parts = message_parts(span_of_bytes(text), comparison->kind);
    g_autoptr(GString) old = message_join(old_parts);
    g_autoptr(GString) new = message_join(new_parts);
    if (old->len == 0 || !strstr(comparison->message, old->str))
        return nullptr;
    GString *message = g_string_new(comparison->message);
    g_string_replace(message, old->str, new->str, 1);
    return g_string_free(message, false);
}

// Tells whether a third of the regex is still there.
static bool is_recognisable(Span regex, const GArray *splices)
{
    gsize replaced = 0;
    for (guint i = 0; i < splices->len; i++)
        replaced += g_array_index(splices, Splice, i).end - g_array_index(splices, Splice, i).start;
    gsize length = regex.length - WRAP_LENGTH - WRAP_LENGTH;
    return 3 * replaced < 2 * length;
}

// Returns a new value for each part, or nullptr if the message is a different one.
static GPtrArray *mend_parts(const GArray *parts, const Quotable *output)
{
    g_autoptr(GString) wrapped = message_join(parts);
    g_string_append(g_string_prepend(wrapped, ".*"), ".*");
    Span regex = span_of_buffer(wrapped);
    g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
    g_autoptr(GArray) splices = mend_plan(compiler, regex, output);
    if (!splices || splices->len == 0 || !is_recognisable(regex, splices))
        return nullptr;
    bool pins_start = g_array_index(splices, Splice, 0).start == 0;
    bool pins_end = g_array_index(splices, Splice, splices->len - 1).end == regex.length;
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    gsize end = WRAP_LENGTH;
    for (guint i = 0; i < parts->len; i++) {
        bool is_last = i + 1 == parts->len;
        gsize start = i ? end : 0;
        end = is_last ? regex.length : end + g_array_index(parts, MessagePart, i).value.length;
        GString *value = g_string_new(nullptr);
        mend_apply(value, regex, start, end, splices, output);
        if (i == 0)
            g_string_insert(g_string_erase(value, 0, pins_start ? 0 : WRAP_LENGTH), 0,
                            pins_start ? "\\A" : "");
        if (is_last && pins_end)
            g_string_append(value, "\\Z");
        else if (is_last)
            g_string_truncate(value, value->len - MIN(value->len, WRAP_LENGTH));
        g_ptr_array_add(values, g_string_free(value, false));
    }
    return values;
}

// Returns a value for each line of the output.
static GPtrArray *quote_lines(const Quotable *output)
{
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    Span text = span_trim(output->text);
    gsize end = (gsize)(text.bytes - output->text.bytes) + text.length;
    for (gsize from = end - text.length, to = 0; from < end; from = to) {
        const char *newline = memchr(output->text.bytes + from, '\n', end - from);
        to = newline ? (gsize)(newline - output->text.bytes) + 1 : end;
        GString *value = g_string_new(nullptr);
        literal_append(value, output, from, to);
        g_ptr_array_add(values, g_string_free(value, false));
    }
    return values;
}

// Blanks at the ends of a directive's value are dropped when it is read, so bracket them.
static void append_value(GString *line, const char *value)
{
    gsize length = strlen(value);
    for (gsize i = 0; i < length; i++) {
        if ((i == 0 || i + 1 == length) && g_ascii_isspace(value[i]))
            g_string_append_printf(line, "[%c]", value[i]);
        else
            g_string_append_c(line, value[i]);
    }
}

static void write_values(Draft *draft, const GArray *parts, const GPtrArray *values)
{
    DraftWriter writer = draft_begin(draft);
    for (guint i = 0; i < MAX(parts->len, values->len); i++) {
        const MessagePart *part = &g_array_index(parts, MessagePart, MIN(i, parts->len - 1));
        const char *value = i < values->len ? values->pdata[i] : "";
        Span old = draft_line(&writer, part->number - 1);
        g_autoptr(GString) line = g_string_new_len(old.bytes, part->value.bytes - old.bytes);
        append_value(line, value);
        if (i >= parts->len)
            draft_add(&writer, span_of_buffer(line));
        else if (span_is(part->value, value))
            draft_copy_until(&writer, part->number);
        else if (*value)
            draft_replace(&writer, part->number - 1, span_of_buffer(line));
        else
            draft_drop(&writer, part->number - 1);
    }
    draft_finish(&writer);
}

bool reword_message(Draft *draft, const Comparison *comparison, const char *const *machine_paths,
                    GError **error)
{
    Span text = span_of_bytes(comparison->output);
    g_autofree char *before = reword_message_for(comparison, draft->text);
    g_autoptr(GArray) parts = message_parts(span_of_bytes(draft->text), comparison->kind);
    if (!before || parts->len == 0)
        return match_fail(error, "the expected message is not in its #%s: lines",
                          message_directive(comparison->kind));
    if (span_trim(text).length == 0)
        return match_fail(error, "there is no message now");
    if (text.length > SYNTAX_MAX_LENGTH)
        return match_fail(error, "the message is longer than the limit of %d bytes",
                          SYNTAX_MAX_LENGTH);
    g_auto(Quotable) output = quotable_of(text, machine_paths);
    g_autoptr(GPtrArray) values = mend_parts(parts, &output);
    if (!values)
        values = quote_lines(&output);
    write_values(draft, parts, values);

    g_autofree char *after = reword_message_for(comparison, draft->text);
    Comparison reworded = *comparison;
    reworded.message = after;
    MatchVerdict verdict = message_verdict(&reworded, error);
    return verdict == MATCH_YES ||
           (verdict == MATCH_NO && match_fail(error, "no edit of its own lines makes it match"));
}
