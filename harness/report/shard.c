#include "report/shard.h"

#define MAX_SHARDS 10000

gboolean shard_parse(const char *text, Shard *shard, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    guint64 index, count;
    if (g_strv_length(parts) == 2 &&
        g_ascii_string_to_unsigned(parts[1], 10, 1, MAX_SHARDS, &count, NULL) &&
        g_ascii_string_to_unsigned(parts[0], 10, 1, count, &index, NULL)) {
        *shard = (Shard){(guint)index, (guint)count};
        return TRUE;
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "--shard takes I/N with 1 <= I <= N <= %d, such as 2/4, not '%s'", MAX_SHARDS,
                text);
    return FALSE;
}

gboolean shard_has(Shard shard, const char *key)
{
    if (shard.count == 0)
        return TRUE;
    // Unlike g_str_hash, a digest is the same everywhere and spreads names that are alike.
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, key, -1);
    digest[8] = '\0';
    return g_ascii_strtoull(digest, NULL, 16) % shard.count == shard.index - 1;
}
