#include "cli/options.h"

#include "exec/shell.h"
#include "exec/wrap.h"
#include "report/kept.h"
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

GArray *debug_options_entries(DebugOptions *options)
{
    const GOptionEntry entries[] = {
        {"gdb", 0, 0, G_OPTION_ARG_NONE, &options->gdb,
         "Then start the failing tool, or the linker, under gdb", nullptr},
        {"wrap", 0, 0, G_OPTION_ARG_FILENAME, &options->wrapper,
         "Run the tool under test inside COMMAND", "COMMAND"},
        {"repeat", 0, 0, G_OPTION_ARG_INT, &options->rounds,
         "Run the tests N times, and name those that vary", "N"},
        {"no-keep", 0, 0, G_OPTION_ARG_NONE, &options->no_keep,
         "Keep no files or scripts for the failures", nullptr},
    };
    options->rounds = 1;
    return g_array_append_vals(g_array_new(true, true, sizeof *entries), entries,
                               G_N_ELEMENTS(entries));
}

bool debug_options_check(DebugOptions *options, bool updates)
{
    g_autoptr(GError) error = nullptr;
    if (options->rounds < 1)
        complain("--repeat needs a number of at least 1");
    else if (options->rounds > 1 && updates)
        complain("--repeat cannot be used while expectations are repaired");
    else if (options->gdb && options->no_keep)
        complain("--gdb needs the files that --no-keep removes");
    else if ((options->wrapper && !wrap_check(&options->wrapper, &error)) ||
             (options->rounds > 1 && !(options->tally = tally_new((guint)options->rounds, &error))))
        complain("%s", error->message);
    else
        return !options->gdb || kept_can_debug();
    return false;
}

void debug_options_clear(DebugOptions *options)
{
    g_clear_pointer(&options->wrapper, g_free);
    g_clear_pointer(&options->tally, tally_free);
}

char *options_for_rerun(char *const *words)
{
    static const char *const flags[] = {"--failed",  "--update", "--record",
                                        "--dry-run", "--gdb",    nullptr};
    static const char *const with_values[] = {
        "--sum", "--log", "--junit", "--html", "--write-known-failures", "--save-outputs", nullptr};
    GString *line = g_string_new("--failed");
    for (; *words; words++) {
        g_autofree char *name = g_strndup(*words, strcspn(*words, "="));
        if (g_strv_contains(with_values, name))
            words += !strchr(*words, '=') && words[1];
        else if (!g_strv_contains(flags, name))
            shell_append_word(g_string_append_c(line, ' '), *words);
    }
    return g_string_free(line, false);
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
