// Fuzzes the reading of a .d file's header, and of the values in it.
#include "driver/expand.h"
#include "driver/goals.h"
#include "driver/words.h"
#include "exec/shell.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Toolchain *host_toolchain(void)
{
    static Targets *targets;
    static Toolchain *toolchain;
    if (!targets) {
        g_autoptr(GError) error = nullptr;
        targets = targets_load(&error);
        g_assert_no_error(error);
        toolchain = toolchain_new(targets_host(targets), &(ToolChoice){}, true, &error);
        g_assert_no_error(error);
    }
    return toolchain;
}

// Nothing here runs the line.
static void read_value(Value value)
{
    if (!value.text)
        return;
    const Scope scope = {host_toolchain(), "/a 'b' \"c\" $d", "e\\f"};
    g_autoptr(GString) line = g_string_new("tool ");
    g_autoptr(GError) error = nullptr;
    bool expanded = expand_all(line, value.text, &scope, &error);
    g_assert(expanded == !error);
    expand_folders(line, value.text, &scope);
    g_auto(ShellCommand) command = {};
    if (shell_parse(line->str, &command))
        g_assert_cmpstr(command.argv[0], ==, "tool");
    g_strfreev(words_split(value.text, nullptr));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new(data, size);
    g_autoptr(GError) error = nullptr;
    g_autoptr(Directives) test = directives_parse("fuzz.d", text, &error);
    Goals goals;
    if (!test || !goals_derive(&goals, "fuzz.d", test, &error)) {
        g_assert(g_str_has_prefix(error->message, "fuzz.d:"));
        return 0;
    }
    g_assert(goals.inspects || goals.runs || value_is_set(test->map));
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++)
        read_value(test->flags[tool]);
    for (guint i = 0; i < test->as_lines->len; i++)
        read_value(g_array_index(test->as_lines, Value, i));
    return 0;
}
