#include "driver/kit.h"

#include "exec/shell.h"
#include "exec/standby.h"

struct Kit {
    guint size;
    const Toolchain *toolchain;
    GHashTable *programs; // a command's first word to its Standby
};

static void standby_free(gpointer standby)
{
    standby_dismiss(standby);
    g_free(standby);
}

Kit *kit_new(guint size)
{
    Kit *kit = g_new(Kit, 1);
    *kit =
        (Kit){size, nullptr, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, standby_free)};
    return kit;
}

void kit_free(Kit *kit)
{
    g_hash_table_unref(kit->programs);
    g_free(kit);
}

// A program that takes its arguments from /proc, or in a library's constructor, would miss them.
static bool answers_alike(Standby *standby, Toolchain *toolchain, char *program,
                          ProcessOptions options)
{
    const ProcessResult *fresh = toolchain_ask_version(toolchain, program);
    if (!process_succeeded(fresh) || g_bytes_get_size(fresh->output) == 0)
        return false;
    char *argv[] = {program, (char[]){"--version"}, nullptr};
    options.merge_errors = true;
    options.launcher = standby_launcher(standby, argv, &options);
    g_auto(ProcessResult) copy = process_run(argv, &options);
    return process_succeeded(&copy) && g_bytes_equal(fresh->output, copy.output);
}

static Launcher *find_launcher(Kit *kit, Toolchain *toolchain, char *const *argv,
                               const ProcessOptions *options)
{
    if (kit->toolchain != toolchain)
        g_hash_table_remove_all(kit->programs);
    kit->toolchain = toolchain;
    Standby *standby = g_hash_table_lookup(kit->programs, argv[0]);
    if (!standby) {
        if (g_hash_table_size(kit->programs) == kit->size)
            return nullptr;
        standby = g_new0(Standby, 1);
        g_hash_table_insert(kit->programs, g_strdup(argv[0]), standby);
    }
    if (standby_is_due(standby) && standby_load(standby, argv[0], options) &&
        !answers_alike(standby, toolchain, argv[0], *options))
        standby_dismiss(standby);
    if (!standby_is_of(standby, argv[0]))
        standby_dismiss(standby);
    return standby_launcher(standby, argv, options);
}

ProcessResult kit_run(Kit *kit, Toolchain *toolchain, const char *line,
                      const ProcessOptions *options)
{
    g_auto(ShellCommand) command = {};
    if (!shell_parse(line, &command) || command.redirections->len > 0)
        return shell_run(line, options);
    ProcessOptions direct = *options;
    direct.launcher = find_launcher(kit, toolchain, command.argv, options);
    return process_run(command.argv, &direct);
}
