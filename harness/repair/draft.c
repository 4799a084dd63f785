#include "repair/draft.h"

Draft *draft_new(GBytes *original)
{
    Draft *draft = g_new(Draft, 1);
    *draft =
        (Draft){.text = g_bytes_ref(original), .origins = g_array_new(false, false, sizeof(guint))};
    LineReader reader = line_reader(span_without_bom(span_of_bytes(original)));
    for (Span line; line_next(&reader, &line);)
        g_array_append_val(draft->origins, reader.number);
    guint count = draft->origins->len + 1;
    draft->remarks = g_byte_array_new_take(g_malloc0(count), count);
    return draft;
}

void draft_free(Draft *draft)
{
    g_bytes_unref(draft->text);
    g_array_unref(draft->origins);
    g_byte_array_unref(draft->remarks);
    g_free(draft);
}

guint draft_original_line(const Draft *draft, guint number)
{
    for (guint i = MIN(number, draft->origins->len); i > 0; i--) {
        guint origin = g_array_index(draft->origins, guint, i - 1);
        if (origin)
            return origin + number - i;
    }
    return number;
}

static Span ending_of(const DraftWriter *writer, guint index)
{
    Span text = span_of_bytes(writer->draft->text);
    Span line = draft_line(writer, index);
    const char *start = line.bytes + line.length;
    const char *end = index + 1 < writer->lines->len ? draft_line(writer, index + 1).bytes
                                                     : text.bytes + text.length;
    return (Span){start, (gsize)(end - start)};
}

DraftWriter draft_begin(Draft *draft)
{
    Span text = span_of_bytes(draft->text);
    Span body = span_without_bom(text);
    DraftWriter writer = {.draft = draft,
                          .lines = text_lines(body),
                          .ending = span_of_string("\n"),
                          .text = g_string_sized_new(text.length + 256),
                          .origins = g_array_new(false, false, sizeof(guint)),
                          .remarks = g_byte_array_new()};
    span_append(writer.text, span_slice(text, 0, text.length - body.length));
    if (writer.lines->len && ending_of(&writer, 0).length)
        writer.ending = ending_of(&writer, 0);
    return writer;
}

static void write_line(DraftWriter *writer, Span text, Span ending, guint origin)
{
    ending = ending.length ? ending : writer->ending;
    // A lone CR and then an empty line's LF would read as one ending.
    if (text.length == 0 && span_is(writer->last_ending, "\r") && span_is(ending, "\n"))
        ending = writer->last_ending;
    span_append(writer->text, text);
    span_append(writer->text, ending);
    origin = origin > writer->last_origin ? origin : 0; // a line that moved is a new one
    g_array_append_val(writer->origins, origin);
    g_byte_array_append(writer->remarks, &writer->next_remarks, 1);
    writer->next_remarks = 0;
    writer->last_origin = MAX(writer->last_origin, origin);
    writer->last_ending = ending;
    writer->last_is_empty = text.length == 0;
}

void draft_restore(DraftWriter *writer, guint index)
{
    writer->next_remarks |= writer->draft->remarks->data[index];
    write_line(writer, draft_line(writer, index), ending_of(writer, index),
               g_array_index(writer->draft->origins, guint, index));
}

void draft_copy_until(DraftWriter *writer, guint index)
{
    while (writer->next < index)
        draft_restore(writer, writer->next++);
}

void draft_drop(DraftWriter *writer, guint index)
{
    draft_copy_until(writer, index);
    writer->next_remarks |= writer->draft->remarks->data[index];
    writer->next = index + 1;
}

void draft_replace(DraftWriter *writer, guint index, Span text)
{
    draft_drop(writer, index);
    write_line(writer, text, ending_of(writer, index), 0);
}

void draft_add(DraftWriter *writer, Span text)
{
    write_line(writer, text, writer->ending, 0);
}

void draft_finish(DraftWriter *writer)
{
    guint count = writer->lines->len;
    draft_copy_until(writer, count);
    if (count && ending_of(writer, count - 1).length == 0 && !writer->last_is_empty)
        g_string_truncate(writer->text, writer->text->len - writer->last_ending.length);
    Draft *draft = writer->draft;
    writer->next_remarks |= draft->remarks->data[count];
    g_byte_array_append(writer->remarks, &writer->next_remarks, 1);
    g_bytes_unref(draft->text);
    g_array_unref(draft->origins);
    g_byte_array_unref(draft->remarks);
    *draft = (Draft){g_string_free_to_bytes(writer->text), writer->origins, writer->remarks,
                     draft->blamed};
    g_array_unref(writer->lines);
}
