#include "match/comparison.h"

#include "repair/explain.h"
#include "match/message.h"
#include "match/verdict.h"

// Copies COMPARISON into LOADED with its text, and returns a reference to that text or NULL.
static GBytes *load(const Comparison *comparison, Comparison *loaded, GError **error)
{
    *loaded = *comparison;
    if (comparison->text)
        return g_bytes_ref(comparison->text);
    // A message needs its file only to name a line.
    gboolean needed = comparison->kind == COMPARISON_LINES;
    loaded->text = text_read(comparison->path, needed ? error : NULL);
    if (!loaded->text && !needed)
        loaded->text = g_bytes_new(NULL, 0);
    return loaded->text;
}

MatchVerdict comparison_verdict(const Comparison *comparison, GError **error)
{
    Comparison loaded;
    g_autoptr(GBytes) text = load(comparison, &loaded, error);
    if (!text)
        return MATCH_ERROR;
    return loaded.kind == COMPARISON_LINES ? verdict_of_lines(&loaded, NULL, error)
                                           : message_verdict(&loaded, error);
}

char *comparison_explain(const Comparison *comparison)
{
    Comparison loaded;
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(GBytes) text = load(comparison, &loaded, &error);
    return error ? g_strconcat(error->message, "\n", NULL) : explain_mismatch(&loaded);
}
