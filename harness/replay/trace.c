#include "replay/trace.h"

#include <fcntl.h>
#include <stdio.h>

static int descriptor = -1;

void trace_open(void)
{
    const char *path = g_getenv("DOTD_TRACE");
    if (path)
        descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
}

int trace_descriptor(void)
{
    return descriptor;
}

void trace(const char *format, ...)
{
    if (descriptor < 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    dprintf(descriptor, "%s\n", line);
}
