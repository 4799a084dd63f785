#include "repair/claims.h"

#include "repair/unit.h"

// A line that can be varied in place.
typedef struct {
    const Pattern *pattern;
    char *bytes;
    gsize length;
} Subject;

static bool accepts(const Subject *subject)
{
    return pattern_match(subject->pattern, (Span){subject->bytes, subject->length}, nullptr) ==
           MATCH_YES;
}

// Returns another byte that any class for BYTE's sort would take too.
static char vary(char byte, int step)
{
    static const char *const sorts[] = {"0123456789", "abcdef", "ABCDEF", "ghijklmnopqrstuvwxyz",
                                        "GHIJKLMNOPQRSTUVWXYZ"};
    for (gsize i = 0; i < G_N_ELEMENTS(sorts); i++) {
        int count = (int)strlen(sorts[i]), index = byte - sorts[i][0];
        if (index >= 0 && index < count)
            return sorts[i][(index + step) % count];
    }
    return 'q';
}

// Two tries, since one other value may be that of another branch.
static bool is_checked(const Subject *subject, gsize at)
{
    char byte = subject->bytes[at];
    bool checked = false;
    for (int step = 1; !checked && step <= 3; step += 2) {
        subject->bytes[at] = vary(byte, step);
        checked = !accepts(subject);
    }
    subject->bytes[at] = byte;
    return checked;
}

// A word is tried at both ends, which is where a wildcard beside it can reach.
static bool is_tried(const Subject *subject, gsize at, gsize from, gsize to)
{
    const char *here = subject->bytes + at;
    return piece_kind(*here) == UNIT_WORD &&
           (at == from || at + 1 == to || piece_kind(here[-1]) != UNIT_WORD ||
            piece_kind(here[1]) != UNIT_WORD);
}

// SAME is a stretch that the two lines share.
static ClaimsVerdict compare_same(const Subject *old, const Subject *new, Difference same)
{
    ClaimsVerdict verdict = CLAIMS_KEPT;
    for (gsize at = same.from; at < same.to; at++) {
        if (!is_tried(new, at, same.from, same.to))
            continue;
        bool checked = is_checked(new, at);
        if (checked != is_checked(old, same.old_from + at - same.from)) {
            if (!checked)
                return CLAIMS_LOST;
            verdict = CLAIMS_PINNED;
        }
    }
    return verdict;
}

static bool checks_new_text(const Subject *new, const Quotable *line, const Difference *change)
{
    for (gsize at = change->from; at < change->to; at++) {
        if (is_tried(new, at, change->from, change->to) && !quotable_hides(line, at, at + 1) &&
            !is_checked(new, at))
            return false;
    }
    return true;
}

ClaimsVerdict claims_compare(const Claims *claims)
{
    Span old_line = claims->old_line, line = claims->line->text;
    if (pattern_match(claims->pattern, old_line, nullptr) != MATCH_NO)
        return CLAIMS_LOST;
    g_autoptr(GString) both = g_string_sized_new(old_line.length + line.length);
    span_append(both, old_line);
    span_append(both, line);
    const Subject old = {claims->old_pattern, both->str, old_line.length};
    const Subject new = {claims->pattern, both->str + old_line.length, line.length};
    if (!accepts(&old) || !accepts(&new))
        return CLAIMS_LOST;

    ClaimsVerdict verdict = CLAIMS_KEPT;
    const Difference end = {old.length, old.length, new.length, new.length};
    Difference done = {};
    for (guint i = 0; i <= claims->differences->len; i++) {
        const Difference *next = i < claims->differences->len
                                     ? &g_array_index(claims->differences, Difference, i)
                                     : &end;
        ClaimsVerdict same = compare_same(
            &old, &new, (Difference){done.old_to, next->old_from, done.to, next->from});
        if (same == CLAIMS_LOST || !checks_new_text(&new, claims->line, next))
            return CLAIMS_LOST;
        verdict = MAX(verdict, same);
        done = *next;
    }
    return verdict;
}
