// A file's text under repair, which remembers where each of its lines came from.
#pragma once

#include "match/text.h"

// Why a person should look at a line of a repair. These are bits.
typedef enum : guint8 {
    REMARK_REMOVED = 1, // a pattern before this line is gone
    REMARK_ALTERNATIVE = 2,
    REMARK_WORD = 4,
    REMARK_CLASS = 8,
    REMARK_VARIES = 16,
    REMARK_VAGUE = 32,
    REMARK_MOVED = 64, // a skip's target
} Remark;

typedef struct {
    GBytes *text;
    GArray *origins;     // of guint: each line's number in the original, or 0 if it is new
    GByteArray *remarks; // by line, and one more for the end of the file
    guint blamed;        // after a refusal, the line of the original that it is about, or 0
} Draft;

// Rewrites a draft from top to bottom, with the line endings that it has.
typedef struct {
    Draft *draft;
    GArray *lines; // of Span: the draft as it was, past any BOM
    guint next;    // the first of them that is neither copied nor dropped
    Span ending;   // for new lines
    GString *text;
    GArray *origins;
    GByteArray *remarks;
    guint8 next_remarks; // for the line that is written next
    guint last_origin;
    Span last_ending;
    bool last_is_empty;
} DraftWriter;

Draft *draft_new(GBytes *original);
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

// Returns the line of the original that the draft's line NUMBER is, or stands in the place of.
guint draft_original_line(const Draft *draft, guint number);

DraftWriter draft_begin(Draft *draft);

// Copies the lines before INDEX, counted from 0, that are still to do.
void draft_copy_until(DraftWriter *writer, guint index);

// Copies up to the line INDEX, and leaves that one out.
void draft_drop(DraftWriter *writer, guint index);

// Writes a line that was dropped before.
void draft_restore(DraftWriter *writer, guint index);

// Copies up to the line INDEX, and writes TEXT in its place.
void draft_replace(DraftWriter *writer, guint index, Span text);

void draft_add(DraftWriter *writer, Span text);

// Copies the rest and makes the result the draft's text. Frees the writer's memory.
void draft_finish(DraftWriter *writer);

static inline Span draft_line(const DraftWriter *writer, guint index)
{
    return g_array_index(writer->lines, Span, index);
}
