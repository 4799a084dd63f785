#include "driver/launch.h"

#include "exec/shell.h"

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

static bool load(Standby *standby, char *name, const ProcessOptions *options, gpointer toolchain)
{
    return standby_load(standby, name, options) &&
           answers_alike(standby, toolchain, name, *options);
}

StandbySet *launch_standby_new(guint size)
{
    return standby_set_new(size, load);
}

ProcessResult launch_tool(StandbySet *set, Toolchain *toolchain, const char *line,
                          const ProcessOptions *options)
{
    g_auto(ShellCommand) command = {};
    if (!shell_parse(line, &command) || command.redirections->len > 0)
        return shell_run(line, options);
    char *name = command.argv[0];
    standby_set_lend(set, toolchain);
    Standby *standby = standby_set_find(set, name, name, options, toolchain);
    if (standby && !standby_is_of(standby, name))
        standby_dismiss(standby);
    ProcessOptions direct = *options;
    direct.launcher = standby ? standby_launcher(standby, command.argv, options) : nullptr;
    return process_run(command.argv, &direct);
}
