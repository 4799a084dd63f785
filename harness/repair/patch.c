#include "repair/patch.h"

#include <string.h>

enum {
    CONTEXT = 3,
    MAX_RANGES_LISTED = 8,
};

// Old lines that give way to new ones, counted from 0.
typedef struct {
    guint old_first;
    guint old_end;
    guint new_first;
    guint new_end;
} Difference;

typedef struct {
    GArray *old; // of Span, each with its LF: git knows no other ending
    GArray *new;
    GArray *differences;
} Diff;

static GArray *split(GBytes *bytes)
{
    GArray *lines = g_array_new(false, false, sizeof(Span));
    for (Span rest = bytes ? span_of_bytes(bytes) : span_of_string(""); rest.length;) {
        const char *newline = memchr(rest.bytes, '\n', rest.length);
        Span line = span_slice(rest, 0, newline ? (gsize)(newline - rest.bytes) + 1 : rest.length);
        g_array_append_val(lines, line);
        rest = span_slice(rest, line.length, rest.length);
    }
    return lines;
}

static Diff diff_of(GBytes *old, const Draft *draft)
{
    Diff diff = {split(old), split(draft->text), g_array_new(false, false, sizeof(Difference))};
    Difference next = {};
    for (guint i = 0; i <= diff.new->len; i++) {
        guint origin = diff.old->len + 1; // the two ends pair up
        if (i < diff.new->len) {
            origin = i < draft->origins->len ? g_array_index(draft->origins, guint, i) : 0;
            if (origin == 0 || origin > diff.old->len ||
                !span_equal(g_array_index(diff.old, Span, origin - 1),
                            g_array_index(diff.new, Span, i)))
                continue;
        }
        next.old_end = origin - 1;
        next.new_end = i;
        if (next.old_first < next.old_end || next.new_first < next.new_end)
            g_array_append_val(diff.differences, next);
        next = (Difference){.old_first = origin, .new_first = i + 1};
    }
    return diff;
}

static void diff_clear(Diff *diff)
{
    g_array_unref(diff->old);
    g_array_unref(diff->new);
    g_array_unref(diff->differences);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Diff, diff_clear)

static void append_lines(GString *patch, char sign, const GArray *lines, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        span_append(g_string_append_c(patch, sign), g_array_index(lines, Span, i));
        if (patch->str[patch->len - 1] != '\n')
            g_string_append(patch, "\n\\ No newline at end of file\n");
    }
}

static void append_hunk(GString *patch, const Diff *diff, const Difference *first,
                        const Difference *last)
{
    guint before = MIN(first->old_first, CONTEXT);
    guint after = MIN(diff->old->len - last->old_end, CONTEXT);
    guint old_count = before + last->old_end - first->old_first + after;
    guint new_count = before + last->new_end - first->new_first + after;
    g_string_append_printf(patch, "@@ -%u,%u +%u,%u @@\n",
                           first->old_first - before + MIN(old_count, 1), old_count,
                           first->new_first - before + MIN(new_count, 1), new_count);
    guint done = first->old_first - before;
    for (const Difference *each = first; each <= last; each++) {
        append_lines(patch, ' ', diff->old, done, each->old_first);
        append_lines(patch, '-', diff->old, each->old_first, each->old_end);
        append_lines(patch, '+', diff->new, each->new_first, each->new_end);
        done = each->old_end;
    }
    append_lines(patch, ' ', diff->old, done, done + after);
}

static void append_name(GString *patch, const char *prefix, char side, const char *name)
{
    g_autofree char *escaped = g_strescape(name, nullptr);
    const char *quote = strcmp(escaped, name) == 0 ? "" : "\"";
    g_string_append_printf(patch, "%s %s%c/%s%s%s\n", prefix, quote, side, escaped, quote,
                           strchr(name, ' ') ? "\t" : "");
}

void patch_append(GString *patch, const char *name, GBytes *old, const Draft *draft)
{
    g_auto(Diff) diff = diff_of(old, draft);
    if (old)
        append_name(patch, "---", 'a', name);
    else
        g_string_append(patch, "--- /dev/null\n");
    append_name(patch, "+++", 'b', name);
    const Difference *all = (const Difference *)diff.differences->data;
    for (guint first = 0, last = 0; first < diff.differences->len; first = ++last) {
        while (last + 1 < diff.differences->len &&
               all[last + 1].old_first - all[last].old_end <= 2 * CONTEXT)
            last++;
        append_hunk(patch, &diff, &all[first], &all[last]);
    }
}

char *patch_summary(GBytes *old, const Draft *draft)
{
    g_auto(Diff) diff = diff_of(old, draft);
    g_autoptr(GString) ranges = g_string_new(nullptr);
    guint changed = 0;
    guint added = 0;
    guint removed = 0;
    for (guint i = 0; i < diff.differences->len; i++) {
        const Difference *each = &g_array_index(diff.differences, Difference, i);
        guint old_count = each->old_end - each->old_first;
        guint new_count = each->new_end - each->new_first;
        changed += MIN(old_count, new_count);
        added += new_count - MIN(old_count, new_count);
        removed += old_count - MIN(old_count, new_count);
        if (i == MAX_RANGES_LISTED)
            g_string_append(ranges, ", ...");
        if (i >= MAX_RANGES_LISTED)
            continue;
        g_string_append_printf(ranges, "%s%u", i ? ", " : "", each->new_first + 1);
        if (new_count > 1)
            g_string_append_printf(ranges, "-%u", each->new_end);
    }
    g_autoptr(GString) counts = g_string_new(nullptr);
    text_append_count(counts, changed, "changed");
    text_append_count(counts, added, "added");
    text_append_count(counts, removed, "removed");
    return g_strdup_printf("line%s %s (%s)", strpbrk(ranges->str, ",-") ? "s" : "", ranges->str,
                           counts->str);
}
