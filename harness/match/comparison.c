#include "match/comparison.h"

#include "match/message.h"
#include "match/verdict.h"

GBytes *comparison_load(const Comparison *comparison, Comparison *loaded, GError **error)
{
    *loaded = *comparison;
    if (comparison->text)
        return g_bytes_ref(comparison->text);
    // A message needs its file only to name a line.
    bool needed = comparison->kind == COMPARISON_LINES;
    loaded->text = text_read(comparison->path, needed ? error : nullptr);
    if (!loaded->text && !needed)
        loaded->text = g_bytes_new(nullptr, 0);
    return loaded->text;
}

MatchVerdict comparison_verdict(const Comparison *comparison, GError **error)
{
    Comparison loaded;
    g_autoptr(GBytes) text = comparison_load(comparison, &loaded, error);
    if (!text)
        return MATCH_ERROR;
    return loaded.kind == COMPARISON_LINES ? verdict_of_lines(&loaded, nullptr, error)
                                           : message_verdict(&loaded, error);
}
