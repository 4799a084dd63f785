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
    {": warning:", " enabling an executable stack because of -z execstack command line option"},
    {"lto-wrapper: warning: using serial compilation of ", " LTRANS jobs"},
    {"lto-wrapper: note: ", ""},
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

// An object with an old SFrame section gets two lines, which are dropped only as a pair. Returns
// where the pair starts if the line at LAST ends one, and otherwise the length of MESSAGES.
static gsize find_sframe_pair(const GString *messages, gsize last)
{
    const char *text = messages->str;
    if (last == 0 || !strstr(text + last, " SFrame section ignored"))
        return messages->len;
    const char *newline = memrchr(text, '\n', last - 1), *first = newline ? newline + 1 : text;
    return g_strstr_len(first, text + last - first, " unexpected SFrame format version ")
               ? (gsize)(first - text)
               : messages->len;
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
        g_string_truncate(messages, is_ignored(messages->str + line_start)
                                        ? line_start
                                        : find_sframe_pair(messages, line_start));
        line_start = messages->len;
    }
}
