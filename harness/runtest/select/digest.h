// Short checksums, by which the index tells whether something has changed.
#pragma once

#include <glib.h>

// Returns a checksum of both EARLIER and the data.
guint64 digest_bytes(guint64 earlier, const void *data, gsize size);
guint64 digest_text(guint64 earlier, const char *text);
