#include "repair/dg.h"

#include "repair/reword.h"

#include <string.h>

// The directive's first argument: a Tcl word in quotes or braces.
typedef struct {
    Span line;
    bool is_quoted;
    GString *value;
    GArray *offsets; // of gsize: where in the line each byte of the value starts, then its end
} Word;

static void word_clear(Word *word)
{
    g_string_free(word->value, true);
    g_array_unref(word->offsets);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Word, word_clear)

static gsize find_argument(Span line)
{
    static const char *const names[] = {"dg-error", "dg-warning"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *found = memmem(line.bytes, line.length, names[i], strlen(names[i]));
        if (found) {
            Span rest =
                span_slice(line, (gsize)(found - line.bytes) + strlen(names[i]), line.length);
            return (gsize)(span_trim(rest).bytes - line.bytes);
        }
    }
    return line.length;
}

// Leaves no offsets if there is no such word. A substitution is read as text, so the value then
// differs from the one that Tcl gave.
static Word read_word(GBytes *text, guint number)
{
    Word word = {.value = g_string_new(nullptr),
                 .offsets = g_array_new(false, false, sizeof(gsize)),
                 .line = span_of_string("")};
    LineReader reader = line_reader(span_without_bom(span_of_bytes(text)));
    while (reader.number < number) {
        if (!line_next(&reader, &word.line))
            return word;
    }
    const char *bytes = word.line.bytes;
    gsize at = find_argument(word.line);
    if (at >= word.line.length || (bytes[at] != '"' && bytes[at] != '{'))
        return word;
    word.is_quoted = bytes[at++] == '"';
    for (int depth = 1; at < word.line.length; at++) {
        g_array_append_val(word.offsets, at);
        char byte = bytes[at];
        depth += word.is_quoted ? -(byte == '"') : (byte == '{') - (byte == '}');
        if (depth == 0)
            return word;
        if (byte == '\\' && at + 1 < word.line.length) {
            byte = bytes[++at];
            if (!word.is_quoted) {
                g_string_append_c(word.value, '\\');
                g_array_append_val(word.offsets, at);
            } else if (byte == 'n' || byte == 't') {
                byte = byte == 'n' ? '\n' : '\t';
            }
        }
        g_string_append_c(word.value, byte);
    }
    g_array_set_size(word.offsets, 0);
    return word;
}

char *dg_message_for(const Comparison *comparison, GBytes *text)
{
    g_auto(Word) old = read_word(comparison->text, comparison->line);
    g_auto(Word) new = read_word(text, comparison->line);
    return old.offsets->len && new.offsets->len && strcmp(old.value->str, comparison->message) == 0
               ? g_strdup(new.value->str)
               : nullptr;
}

// dg.exp puts the directive in braces, and it may stand in a C comment.
static void append_spelling(GString *line, const Word *word, Span value)
{
    for (gsize i = 0; i < value.length; i++) {
        char byte = value.bytes[i];
        bool ends_comment = byte == '/' && line->str[line->len - 1] == '*';
        if (ends_comment || (word->is_quoted && strchr("\\\"[]${}", byte)))
            g_string_append_c(line, '\\');
        g_string_append_c(line, byte);
    }
}

// What the two values share at their ends keeps its spelling.
static GString *respell(const Word *word, Span new)
{
    Span old = span_of_buffer(word->value);
    gsize shorter = MIN(old.length, new.length), head = 0, tail = 0;
    while (head < shorter && old.bytes[head] == new.bytes[head])
        head++;
    while (head + tail < shorter &&
           old.bytes[old.length - 1 - tail] == new.bytes[new.length - 1 - tail])
        tail++;
    GString *line =
        g_string_new_len(word->line.bytes, (gssize)g_array_index(word->offsets, gsize, head));
    append_spelling(line, word, span_slice(new, head, new.length - tail));
    span_append(line, span_slice(word->line, g_array_index(word->offsets, gsize, old.length - tail),
                                 word->line.length));
    return line;
}

bool dg_reword(Draft *draft, const Comparison *comparison, const Setting *setting, GError **error)
{
    draft->blamed = comparison->line;
    g_autofree char *regex = dg_message_for(comparison, draft->text);
    if (!regex)
        return match_fail(error, "its regex is not plain text in quotes or braces");
    guint8 remarks = 0;
    g_autofree char *reworded = reword_regex(regex, comparison->output, setting, &remarks, error);
    if (!reworded)
        return false;
    // dg.exp puts the regex inside a larger one, for all the messages at once.
    g_autoptr(GString) value = g_string_new(reworded);
    if (g_str_has_suffix(reworded, "\\Z"))
        g_string_append(g_string_truncate(value, value->len - strlen("\\Z")), "(?![^\\n])");
    if (g_str_has_prefix(reworded, "\\A"))
        return match_fail(error, "each repair that was tried would check less");
    g_auto(Word) word = read_word(draft->text, comparison->line);
    g_autoptr(GString) line = respell(&word, span_of_buffer(value));
    DraftWriter writer = draft_begin(draft);
    draft_copy_until(&writer, comparison->line - 1);
    writer.next_remarks |= remarks;
    draft_replace(&writer, comparison->line - 1, span_of_buffer(line));
    draft_finish(&writer);

    g_autofree char *written = dg_message_for(comparison, draft->text);
    Comparison after = *comparison;
    after.message = written;
    draft->blamed = 0;
    return (written && comparison_verdict(&after, nullptr) == MATCH_YES) ||
           match_fail(error, "no edit of its regex makes it match");
}
