#include "cli/options.h"

#include "report/status.h"

#include <string.h>

GOptionEntry option_jobs(int *jobs)
{
    return (GOptionEntry){"jobs", 'j',
                          0,      G_OPTION_ARG_INT,
                          jobs,   "Run N jobs at a time (default: by the number of cores)",
                          "N"};
}

GOptionEntry option_timeout(double *seconds)
{
    return (GOptionEntry){"timeout", 0,
                          0,         G_OPTION_ARG_DOUBLE,
                          seconds,   "End a command after S seconds (default: 300)",
                          "S"};
}

GOptionEntry option_filter(GStrv *globs)
{
    return (GOptionEntry){"filter", 0,
                          0,        G_OPTION_ARG_FILENAME_ARRAY,
                          globs,    "Only the tests whose name or file matches; repeatable",
                          "GLOB"};
}

GOptionEntry option_failed(gboolean *is_set)
{
    return (GOptionEntry){
        "failed", 0, 0, G_OPTION_ARG_NONE, is_set, "Only the tests that failed when they last ran",
        nullptr};
}

GOptionEntry option_shard(char **text)
{
    return (GOptionEntry){"shard", 0, 0, G_OPTION_ARG_FILENAME, text, "Only part I of N", "I/N"};
}

GOptionEntry option_update(gboolean *is_set)
{
    return (GOptionEntry){
        "update", 0, 0, G_OPTION_ARG_NONE, is_set, "Repair the failing expectations", nullptr};
}

GOptionEntry option_record(gboolean *is_set)
{
    return (GOptionEntry){
        "record", 0,
        0,        G_OPTION_ARG_NONE,
        is_set,   "Like --update, and also fill the named files that have no patterns",
        nullptr};
}

GOptionEntry option_dry_run(gboolean *is_set)
{
    return (GOptionEntry){
        "dry-run", 0,
        0,         G_OPTION_ARG_NONE,
        is_set,    "Print the repairs as a patch for 'git apply', and write nothing",
        nullptr};
}

// GLib does not take a value that is joined to a short option, as in make's "-j8".
static void spell_out_jobs(char **argv)
{
    for (guint i = 1; argv[i] && strcmp(argv[i], "--") != 0; i++) {
        if (g_str_has_prefix(argv[i], "-j") && g_ascii_isdigit(argv[i][2])) {
            g_autofree char *spelled = g_strconcat("--jobs=", argv[i] + 2, nullptr);
            argv[i] = (char *)g_intern_string(spelled);
        }
    }
}

bool options_parse(GOptionContext *context, int *argc, char ***argv)
{
    g_autoptr(GError) error = nullptr;
    spell_out_jobs(*argv);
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

bool options_check_limits(int jobs, double timeout)
{
    if (jobs < 1)
        complain("-j needs a number of at least 1");
    else if (!(timeout >= 0))
        complain("--timeout needs a number of seconds");
    return jobs >= 1 && timeout >= 0;
}
