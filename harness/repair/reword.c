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

// Returns a new value for each part of REGEX, which has ".*" at both ends.
static GPtrArray *mend_parts(const GArray *parts, Span regex, const GArray *splices)
{
    g_assert(splices->len == 0 || splices->data);
    bool pins_start = splices->len && g_array_index(splices, Splice, 0).start == 0;
    bool pins_end =
        splices->len && g_array_index(splices, Splice, splices->len - 1).end == regex.length;
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    gsize end = WRAP_LENGTH;
    for (guint i = 0; i < parts->len; i++) {
        bool is_last = i + 1 == parts->len;
        gsize start = i ? end : 0;
        end = is_last ? regex.length : end + g_array_index(parts, MessagePart, i).value.length;
        GString *value = g_string_new(nullptr);
        mend_apply(value, regex, start, end, splices);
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

// Returns new values for PARTS. A message of which less than a third is left is another one, and is
// quoted whole.
static GPtrArray *find_values(const GArray *parts, const Quotable *output, guint8 *remarks,
                              GError **error)
{
    g_autoptr(GString) wrapped = message_join(parts);
    gsize length = wrapped->len;
    g_string_append(g_string_prepend(wrapped, ".*"), ".*");
    g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
    g_auto(Mend) mend = mend_plan(compiler, span_of_buffer(wrapped), output, FIT_ANY_BRANCH);
    if (!mend.old_line ||
        (3 * mend.replaced >= 2 * length && !(mend.keeps_shape && !mend.remarks))) {
        *remarks |= REMARK_WORD;
        return quote_lines(output);
    }
    if (mend.obstacle) {
        match_fail(error, "%s", mend.obstacle);
        return nullptr;
    }
    g_assert(mend.splices);
    *remarks |= mend.remarks;
    // Where the regex's end was reworded, nothing shows how much of the line took its place.
    Splice *last =
        mend.splices->len ? &g_array_index(mend.splices, Splice, mend.splices->len - 1) : nullptr;
    if (last && !mend.keeps_shape && last->end == wrapped->len - WRAP_LENGTH) {
        Span rest = span_slice(output->text, mend.last_change, output->text.length);
        const char *newline = memchr(rest.bytes, '\n', rest.length);
        GString *longer = g_string_new(last->text);
        literal_append(longer, output, mend.last_change,
                       newline ? (gsize)(newline - output->text.bytes) : output->text.length);
        g_free(last->text);
        last->text = g_string_free(longer, false);
    }
    return mend_parts(parts, span_of_buffer(wrapped), mend.splices);
}

char *reword_regex(const char *regex, GBytes *message, const Setting *setting, guint8 *remarks,
                   GError **error)
{
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(MessagePart));
    g_array_append_val(parts, ((MessagePart){.value = span_of_string(regex)}));
    g_auto(Quotable) output = unsteady_mark_text(setting, span_of_bytes(message));
    g_autoptr(GPtrArray) values = find_values(parts, &output, remarks, error);
    return values ? g_strdup(values->len ? values->pdata[0] : regex) : nullptr;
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

static void write_values(Draft *draft, const GArray *parts, const GPtrArray *values, guint8 remarks)
{
    DraftWriter writer = draft_begin(draft);
    for (guint i = 0; i < MAX(parts->len, values->len); i++) {
        const MessagePart *part = &g_array_index(parts, MessagePart, MIN(i, parts->len - 1));
        const char *value = i < values->len ? values->pdata[i] : "";
        Span old = draft_line(&writer, part->number - 1);
        g_autoptr(GString) line = g_string_new_len(old.bytes, part->value.bytes - old.bytes);
        append_value(line, value);
        if (i < parts->len && !span_is(part->value, value)) {
            draft_copy_until(&writer, part->number - 1);
            writer.next_remarks |= *value ? remarks : REMARK_REMOVED;
        }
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

bool reword_message(Draft *draft, const Comparison *comparison, const Setting *setting,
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
    g_auto(Quotable) output = unsteady_mark_text(setting, text);
    guint8 remarks = 0;
    g_autoptr(GPtrArray) values = find_values(parts, &output, &remarks, error);
    if (!values)
        return false;
    write_values(draft, parts, values, remarks);

    g_autofree char *after = reword_message_for(comparison, draft->text);
    Comparison reworded = *comparison;
    reworded.message = after;
    MatchVerdict verdict = message_verdict(&reworded, error);
    return verdict == MATCH_YES ||
           (verdict == MATCH_NO && match_fail(error, "no edit of its own lines makes it match"));
}
