#include "dejagnu/settings.h"

Settings settings;

gboolean settings_select(void)
{
    return settings.filters->len > 0 || settings.failed || settings.shard.count > 0;
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "dotd-runtest: %s\n", message);
}
