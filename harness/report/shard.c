#include "report/shard.h"

constexpr guint MAX_SHARDS = 10000;

bool shard_parse(const char *text, Shard *shard, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    guint64 index, count;
    if (g_strv_length(parts) == 2 &&
        g_ascii_string_to_unsigned(parts[1], 10, 1, MAX_SHARDS, &count, nullptr) &&
        g_ascii_string_to_unsigned(parts[0], 10, 1, count, &index, nullptr)) {
        *shard = (Shard){(guint)index, (guint)count};
        return true;
    }
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                "--shard takes I/N with 1 <= I <= N <= %d, such as 2/4, not '%s'", MAX_SHARDS,
                text);
    return false;
}

bool shard_has(Shard shard, const char *key)
{
    if (shard.count == 0)
        return true;
    // Unlike g_str_hash, a digest is the same everywhere and spreads names that are alike.
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, key, -1);
    digest[8] = '\0';
    return g_ascii_strtoull(digest, nullptr, 16) % shard.count == shard.index - 1;
}
