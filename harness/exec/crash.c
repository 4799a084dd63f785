#include "exec/crash.h"

#include <signal.h>
#include <string.h>

enum {
    BACKTRACES_PER_RUN = 3, // gdb takes a second, and a broken tool crashes in one place
    INSTRUCTIONS_AROUND = 4,
    GDB_TIMEOUT_SECONDS = 60,
};

bool crash_is_fault(int number)
{
    return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
           number == SIGABRT || number == SIGTRAP || number == SIGSYS;
}

// The compiler driver reports its linker's death, and gas its own.
static char *find_report(const char *messages)
{
    static const char *const signs[] = {" terminated with signal ", "Internal error ("};
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        const char *start = strstr(messages, signs[i]);
        while (start && start > messages && start[-1] != '\n')
            start--;
        if (start)
            return g_strndup(start, strcspn(start, "\n"));
    }
    return nullptr;
}

char *crash_describe(const char *name, const ProcessResult *result, const char *messages)
{
    if (result->end == PROCESS_NOT_STARTED || process_succeeded(result))
        return nullptr;
    if (result->end == PROCESS_EXITED)
        return find_report(messages);
    g_autofree char *how = process_describe(result);
    return g_strdup_printf("%s %s", name, how);
}

bool crash_lacked_resources(const ProcessResult *result, const char *messages)
{
    static const char *const complaints[] = {"No space left on device",
                                             "Disk quota exceeded",
                                             "Read-only file system",
                                             "Too many open files",
                                             "Cannot allocate memory",
                                             "Cannot fork",
                                             "Resource temporarily unavailable",
                                             "File too large"};
    if (result->code == 126 || result->code == 127)
        return true;
    for (size_t i = 0; result->code != 0 && i < G_N_ELEMENTS(complaints); i++) {
        if (strstr(messages, complaints[i]))
            return true;
    }
    return false;
}

static bool is_instruction(const char *line)
{
    return g_str_has_prefix(line, "   0x");
}

static void append_instructions(GString *report, char *const *lines, guint fault)
{
    guint first = fault, last = fault;
    while (first > 0 && fault - first < INSTRUCTIONS_AROUND && is_instruction(lines[first - 1]))
        first--;
    while (lines[last + 1] && last - fault < INSTRUCTIONS_AROUND && is_instruction(lines[last + 1]))
        last++;
    g_string_append(report, "instructions around the fault:\n");
    for (guint i = first; i <= last; i++)
        g_string_append_printf(report, "  %s\n", lines[i]);
}

static char *digest(const char *transcript)
{
    const char *stop = g_strrstr(transcript, " received signal ");
    if (!stop || !strstr(stop, "\n#0 "))
        return nullptr;
    g_auto(GStrv) lines = g_strsplit(stop, "\n", -1);
    GString *report = g_string_new("backtrace:\n");
    for (guint i = 0; lines[i]; i++) {
        if (lines[i][0] == '#')
            g_string_append_printf(report, "  %s\n", lines[i]);
        if (g_str_has_prefix(lines[i], "=> ")) {
            append_instructions(report, lines, i);
            break;
        }
    }
    return g_string_free(report, false);
}

static gint attempts;

bool crash_wants_backtrace(int signal_number)
{
    return crash_is_fault(signal_number) && g_atomic_int_get(&attempts) < BACKTRACES_PER_RUN;
}

char *crash_backtrace(const char *line, int signal_number, const ProcessOptions *options)
{
    if (!crash_is_fault(signal_number) || g_atomic_int_add(&attempts, 1) >= BACKTRACES_PER_RUN)
        return nullptr;
    // Through a shell, gdb also reaches a tool behind a script that ends in exec, as libtool's do.
    g_autofree char *script = g_strconcat("exec ", line, nullptr);
    // "disassemble" needs symbols; without them "x" still shows the fault and what follows.
    const char *argv[] = {"gdb",    "-nx",         "-batch", "-iex=set debuginfod enabled off",
                          "-ex",    "run",         "-ex",    "backtrace 20",
                          "-ex",    "disassemble", "-ex",    "x/5i $pc",
                          "--args", "/bin/sh",     "-c",     script,
                          nullptr};
    const ProcessOptions debugging = {.folder = options->folder,
                                      .environment = options->environment,
                                      .timeout = GDB_TIMEOUT_SECONDS};
    g_auto(ProcessResult) result = process_run((char *const *)argv, &debugging);
    return digest(process_text(result.output));
}
