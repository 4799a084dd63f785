#include "match/byteset.h"

#define RANGES(pairs) {pairs, sizeof(pairs) - 1}
#define LETTERS "AZaz\xaa\xaa\xb5\xb5\xba\xba\xc0\xd6\xd8\xf6\xf8\xff"

static const struct {
    const char *name;
    Span ranges; // first and last byte of each
} classes[] = {
    {"alnum", RANGES("09" LETTERS)},
    {"alpha", RANGES(LETTERS)},
    {"ascii", RANGES("\x00\x7f")},
    {"blank", RANGES("\t\t  ")},
    {"cntrl", RANGES("\x00\x1f\x7f\x9f\xad\xad")},
    {"digit", RANGES("09")},
    {"graph", RANGES("!~\xa1\xac\xae\xff")},
    {"lower", RANGES("az\xb5\xb5\xdf\xf6\xf8\xff")},
    {"print", RANGES(" ~\x85\x85\xa0\xac\xae\xff")},
    {"punct", RANGES("!#%*,/:;?@[]__{{}}\xa1\xa1\xa7\xa7\xab\xab\xb6\xb7\xbb\xbb\xbf\xbf")},
    {"space", RANGES("\t\r  \x85\x85\xa0\xa0")},
    {"upper", RANGES("AZ\xc0\xd6\xd8\xde")},
    {"xdigit", RANGES("09AFaf")},
};

void byteset_add(ByteSet *set, guint32 first, guint32 last)
{
    for (; first <= MIN(last, 255); first += 64 - first % 64)
        set->bits[first / 64] |= G_MAXUINT64 >> (63 - MIN(last - first, 63)) << (first % 64);
}

bool byteset_add_class(ByteSet *set, Span name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (!span_is(name, classes[i].name))
            continue;
        Span ranges = classes[i].ranges;
        for (gsize at = 0; at < ranges.length; at += 2)
            byteset_add(set, (guchar)ranges.bytes[at], (guchar)ranges.bytes[at + 1]);
        return true;
    }
    return false;
}

void byteset_add_escape(ByteSet *set, char letter)
{
    const char *name = letter == 'd' ? "digit" : letter == 's' ? "space" : "alnum";
    byteset_add_class(set, span_of_string(name));
    if (letter == 'w')
        byteset_add(set, '_', '_');
}

guint byteset_find(const ByteSet *set, guint from, bool member)
{
    for (; from <= 255; from += 64 - from % 64) {
        guint64 word = set->bits[from / 64];
        guint64 rest = (member ? word : ~word) >> (from % 64);
        if (rest != 0)
            return from + (guint)__builtin_ctzll(rest);
    }
    return 256;
}

void byteset_invert(ByteSet *set)
{
    for (gsize i = 0; i < G_N_ELEMENTS(set->bits); i++)
        set->bits[i] = ~set->bits[i];
}
