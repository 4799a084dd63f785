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

// Whether the line has NAME, but only where it is free.
static bool has_slipped(const Subject *new, Span name)
{
    Span line = {new->bytes, new->length};
    bool is_there = false;
    for (gsize at = 0; at < line.length; at = piece_end(line, at)) {
        if (!span_equal(span_slice(line, at, piece_end(line, at)), name) ||
            piece_is_in_path(line, at))
            continue;
        if (is_checked(new, at))
            return false;
        is_there = true;
    }
    return is_there;
}

// A word that the repair takes for gone may only have moved under a wildcard.
static bool checks_old_text(const Subject *old, const Subject *new, const Difference *change)
{
    Span text = {old->bytes + change->old_from, change->old_to - change->old_from};
    return !word_is_name(text) || !has_slipped(new, text);
}

// The old line must fail for each of its differences, and not only for all of them together.
static bool sees_each_difference(const Claims *claims)
{
    const Difference *all = (const Difference *)claims->differences->data;
    guint count = claims->differences->len;
    Span line = claims->line->text;
    g_autoptr(GString) mixed = g_string_sized_new(line.length);
    for (guint first = 0, last = 0; first < count; first = ++last) {
        while (last + 1 < count && all[last + 1].from == all[last].to)
            last++;
        Span old = span_slice(claims->old_line, all[first].old_from, all[last].old_to);
        Span new = span_slice(line, all[first].from, all[last].to);
        if (span_trim(old).length + span_trim(new).length == 0 ||
            quotable_hides(claims->line, all[first].from, all[last].to))
            continue;
        span_append(g_string_truncate(mixed, 0), span_slice(line, 0, all[first].from));
        span_append(mixed, old);
        span_append(mixed, span_slice(line, all[last].to, line.length));
        if (pattern_match(claims->pattern, span_of_buffer(mixed), nullptr) != MATCH_NO)
            return false;
    }
    return true;
}

ClaimsVerdict claims_compare(const Claims *claims)
{
    Span old_line = claims->old_line, line = claims->line->text;
    if (pattern_match(claims->pattern, old_line, nullptr) != MATCH_NO ||
        (claims->differences->len > 1 && !sees_each_difference(claims)))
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
        if (same == CLAIMS_LOST || !checks_new_text(&new, claims->line, next) ||
            !checks_old_text(&old, &new, next))
            return CLAIMS_LOST;
        verdict = MAX(verdict, same);
        done = *next;
    }
    return verdict;
}
