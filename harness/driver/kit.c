#include "driver/kit.h"

#include "exec/shell.h"
#include "exec/standby.h"

struct Kit {
    guint size;
    const Toolchain *toolchain;
    Standby tools[TOOL_COUNT];
};

Kit *kit_new(guint size)
{
    Kit *kit = g_new0(Kit, 1);
    kit->size = size;
    return kit;
}

static void start_over(Kit *kit, const Toolchain *toolchain)
{
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++)
        standby_dismiss(&kit->tools[tool]);
    *kit = (Kit){.size = kit->size, .toolchain = toolchain};
}

void kit_free(Kit *kit)
{
    start_over(kit, NULL);
    g_free(kit);
}

static gboolean has_room(const Kit *kit)
{
    guint count = 0;
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++)
        count += kit->tools[tool].pid != 0;
    return count < kit->size;
}

// A program that takes its arguments from /proc, or in a library's constructor, would miss them.
// So a copy has to answer --version as a fresh start does.
static void load(Standby *standby, Toolchain *toolchain, Tool tool, ProcessOptions options)
{
    const ProcessResult *fresh = toolchain_ask_version(toolchain, tool);
    const char *argv[] = {toolchain_path(toolchain, tool, NULL), "--version", NULL};
    if (!process_succeeded(fresh) || !standby_load(standby, argv[0], &options))
        return;
    options.merge_errors = TRUE;
    options.launcher = standby_launcher(standby, (char *const *)argv, &options);
    g_auto(ProcessResult) copy = process_run((char *const *)argv, &options);
    if (!process_succeeded(&copy) || g_bytes_get_size(copy.output) == 0 ||
        !g_bytes_equal(fresh->output, copy.output))
        standby_dismiss(standby);
}

ProcessResult kit_run(Kit *kit, Toolchain *toolchain, Tool tool, const char *line,
                      const ProcessOptions *options)
{
    if (kit->toolchain != toolchain)
        start_over(kit, toolchain);
    g_auto(ShellCommand) command = {0};
    if (!shell_parse(line, &command) || command.redirections->len > 0)
        return shell_run(line, options);
    Standby *standby = &kit->tools[tool];
    if (standby_is_due(standby) && has_room(kit))
        load(standby, toolchain, tool, *options);
    if (!standby_is_of(standby, command.argv[0]))
        standby_dismiss(standby);
    ProcessOptions direct = *options;
    direct.launcher = standby_launcher(standby, command.argv, options);
    return process_run(command.argv, &direct);
}
