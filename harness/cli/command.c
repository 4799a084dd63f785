#include "cli/command.h"

#include "report/display.h"

#include <stdio.h>
#include <string.h>

Status command_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fflush(stdout);
    g_autofree char *shown = display_escape(message);
    fprintf(stderr, "dotd: %s\n", shown);
    return STATUS_TROUBLE;
}

gboolean command_parse(GOptionContext *context, int *argc, char ***argv)
{
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, argc, argv, &error)) {
        command_fail("%s; see '%s --help'", error->message, g_get_prgname());
        return FALSE;
    }
    // GLib leaves "--" among the operands when one of them starts with a dash.
    for (int i = 1; i < *argc; i++) {
        if (strcmp((*argv)[i], "--") == 0) {
            memmove(*argv + i, *argv + i + 1, (size_t)(*argc - i) * sizeof **argv);
            --*argc;
            break;
        }
    }
    return TRUE;
}
