#include "driver/program.h"

#include "driver/error.h"
#include "driver/inspect.h"
#include "driver/words.h"

#include <string.h>

static gboolean report_missing(const Target *target, const char *what, const char *package_key,
                               GError **error)
{
    const char *package = target_get(target, package_key);
    return error_in_machine(error, "%s: %s is not installed%s%s", target->name, what,
                            package ? ": install Debian's " : "", package ? package : "");
}

gboolean program_can_run(const Target *target, GError **error)
{
    const char *command = target_get(target, "emulator"), *sysroot = target_get(target, "sysroot");
    if (!command || target_is_native(target))
        return TRUE;
    g_autofree char *emulator = words_take(&command, error);
    if (!emulator)
        return FALSE;
    g_autofree char *found = g_find_program_in_path(emulator);
    if (!found)
        return report_missing(target, emulator, "emulator-package", error);
    return !sysroot || g_file_test(sysroot, G_FILE_TEST_IS_DIR) ||
           report_missing(target, sysroot, "sysroot-package", error);
}

static void start_command(Attempt *attempt, const Target *target)
{
    command_start(attempt, TOOL_NONE, FALSE);
    if (target_is_native(target)) {
        command_add_text(attempt, "env LD_LIBRARY_PATH=tmpdir");
        return;
    }
    const char *sysroot = target_get(target, "sysroot");
    // QEMU falls back on the host's files, where ld.so.cache may offer a libc of the same machine.
    g_autofree char *libraries =
        sysroot ? g_strconcat("tmpdir:", sysroot, "/lib", NULL) : g_strdup("tmpdir");
    command_add_text(attempt, target_get(target, "emulator"));
    command_add_word(attempt, "-L ", sysroot);
    command_add_word(attempt, "-E LD_LIBRARY_PATH=", libraries);
}

// A loader that gives up exits with a status of its own, which a test may happen to expect.
static gboolean is_launch_failure(const char *output, const char *path)
{
    g_autofree char *own_name = g_strconcat(path, ": ", NULL);
    return g_str_has_prefix(output, "qemu") || g_str_has_prefix(output, "env: ") ||
           (g_str_has_prefix(output, own_name) &&
            (strstr(output, ": error while loading") || strstr(output, ": symbol lookup error")));
}

void program_check(Attempt *attempt, const Product *product)
{
    const Plan *plan = attempt->plan;
    const Target *target = toolchain_target(plan->toolchain);
    g_autoptr(GError) error = NULL;
    if (!program_can_run(target, &error))
        attempt_fail_with(attempt, 0, error);
    start_command(attempt, target);
    command_add_word(attempt, "", product->path);
    g_auto(ProcessResult) result = {0};
    if (!command_spawn(attempt, TRUE, &result))
        return;
    const char *output = process_text(result.output);
    g_autofree char *end = process_describe(&result);
    if (result.end == PROCESS_NOT_STARTED)
        attempt_fail(attempt, BLAME_MACHINE, NULL, "the program %s", end);
    else if (result.end != PROCESS_EXITED)
        attempt_fail(attempt, BLAME_STEP, output, "the program %s", end);
    else if (result.code != plan->goals.run_status)
        attempt_fail(attempt, BLAME_STEP, output, "the program %s, not %d", end,
                     plan->goals.run_status);
    else if (result.code != 0 && is_launch_failure(output, product->path))
        attempt_fail(attempt, BLAME_STEP, output, "the program did not start");
    else if (plan->test->run_output.text)
        inspect_output(attempt, plan->test->run_output.text, result.output, "the program's output");
}
