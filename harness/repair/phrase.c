#include "repair/phrase.h"

#include "repair/unit.h"

constexpr gsize LONGEST_PREPOSITION = 4;

static bool is_in_phrase(char byte)
{
    return g_ascii_isalpha(byte) || byte == ' ';
}

// Returns the regex's phrase, which is empty if it has another form.
static Span find_phrase(Span regex)
{
    const Span before = span_of_string(": .*"), after = span_of_string(".*");
    gsize end = regex.length - MIN(regex.length, after.length), start = end;
    while (start > 0 && is_in_phrase(regex.bytes[start - 1]))
        start--;
    bool has_form = start >= before.length &&
                    span_equal(span_slice(regex, start - before.length, start), before) &&
                    span_equal(span_slice(regex, end, regex.length), after);
    return span_slice(regex, start, has_form ? end : start);
}

static bool shares_word(Span phrase, Span message)
{
    for (gsize at = 0; at < phrase.length; at = piece_end(phrase, at)) {
        Span word = span_slice(phrase, at, piece_end(phrase, at));
        if (word_is_name(word) && span_contains(message, word))
            return true;
    }
    return false;
}

// Returns the words up to the first name or number, without the preposition that leads to it.
static Span opening_of(Span message)
{
    gsize end = 0, last = 0;
    while (end < message.length && is_in_phrase(message.bytes[end]))
        end++;
    if (end == message.length)
        return span_trim(message);
    while (!piece_starts(message, end))
        end--;
    Span words = span_trim(span_slice(message, 0, end));
    for (gsize at = 0; at < words.length; at = piece_end(words, at))
        last = at;
    return words.length - last > LONGEST_PREPOSITION ? words
                                                     : span_trim(span_slice(words, 0, last));
}

GString *phrase_replace(PatternCompiler *compiler, Span regex, const Quotable *line)
{
    const Span old = find_phrase(regex), text = line->text;
    if (old.length == 0)
        return nullptr;
    const gsize start = (gsize)(old.bytes - regex.bytes);
    g_autoptr(Pattern) lead =
        pattern_compile(compiler, span_slice(regex, 0, start - sizeof ".*" + 1), nullptr);
    gsize at = 2;
    while (lead && at < text.length &&
           !(span_is(span_slice(text, at - 2, at), ": ") &&
             pattern_match(lead, span_slice(text, 0, at), nullptr) == MATCH_YES))
        at++;
    if (!lead || at >= text.length)
        return nullptr;
    const Span message = span_slice(text, at, text.length), new = opening_of(message);
    if (shares_word(old, message) || !span_contains(new, span_of_string(" ")) ||
        quotable_hides(line, at, at + new.length))
        return nullptr;
    GString *result = g_string_new_len(regex.bytes, (gssize)start);
    span_append(result, new);
    return g_string_append(result, ".*");
}
