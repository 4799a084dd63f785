#include "repair/shift.h"

#include <stdlib.h>

enum {
    MIN_LINES = 3,    // that have moved alike
    MAX_NUMBERS = 16, // looked at on each side of a line
    MAX_MOVED = 4,    // of them
    MAX_LINE = 1000,  // bytes
    MAX_GUESS = 32,   // how far a line is tried where its pattern does not tell
    MAX_DISTANCE = 1 << 24,
    MAX_TRIES = 1 << 21, // of a pattern on a line, in all
};

typedef struct {
    gsize start, end; // of its digits
    guint64 value;
} Number;

typedef struct {
    Number at[MAX_NUMBERS];
    guint count;
} Numbers;

typedef struct {
    Sides *sides;
    guint step;
    Span line;
    Numbers expected, addresses;
    bool has_choices; // such as 10(2e8|320), whose digits are not among "expected"
    GString *buffer;
    guint tries;
} Finder;

static char byte_at(Span text, gsize index)
{
    return index < text.length ? text.bytes[index] : '\0';
}

// Goes by how objdump, readelf, nm and map files write addresses. An immediate or a displacement
// that has changed is news, whatever it has changed by.
static bool is_address(Span line, Number number, bool is_first)
{
    bool has_prefix = number.start >= 2 && line.bytes[number.start - 1] == 'x';
    char before = byte_at(line, number.start - (has_prefix ? 3 : 1)),
         after = byte_at(line, number.end);
    if (before == '#' || before == '$' || before == '-' || after == '(')
        return false;
    return is_first || has_prefix || (after == ' ' && byte_at(line, number.end + 1) == '<') ||
           (number.end - number.start >= 8 && line.bytes[number.start] == '0');
}

static Numbers find_numbers(Span text, bool only_addresses)
{
    Numbers numbers = {};
    bool is_first = true;
    for (gsize at = 0; at < text.length && numbers.count < MAX_NUMBERS; at++) {
        if (!g_ascii_isalnum(text.bytes[at]))
            continue;
        at += text.bytes[at] == '0' && byte_at(text, at + 1) == 'x' ? 2 : 0;
        Number number = {at, at, 0};
        for (; g_ascii_isxdigit(byte_at(text, number.end)); number.end++)
            number.value = number.value << 4 | (guint)g_ascii_xdigit_value(text.bytes[number.end]);
        at = number.end;
        while (g_ascii_isalnum(byte_at(text, at)) || byte_at(text, at) == '_')
            at++;
        if (at == number.end && at > number.start &&
            (!only_addresses || is_address(text, number, is_first)))
            numbers.at[numbers.count++] = number;
        is_first = false;
    }
    return numbers;
}

// Returns how far ADDRESS is from EXPECTED, which may be only its last digits.
static gint64 distance_from(Number address, Number expected, bool by_last_digits)
{
    gsize bits = 4 * (expected.end - expected.start);
    guint64 mask = by_last_digits && bits < 64 ? ((guint64)1 << bits) - 1 : G_MAXUINT64;
    return (gint64)((address.value & mask) - expected.value);
}

static bool is_expected(const Finder *finder, Number address, gint64 distance)
{
    address.value -= (guint64)distance;
    for (guint i = 0; i < finder->expected.count; i++) {
        if (distance_from(address, finder->expected.at[i], true) == 0)
            return true;
    }
    return false;
}

// Appends the line from FROM to the end of ADDRESS, with that moved back. Its column keeps its
// width if it is padded.
static void append_moved(GString *out, Span line, gsize from, Number address, gint64 distance)
{
    span_append(out, span_slice(line, from, address.start));
    int width = (int)(address.end - address.start);
    bool has_zeros = line.bytes[address.start] == '0' && width > 1;
    while (!has_zeros && out->len > 0 && strspn(out->str, " ") == out->len) {
        g_string_truncate(out, out->len - 1);
        width++;
    }
    bool is_padded = out->len == 0 && address.start > 0;
    g_string_append_printf(out,
                           has_zeros ? "%0*" G_GINT64_MODIFIER "x" : "%*" G_GINT64_MODIFIER "x",
                           has_zeros || is_padded ? width : 1, address.value - (guint64)distance);
}

// Whether the step takes the line once some of its addresses are moved back by DISTANCE.
static bool explains(Finder *finder, gint64 distance)
{
    Number movable[MAX_MOVED];
    guint count = 0;
    for (guint i = 0; i < finder->addresses.count && count < MAX_MOVED; i++) {
        if (finder->has_choices || is_expected(finder, finder->addresses.at[i], distance))
            movable[count++] = finder->addresses.at[i];
    }
    for (guint chosen = (1U << count) - 1; chosen > 0 && finder->tries++ < MAX_TRIES; chosen--) {
        g_string_truncate(finder->buffer, 0);
        gsize from = 0;
        for (guint i = 0; i < count; i++) {
            if (chosen & 1U << i) {
                append_moved(finder->buffer, finder->line, from, movable[i], distance);
                from = movable[i].end;
            }
        }
        span_append(finder->buffer, span_slice(finder->line, from, finder->line.length));
        if (sides_accepts(finder->sides, finder->step, span_of_buffer(finder->buffer)))
            return true;
    }
    return false;
}

// LIKELY is the distance of the line before.
static gint64 find_distance(Finder *finder, const Edit *edit, gint64 likely)
{
    finder->step = edit->step;
    finder->line = finder->sides->lines[edit->line].text;
    if (finder->line.length > MAX_LINE || finder->sides->steps[edit->step].negated ||
        !finder->sides->patterns[edit->step])
        return 0;
    sides_literals(finder->sides, edit->step, g_string_truncate(finder->buffer, 0));
    finder->expected = find_numbers(span_of_buffer(finder->buffer), false);
    finder->addresses = find_numbers(finder->line, true);
    finder->has_choices =
        span_contains(finder->sides->steps[edit->step].regex, span_of_string("|"));
    if (likely != 0 && explains(finder, likely))
        return likely;
    for (guint i = 0; i < finder->addresses.count * finder->expected.count * 2; i++) {
        gint64 distance = distance_from(finder->addresses.at[i / 2 / finder->expected.count],
                                        finder->expected.at[i / 2 % finder->expected.count], i % 2);
        if (distance != 0 && distance > -MAX_DISTANCE && distance < MAX_DISTANCE &&
            explains(finder, distance))
            return distance;
    }
    for (gint64 size = 2; finder->has_choices && size <= MAX_GUESS; size += 2) {
        if (explains(finder, size))
            return size;
        if (explains(finder, -size))
            return -size;
    }
    return 0;
}

gint64 *shift_find(Sides *sides, const GArray *edits)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    Finder finder = {.sides = sides, .buffer = buffer};
    gint64 *distances = g_new0(gint64, edits->len + 1), likely = 0;
    g_autoptr(GHashTable) counts = g_hash_table_new(g_int64_hash, g_int64_equal);
    bool has_cause = false;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        if (has_cause && edit->kind == EDIT_CHANGE &&
            (distances[i] = find_distance(&finder, edit, likely))) {
            likely = distances[i];
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, &distances[i]));
            g_hash_table_insert(counts, &distances[i], GUINT_TO_POINTER(count + 1));
        }
        has_cause |= edit_is_difference(edit);
    }
    // Backwards, since the table's keys are the first of each distance.
    for (guint i = edits->len; i-- > 0;) {
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, &distances[i])) < MIN_LINES)
            distances[i] = 0;
    }
    return distances;
}
