#include "cli/subcommand.h"
#include "driver/program.h"

#include <stdio.h>

static const char *describe_running(const Target *target)
{
    const char *emulator = target_get(target, "emulator");
    return target_is_native(target) ? "natively" : emulator ? emulator : "-";
}

static void print_target(const Target *target, GPtrArray *problems)
{
    GError *error = nullptr;
    g_autoptr(Toolchain) toolchain = toolchain_new(target, &(ToolChoice){}, false, &error);
    const char *linker = toolchain ? toolchain_path(toolchain, TOOL_LD, &error) : nullptr;
    bool ready = linker && program_can_run(target, &error);
    const char *suites = target_get(target, "suites");
    printf("%-24s %-8s %-14s %s\n", target->name, ready ? "ready" : "missing",
           describe_running(target), suites ? suites : "-");
    if (error)
        g_ptr_array_add(problems, error);
}

Status subcommand_targets(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new(nullptr);
    g_option_context_set_summary(
        context, "Lists the targets that have a file, and whether their tools are installed.");
    g_option_context_set_description(context,
                                     "Example:\n  DOTD_TARGET_PATH=~/my-targets dotd targets\n");
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc > 1)
        return complain("'dotd targets' takes no operands");
    g_autoptr(GError) error = nullptr;
    g_autoptr(Targets) targets = targets_load(&error);
    if (!targets)
        return complain("%s", error->message);

    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    printf("%-24s %-8s %-14s %s\n", "TARGET", "TOOLS", "RUNS", "SUITES");
    for (guint i = 0; i < targets->all->len; i++)
        print_target(targets->all->pdata[i], problems);
    for (guint i = 0; i < problems->len; i++)
        printf("%s%s\n", i ? "" : "\n", ((const GError *)problems->pdata[i])->message);
    return STATUS_EXPECTED;
}
