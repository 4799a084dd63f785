#include "driver/prune.h"

#include <string.h>

// Warnings that depend on how the tools were configured, or on the host's libraries.
static const struct {
    const char *marker, *phrase;
} ignored[] = {
    {": warning:", "missing .note.GNU-stack section"},
    {": NOTE:", " This behaviour is deprecated"},
    {": warning:", "has a LOAD segment with RWX permissions"},
    {": warning:", "has a TLS segment with execute permission"},
    {": warning:", "unsupported GNU_PROPERTY_TYPE"},
    {": Warning:", " Gap in build notes detected from"},
    {": skipping incompatible ", " when searching for "},
    {"", "is dangerous"},
    {"", "is not implemented and will always fail"},
};

static bool is_ignored(const char *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ignored); i++) {
        const char *marker = strstr(line, ignored[i].marker);
        if (marker && strstr(marker, ignored[i].phrase))
            return true;
    }
    return false;
}

void prune_append(GString *messages, GBytes *output)
{
    gsize size = 0, line_start = messages->len;
    const char *text = g_bytes_get_data(output, &size);
    for (gsize i = 0; i < size; i++) {
        if (text[i] != '\r')
            g_string_append_c(messages, text[i]);
        if (text[i] != '\n' && i + 1 < size)
            continue;
        if (is_ignored(messages->str + line_start))
            g_string_truncate(messages, line_start);
        line_start = messages->len;
    }
}
