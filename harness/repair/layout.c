#include "repair/layout.h"

// An unescaped dot between two words that both went was part of the old text.
static void drop_stray_dots(const Layout *layout)
{
    for (guint i = 1; i + 1 < layout->count; i++) {
        Placement *here = &layout->placed[i];
        const Token *token = &layout->syntax->tokens[here->unit.first];
        if (here->fate == FATE_KEPT && token->kind == TOKEN_ANY && token_is_once(token) &&
            placement_is_change(here - 1) && placement_is_change(here + 1) &&
            (here[-1].to - here[-1].from != here[-1].unit.end - here[-1].unit.first ||
             here[1].to - here[1].from != here[1].unit.end - here[1].unit.first))
            here->fate = FATE_REPLACED;
    }
}

static bool is_lost_separator(const Placement *placement)
{
    return placement->fate == FATE_REPLACED && placement->from == placement->to &&
           (placement->unit.kind == UNIT_MARK || placement->unit.kind == UNIT_BLANKS);
}

// In ": .*: " the wildcard goes with a separator, if the line has neither.
static void drop_empty_fields(const Layout *layout)
{
    for (guint i = 1; i + 1 < layout->count; i++) {
        Placement *here = &layout->placed[i];
        if (layout_is_kept_broad(layout, i) && here->from == here->to &&
            (is_lost_separator(here - 1) || is_lost_separator(here + 1)))
            here->fate = FATE_REPLACED;
    }
}

void layout_tidy(const Layout *layout)
{
    drop_stray_dots(layout);
    drop_empty_fields(layout);
}

void layout_fence_in(const Layout *layout, Fence fence)
{
    const char *bytes = layout->line->text.bytes;
    for (guint i = 0; i < layout->count; i++) {
        if (!layout_is_kept_broad(layout, i))
            continue;
        Placement *here = &layout->placed[i];
        bool follows = (fence & FENCE_AFTER) && i > 0 && placement_is_change(here - 1);
        bool precedes =
            (fence & FENCE_BEFORE) && i + 1 < layout->count && placement_is_change(here + 1);
        if ((follows || precedes) && span_trim(layout_text(layout, here)).length == 0)
            here->fate = FATE_REPLACED;
        else if (follows && piece_kind(bytes[here->from]) != UNIT_WORD)
            here[-1].to = ++here->from;
        else if (precedes && piece_kind(bytes[here->to - 1]) != UNIT_WORD)
            here[1].from = --here->to;
    }
}

GString *layout_guess_old_line(const Layout *layout, GArray *differences)
{
    GString *old = g_string_sized_new(layout->line->text.length);
    for (const Placement *here = layout->placed; here < layout->placed + layout->count; here++) {
        if (!placement_is_change(here)) {
            span_append(old, layout_text(layout, here));
            continue;
        }
        gsize start = old->len;
        units_sample(layout->syntax, here->unit.first, here->unit.end, old);
        g_array_append_val(differences, ((Difference){start, old->len, here->from, here->to}));
    }
    return old;
}

// Tells whether a broad wildcard comes in that DIRECTION before any name that holds the place.
static bool floats_towards(const Layout *layout, guint index, int direction)
{
    for (index += (guint)direction; index < layout->count; index += (guint)direction) {
        const Placement *here = &layout->placed[index];
        if (layout_is_kept_broad(layout, index))
            return true;
        if (here->fate == FATE_KEPT && here->unit.kind == UNIT_WORD &&
            word_is_name(layout_text(layout, here)))
            return false;
    }
    return false;
}

bool layout_is_adrift(const Layout *layout, guint index)
{
    return floats_towards(layout, index, -1) && floats_towards(layout, index, 1);
}

bool layout_is_beside_words(const Layout *layout, guint index, int direction)
{
    do
        index += (guint)direction;
    while (index < layout->count &&
           span_trim(layout_text(layout, &layout->placed[index])).length == 0);
    if (!layout_is_kept_broad(layout, index))
        return false;
    Span text = layout_text(layout, &layout->placed[index]);
    for (gsize at = 0; at < text.length; at = piece_end(text, at)) {
        if (piece_kind(text.bytes[at]) == UNIT_WORD &&
            !word_is_number(span_slice(text, at, piece_end(text, at))))
            return true;
    }
    return false;
}
