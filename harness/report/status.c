#include "report/status.h"

#include "report/display.h"

const char *program_name = PACKAGE;

Status complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    g_autofree char *shown = display_escape(message);
    fprintf(stderr, "%s: %s\n", program_name, shown);
    return STATUS_TROUBLE;
}
