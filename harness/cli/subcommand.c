#include "cli/subcommand.h"

#include <string.h>

bool subcommand_parse(GOptionContext *context, int *argc, char ***argv)
{
    g_autoptr(GError) error = nullptr;
    if (!g_option_context_parse(context, argc, argv, &error)) {
        complain("%s; see '%s --help'", error->message, g_get_prgname());
        return false;
    }
    // GLib leaves "--" among the operands when one of them starts with a dash.
    for (int i = 1; i < *argc; i++) {
        if (strcmp((*argv)[i], "--") == 0) {
            memmove(*argv + i, *argv + i + 1, (size_t)(*argc - i) * sizeof **argv);
            --*argc;
            break;
        }
    }
    return true;
}
