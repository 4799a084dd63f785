#include "match/explain.h"

#include "match/text.h"

char *explain_mismatch(const Comparison *comparison)
{
    Span output = span_of_bytes(comparison->output);
    g_autofree char *shown = g_utf8_make_valid(output.bytes, (gssize)output.length);
    return g_strdup_printf("%s:1: does not match this output:\n%s\n", comparison->path, shown);
}
