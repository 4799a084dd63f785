#include "driver/goals.h"

#include "driver/error.h"

// Each of these puts the line number at the start of its message.

static bool derive_messages(Goals *goals, const Directives *test, GError **error)
{
    const Value kinds[] = {test->error, test->error_output, test->warning, test->warning_output};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!value_is_set(kinds[i]))
            continue;
        if (goals->expects_messages)
            return error_in_input(error,
                                  "%u: a test can have only one of #error:, #error_output:, "
                                  "#warning: and #warning_output:",
                                  kinds[i].line);
        goals->expects_messages = true;
    }
    goals->expects_failure = value_is_set(test->error) || value_is_set(test->error_output);
    if (goals->expects_failure && (test->also_dumps->len > 0 || goals->runs))
        return error_in_input(error, "%u: a test that expects an error has nothing to dump or run",
                              MAX(test->error.line, test->error_output.line));
    return true;
}

static bool derive_run(Goals *goals, const Directives *test, GError **error)
{
    guint line = MAX(test->run_status.line, test->run_output.line);
    goals->runs = line > 0;
    if (goals->runs && !goals->links)
        return error_in_input(error, "%u: there is no program to run without #ld:", line);
    if (test->run_output.text && !value_is_set(test->run_output))
        return error_in_input(error, "%u: #run-output: names no file", test->run_output.line);
    guint64 status = 0;
    if (test->run_status.text &&
        !g_ascii_string_to_unsigned(test->run_status.text, 10, 0, 255, &status, nullptr))
        return error_in_input(error, "%u: #run-status: must be a number from 0 to 255",
                              test->run_status.line);
    goals->run_status = (int)status;
    return true;
}

static bool derive_transformer(Goals *goals, const Directives *test, GError **error)
{
    if (!value_is_set(test->prog))
        return true;
    goals->transformer = tool_by_name(test->prog.text);
    return tool_info[goals->transformer].transforms ||
           error_in_input(error, "%u: unknown #PROG: %s", test->prog.line, test->prog.text);
}

static bool derive_dumper(Goals *goals, const Directives *test, GError **error)
{
    if (goals->expects_failure)
        return true;
    if (value_is_set(test->dumpprog)) {
        goals->dumper = tool_by_name(test->dumpprog.text);
        return tool_info[goals->dumper].dumps ||
               error_in_input(error, "%u: unknown #DUMPPROG: %s", test->dumpprog.line,
                              test->dumpprog.text);
    }
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        if (!tool_info[tool].dumps || !value_is_set(test->flags[tool]))
            continue;
        // Older trees know strings only as a #PROG:.
        if (tool == TOOL_STRINGS && (goals->dumper != TOOL_NONE || goals->transformer == tool))
            continue;
        if (goals->dumper != TOOL_NONE)
            return error_in_input(error, "%u: both %s and %s have flags; #DUMPPROG: must choose",
                                  test->flags[tool].line, tool_info[goals->dumper].name,
                                  tool_info[tool].name);
        goals->dumper = tool;
    }
    return true;
}

static bool check_something(const Goals *goals, const Directives *test, GError **error)
{
    if (value_is_set(test->map) && !goals->links)
        return error_in_input(error, "%u: there is no map without #ld:", test->map.line);
    return goals->inspects || goals->runs || value_is_set(test->map) ||
           error_in_input(error, "1: the header names no dump program, message, map or run");
}

static guint tools_used(const Goals *goals, const Directives *test)
{
    guint tools = TOOL_BIT(TOOL_AS) | TOOL_BIT(goals->under_test) | TOOL_BIT(goals->dumper);
    tools |= goals->links ? TOOL_BIT(TOOL_LD) : 0;
    tools |= value_is_set(test->flags[TOOL_CC]) ? TOOL_BIT(TOOL_CC) : 0;
    tools |= value_is_set(test->flags[TOOL_DLLTOOL]) ? TOOL_BIT(TOOL_DLLTOOL) : 0;
    if (test->objcopy_objects.text || test->objcopy_linked_file.text)
        tools |= TOOL_BIT(TOOL_OBJCOPY);
    for (guint i = 0; i < test->prerequisites->len; i++)
        tools |= TOOL_BIT(g_array_index(test->prerequisites, Prerequisite, i).maker);
    for (guint i = 0; i < test->also_dumps->len; i++)
        tools |= TOOL_BIT(g_array_index(test->also_dumps, Dump, i).tool);
    return tools & ~TOOL_BIT(TOOL_NONE);
}

bool goals_derive(Goals *goals, const char *path, const Directives *test, GError **error)
{
    *goals = (Goals){.links = test->flags[TOOL_LD].text != nullptr};
    bool sound = derive_run(goals, test, error) && derive_messages(goals, test, error) &&
                 derive_transformer(goals, test, error) && derive_dumper(goals, test, error);
    goals->inspects =
        goals->expects_messages || goals->dumper != TOOL_NONE || test->also_dumps->len > 0;
    if (!sound || !check_something(goals, test, error)) {
        g_prefix_error(error, "%s:", path);
        return false;
    }
    goals->under_test = goals->transformer ? goals->transformer : goals->links ? TOOL_LD : TOOL_AS;
    goals->tools = tools_used(goals, test);
    return true;
}
