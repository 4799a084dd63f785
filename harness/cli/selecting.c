#include "cli/selecting.h"

#include "cli/options.h"
#include "report/display.h"

enum {
    DEFAULT_TIMEOUT_SECONDS = 300
};

static GOptionGroup *tool_options(ToolChoice *tools)
{
    GOptionGroup *group = g_option_group_new(
        "tools", "Tools:", "Show the options that replace one tool", nullptr, nullptr);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        const GOptionEntry entries[] = {{tool_info[tool].name, 0, 0, G_OPTION_ARG_FILENAME,
                                         &tools->replaced[tool], "Use this program", "PATH"},
                                        {0}};
        if (tool != TOOL_LD)
            g_option_group_add_entries(group, entries);
    }
    return group;
}

void selecting_add_options(GOptionContext *context, SelectionOptions *options)
{
    const GOptionEntry entries[] = {
        {"target", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->targets,
         "A target's name, triplet or file; repeatable (default: the host)", "TARGET"},
        {"all-targets", 0, 0, G_OPTION_ARG_NONE, &options->all_targets,
         "Every target that has a file", nullptr},
        {"tools", 0, 0, G_OPTION_ARG_FILENAME, &options->tools.folder,
         "Take the tools from a binutils build tree or a bin folder", "DIR"},
        {"ld", 0, 0, G_OPTION_ARG_FILENAME, &options->tools.replaced[TOOL_LD],
         "Use this linker; likewise --as, --objdump and the rest", "PATH"},
        option_filter(&options->filters),
        option_failed(&options->failed),
        option_shard(&options->shard),
        option_timeout(&options->tools.timeout),
        {0}};
    options->tools.timeout = DEFAULT_TIMEOUT_SECONDS;
    g_option_context_add_main_entries(context, entries, nullptr);
    g_option_context_add_group(context, tool_options(&options->tools));
}

static void print_names(const char *heading, const GPtrArray *names, FILE *stream)
{
    if (names->len == 0)
        return;
    fputs(heading, stream);
    for (guint i = 0; i < names->len; i++) {
        fputc(' ', stream);
        display_print(stream, names->pdata[i]);
    }
    fputc('\n', stream);
}

void selecting_print_left_out(const Selection *selection, FILE *stream)
{
    print_names("Targets left out, since their files have no flags for this linker:",
                selection->unserved, stream);
    print_names("Suites left to other targets:", selection->left_out, stream);
}
