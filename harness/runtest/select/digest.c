#include "runtest/select/digest.h"

#include <string.h>

guint64 digest_bytes(guint64 earlier, const void *data, gsize size)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(checksum, (const guchar *)&earlier, sizeof earlier);
    g_checksum_update(checksum, data, (gssize)size);
    guint64 halves[2];
    g_checksum_get_digest(checksum, (guint8 *)halves, &(gsize){sizeof halves});
    return halves[0];
}

guint64 digest_text(guint64 earlier, const char *text)
{
    return digest_bytes(earlier, text, strlen(text));
}
