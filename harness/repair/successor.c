#include "repair/successor.h"

// One number for another is the commonest drift, and costs less than an inserted word.
enum {
    COST_OTHER_NUMBER = 4,
    COST_OTHER_DIGITS = 3, // for each, up to MANY_DIGITS
    MANY_DIGITS = 3,
    COST_OTHER_WORD = 14,
    COST_OTHER_LETTERS = 12, // for all of them
    COST_OTHER_SHAPE = 20,
    COST_OTHER_LENGTH = 4, // at most
    COST_PART = 2,
    COST_PIN = 6,
    COST_SPLIT_PADDING = 12,
};

static guint count_differences(Span old, Span new)
{
    guint shorter = (guint)MIN(old.length, new.length);
    guint longer = (guint)MAX(old.length, new.length);
    guint head = 0, tail = 0, unequal = 0;
    while (head < shorter && old.bytes[head] == new.bytes[head])
        head++;
    while (head + tail < shorter &&
           old.bytes[old.length - 1 - tail] == new.bytes[new.length - 1 - tail])
        tail++;
    for (guint i = head; shorter == longer && i + tail < shorter; i++)
        unequal += old.bytes[i] != new.bytes[i];
    return shorter == longer ? unequal : longer - head - tail;
}

static guint other_word_cost(Span old, Span new, bool numbers)
{
    guint longer = (guint)MAX(old.length, new.length);
    guint growth = MIN(longer - (guint)MIN(old.length, new.length), COST_OTHER_LENGTH);
    guint differences = count_differences(old, new);
    if (numbers)
        return COST_OTHER_NUMBER + COST_OTHER_DIGITS * MIN(differences, MANY_DIGITS) + growth +
               (span_has_prefix(old, "0x") == span_has_prefix(new, "0x") ? 0U : COST_OTHER_WORD);
    bool same_shape = word_has_digit(old) == word_has_digit(new) &&
                      (!word_has_digit(old) || word_is_hex(old) == word_is_hex(new));
    same_shape |= word_shares_stem(old, new);
    return COST_OTHER_WORD + COST_OTHER_LETTERS * differences / longer + growth +
           (same_shape ? 0U : COST_OTHER_SHAPE);
}

// Returns where the digits that ".*1c" checks begin in NUMBER. One digit more than before is taken
// for a carry, and several for digits that were always free.
static guint find_checked_digits(Span old, Span number)
{
    guint first = span_has_prefix(number, "0x") ? 2 : 0;
    guint length = (guint)number.length;
    if (span_has_prefix(old, "0x") || first + old.length > length)
        return span_has_prefix(old, "0x") ? 0 : first;
    guint same_width = length - (guint)old.length;
    while (first < same_width && number.bytes[first] == '0')
        first++;
    return first + 1 == same_width && old.bytes[0] != '0' ? first : same_width;
}

// Tells the front of an opcode, as in "e28cca.*", from a whole number that ".*" merely follows.
static bool is_front_of(Span old, Span front)
{
    return old.length == front.length && old.length >= (span_has_prefix(old, "0x") ? 6U : 4U) &&
           (gsize)2 * count_differences(old, front) <= old.length;
}

static gsize count_leading_zeros(Span number)
{
    gsize count = 0;
    while (count < number.length && number.bytes[count] == '0')
        count++;
    return count;
}

guint successor_cost(const Succession *succession, guint from, guint to)
{
    const Syntax *syntax = succession->syntax;
    const Token *before = &syntax->tokens[succession->unit->first - 1];
    const Token *after = &syntax->tokens[succession->unit->end];
    Span old = succession->old, word = succession->word, new = span_slice(word, from, to);
    bool is_part = new.length < word.length;
    bool numbers = word_is_hex(old) && word_is_hex(new) &&
                   (word_is_number(old) || word_is_number(word) || old.length == 1);
    guint cost = 0;
    if (token_is_broad(syntax, before)) {
        guint wanted = numbers ? find_checked_digits(old, word) : 0;
        if (from > 0 && from != wanted)
            return SUCCESSOR_NONE;
        cost += from < wanted ? COST_PIN : from > 0 ? COST_PART : 0;
    } else if (token_is_zeros(before) && new.bytes[0] == '0' && old.bytes[0] != '0' &&
               from + 1 < word.length) {
        cost += COST_SPLIT_PADDING;
    }
    if (to < word.length && token_is_broad(syntax, after) &&
        !(numbers && !token_is_zeros(before) && is_front_of(old, new)))
        return SUCCESSOR_NONE;
    // In "0+1[0-9a-f]+" the padding must not take the place of the digit that is checked.
    if (to < word.length && numbers && count_leading_zeros(new) > count_leading_zeros(old) &&
        token_is_zeros(before))
        return SUCCESSOR_NONE;
    if (is_part && span_equal(old, new))
        return SUCCESSOR_NONE;
    return cost + other_word_cost(old, new, numbers);
}
