#include "driver/program.h"

#include "driver/error.h"
#include "driver/inspect.h"
#include "driver/words.h"
#include "match/text.h"

#include <elf.h>
#include <errno.h>
#include <string.h>

static bool report_missing(const Target *target, const char *what, const char *package_key,
                           GError **error)
{
    const char *package = target_get(target, package_key);
    return error_in_machine(error, "%s: %s is not installed%s%s", target->name, what,
                            package ? ": install Debian's " : "", package ? package : "");
}

bool program_can_run(const Target *target, GError **error)
{
    const char *command = target_get(target, "emulator"), *sysroot = target_get(target, "sysroot");
    if (!command || target_is_native(target))
        return true;
    g_autofree char *emulator = words_take(&command, error);
    if (!emulator)
        return false;
    g_autofree char *found = g_find_program_in_path(emulator);
    if (!found)
        return report_missing(target, emulator, "emulator-package", error);
    return !sysroot || g_file_test(sysroot, G_FILE_TEST_IS_DIR) ||
           report_missing(target, sysroot, "sysroot-package", error);
}

static bool emulate(Attempt *attempt, const Target *target, const char *path, ProcessResult *result)
{
    const char *sysroot = target_get(target, "sysroot");
    // QEMU falls back on the host's files, where ld.so.cache may offer a libc of the same machine.
    g_autofree char *libraries =
        sysroot ? g_strconcat("tmpdir:", sysroot, "/lib", nullptr) : g_strdup("tmpdir");
    command_start(attempt, TOOL_NONE, false);
    command_add_text(attempt, target_get(target, "emulator"));
    command_add_word(attempt, "-L ", sysroot);
    command_add_word(attempt, "-E LD_LIBRARY_PATH=", libraries);
    command_add_word(attempt, "", path);
    return command_spawn(attempt, true, result);
}

// Not through a shell or env, which would run a file that the kernel refuses as a script.
static bool execute(Attempt *attempt, const char *path, ProcessResult *result)
{
    if (!attempt_is_alive(attempt))
        return false;
    ProcessOptions options = toolchain_process_options(attempt->plan->toolchain, attempt->folder);
    g_auto(GStrv) environment = g_environ_setenv(g_strdupv((char **)options.environment),
                                                 "LD_LIBRARY_PATH", "tmpdir", true);
    options.environment = environment;
    g_string_append_printf(attempt->commands, "LD_LIBRARY_PATH=tmpdir %s\n", path);
    const char *argv[] = {path, nullptr};
    *result = process_run((char *const *)argv, &options);
    return true;
}

// Given anything else, QEMU exits with 1 and may say nothing.
static bool is_elf_program(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, nullptr);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, nullptr);
    return file && g_mapped_file_get_length(file) >= sizeof(Elf32_Ehdr) &&
           memcmp(g_mapped_file_get_contents(file), ELFMAG, SELFMAG) == 0 &&
           g_file_test(path, G_FILE_TEST_IS_EXECUTABLE);
}

// A loader that gives up exits with a status of its own, which a test may happen to expect. It can
// warn first, and with lazy binding it gives up after the program has printed something.
static bool is_loader_failure(const ProcessResult *result, const char *path)
{
    static const char signs[] =
        // glibc
        ": error while loading shared libraries: |: symbol lookup error: |: relocation error: |"
        ": version `[^\n]*' not found \\(required by |: CPU ISA level is lower than required|"
        "Inconsistency detected by ld\\.so: |^Fatal glibc error: |^FATAL: kernel too old|"
        // musl and uClibc
        "^Error loading shared library |^Error relocating |: can't load library '|"
        ": can't resolve symbol '|"
        // QEMU
        "^qemu[-\\w]*: |^Error while loading ";
    g_autoptr(GString) text = g_string_new(nullptr);
    span_append(text, span_of_bytes(result->output));
    for (gsize i = 0; i < text->len; i++)
        text->str[i] = text->str[i] ? text->str[i] : '\n';
    // Whatever else a loader says before it exits with 127, it starts with the program's name.
    g_autofree char *own_name = g_strconcat(path, ": ", nullptr);
    return (result->code == 127 && strstr(text->str, own_name)) ||
           g_regex_match_simple(signs, text->str, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

void program_check(Attempt *attempt, const Product *product)
{
    const Plan *plan = attempt->plan;
    const Target *target = toolchain_target(plan->toolchain);
    g_autoptr(GError) error = nullptr;
    if (!program_can_run(target, &error))
        attempt_fail_with(attempt, 0, error);
    else if (!is_elf_program(attempt->folder, product->path))
        attempt_fail(attempt, BLAME_STEP, nullptr, "the link left no executable ELF file at %s",
                     product->path);
    g_auto(ProcessResult) result = {};
    if (target_is_native(target) ? !execute(attempt, product->path, &result)
                                 : !emulate(attempt, target, product->path, &result))
        return;
    const char *output = process_text(result.output);
    g_autofree char *end = process_describe(&result);
    if (result.end == PROCESS_NOT_STARTED && result.code != ENOEXEC && result.code != ENOENT)
        attempt_fail(attempt, BLAME_MACHINE, nullptr, "the program %s", end);
    else if (result.end != PROCESS_EXITED)
        attempt_fail(attempt, BLAME_STEP, output, "the program %s", end);
    else if (result.code != 0 && is_loader_failure(&result, product->path))
        attempt_fail(attempt, BLAME_STEP, output, "the program could not be loaded");
    else if (result.code != plan->goals.run_status)
        attempt_fail(attempt, BLAME_STEP, output, "the program %s, not %d", end,
                     plan->goals.run_status);
    else if (plan->test->run_output.text)
        inspect_output(attempt, plan->test->run_output.text, result.output, "the program's output");
}
