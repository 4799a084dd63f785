// dotd-runtest: takes our options out of runtest's command line, and runs the passes they need.
#include "exec/interrupt.h"
#include "exec/scratch.h"
#include "replay/timing.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/results/repairs.h"
#include "runtest/supervisor.h"

#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>

enum {
    JOB_LIMIT = 250,
};

constexpr guint64 PLENTY_OF_MEMORY = (guint64)3 << 30;

static const char help[] =
    "Usage: dotd-runtest [RUNTEST-OPTION...] [OPTION...] [VAR=VALUE...] [FILE.exp[=GLOB]...]\n"
    "Runs a DejaGnu suite in parallel, with runtest's results. See 'runtest --help' for its\n"
    "options, which all apply. In addition:\n"
    "\n"
    "  -j, --jobs N      run N commands at a time (default: as make allows, else every core)\n"
    "  --filter GLOB     run the tests whose name or expectation file matches\n"
    "  --failed          run the tests that failed last time\n"
    "  --shard I/N       run the I-th of N parts\n"
    "  --update          repair the pattern files of failing tests\n"
    "  --dry-run         print the repairs as a patch, and write nothing\n"
    "  --baseline FILE   fail only on what is worse than in this .sum file\n"
    "  --junit FILE      write JUnit XML\n"
    "  --html FILE       write a web page\n"
    "  --timeout S       allow each of DejaGnu's commands S seconds (default: 300)\n"
    "  --statistics      say how much ran in parallel\n"
    "\n"
    "Examples, in a binutils build tree:\n"
    "  make check RUNTEST=dotd-runtest\n"
    "  make check-ld RUNTEST=dotd-runtest RUNTESTFLAGS=\"--filter 'ifunc-*' --update\"\n";

static bool is_one_of(const char *word, const char *const *prefixes)
{
    word += g_str_has_prefix(word, "--") ? 2 : 1;
    while (*prefixes && !g_str_has_prefix(word, *prefixes))
        prefixes++;
    return *prefixes != nullptr;
}

// runtest knows its options by their first letters.
static bool runtest_takes_value(const char *word)
{
    static const char *const prefixes[] = {"bu", "g",  "ho",  "ig", "loc", "m",  "ob",
                                           "ou", "sr", "str", "ta", "di",  "to", nullptr};
    return *word == '-' && !strchr(word, '=') && is_one_of(word, prefixes);
}

static bool asks_for_version(const char *word)
{
    static const char *const prefixes[] = {"V", "vers", nullptr};
    return *word == '-' && is_one_of(word, prefixes);
}

static bool parse_number(const char *option, const char *text, guint limit, guint *number)
{
    guint64 value = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, limit, &value, nullptr))
        complain("%s takes a number from 1 to %u, not '%s'", option, limit, text);
    *number = (guint)value;
    return value > 0;
}

static bool take_value(const char *option, char *value)
{
    guint seconds;
    g_autoptr(GError) error = nullptr;
    if (strcmp(option, "--jobs") == 0 || strcmp(option, "-j") == 0)
        return parse_number(option, value, G_MAXINT, &request.jobs);
    if (strcmp(option, "--timeout") == 0)
        return parse_number(option, value, G_MAXINT, &seconds) &&
               g_setenv("DEJAGNU_TIMEOUT", value, true);
    if (strcmp(option, "--filter") == 0)
        g_ptr_array_add(request.filters, value);
    else if (strcmp(option, "--baseline") == 0)
        request.report.baseline = value;
    else if (strcmp(option, "--junit") == 0)
        request.report.junit = value;
    else if (strcmp(option, "--html") == 0)
        request.report.html = value;
    else if (!shard_parse(value, &request.shard, &error))
        complain("%s", error->message);
    return !error;
}

static bool *flag_named(const char *word)
{
    return strcmp(word, "--update") == 0       ? &request.update
           : strcmp(word, "--dry-run") == 0    ? &request.dry_run
           : strcmp(word, "--failed") == 0     ? &request.failed
           : strcmp(word, "--statistics") == 0 ? &request.statistics
                                               : nullptr;
}

static bool parse_arguments(char **word)
{
    static const char *const valued[] = {"-j",     "--jobs",    "--filter",   "--shard", "--junit",
                                         "--html", "--timeout", "--baseline", nullptr};
    // runtest would read each of these as one of its own.
    static const char *const foreign[] = {"--tools",  "--all-targets", "--ld",  "--wrap",
                                          "--record", "--sum",         "--log", nullptr};
    for (; *word; word++) {
        gsize length = g_str_has_prefix(*word, "-j") ? 2 : strcspn(*word, "=");
        g_autofree char *option = g_strndup(*word, length);
        char *attached = (*word)[length] ? *word + length + ((*word)[length] == '=') : nullptr;
        if (flag_named(*word)) {
            *flag_named(*word) = true;
        } else if (g_strv_contains(foreign, option)) {
            complain("%s is an option of 'dotd run' only", option);
            return false;
        } else if (!g_strv_contains(valued, option)) {
            g_ptr_array_add(request.arguments, *word);
            if (runtest_takes_value(*word) && word[1])
                g_ptr_array_add(request.arguments, *++word);
        } else if (!attached && !word[1]) {
            complain("%s needs a value", option);
            return false;
        } else if (!take_value(option, attached ? attached : *++word)) {
            return false;
        }
    }
    return true;
}

static bool has_argument(bool (*test)(const char *))
{
    for (guint i = 0; i < request.arguments->len; i++) {
        if (test(request.arguments->pdata[i]))
            return true;
    }
    return false;
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// Looks where the runtest script does.
static char *find_driver(void)
{
    g_autofree char *script = g_find_program_in_path("runtest");
    g_autofree char *bin = g_path_get_dirname(script ? script : "/usr/bin/runtest");
    const char *chosen = g_getenv("DEJAGNULIBS");
    const char *const folders[] = {"../share/dejagnu", "../../share/dejagnu", ".",
                                   "/usr/share/dejagnu", "/usr/local/share/dejagnu"};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = chosen && *chosen ? g_canonicalize_filename(chosen, nullptr)
                                                    : g_canonicalize_filename(folders[i], bin);
        g_autofree char *driver = g_build_filename(folder, "runtest.exp", nullptr);
        if (g_file_test(driver, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&driver);
    }
    return nullptr;
}

static void choose_jobs(void)
{
    guint from_make = 0;
    if (request.jobs == 0)
        request.jobserver = jobserver_open(&from_make);
    // The extra job fills the moments when a core waits for a process to start.
    if (request.jobs == 0)
        request.jobs = from_make > 0 ? from_make : g_get_num_processors() + 1;
    request.jobs = MIN(request.jobs, JOB_LIMIT);
}

static char *make_views_folder(void)
{
    g_autofree char *folder = g_strdup("/dev/shm/dotd-XXXXXX");
    struct statvfs volume;
    return !g_getenv("TMPDIR") && statvfs("/dev/shm", &volume) == 0 &&
                   !(volume.f_flag & ST_NOEXEC) &&
                   volume.f_bavail * volume.f_frsize >= PLENTY_OF_MEMORY && g_mkdtemp(folder)
               ? g_steal_pointer(&folder)
               : request.scratch;
}

static bool run_early_pass(Pass pass, const char *purpose)
{
    printf("dotd-runtest: %s\n", purpose);
    request.pass = pass;
    bool done = supervise_pass() == EXIT_SUCCESS;
    if (!done && !interrupt_signal())
        complain("runtest stopped before the end of the suite");
    notes_load();
    return done;
}

static int run_passes(void)
{
    bool updates = request.update || request.dry_run;
    if ((request_selects() && !run_early_pass(PASS_REHEARSE, "looking for the selected tests")) ||
        (updates && !run_early_pass(PASS_FIND, "looking for failures to repair")) ||
        (updates && notes_have(NOTE_FAILURE, "") && !run_early_pass(PASS_REPAIR, "repairing")))
        return STATUS_TROUBLE;
    request.pass = PASS_FINAL;
    int status = supervise_pass();
    if (updates && (!interrupt_signal() || notes_have(NOTE_FAILURE, "")))
        repairs_print_account();
    return status;
}

int main(int, char **argv)
{
    program_name = "dotd-runtest";
    request.arguments = g_ptr_array_new();
    request.filters = g_ptr_array_new();
    if (!parse_arguments(argv + 1))
        return STATUS_TROUBLE;
    choose_jobs();
    if (has_argument(asks_for_help))
        return fputs(help, stdout) < 0 ? STATUS_TROUBLE : EXIT_SUCCESS;
    request.driver = find_driver();
    // A tree's make rule takes a failure of --version for "no tests to run", and succeeds.
    bool is_probe = has_argument(asks_for_version);
    if (is_probe)
        puts("dotd-runtest " PACKAGE_VERSION);
    g_autoptr(GError) error = nullptr;
    request.root = realpath(".", nullptr);
    if (!request.driver)
        complain("cannot find runtest.exp: install DejaGnu (Debian's package is dejagnu)");
    else if (!request.root)
        complain("cannot find the working folder");
    else if (!(request.scratch = scratch_create(&error)))
        complain("%s", error->message);
    if (!request.scratch)
        return is_probe ? EXIT_SUCCESS : STATUS_TROUBLE;

    if (request.statistics)
        timing_enable();
    interrupt_catch();
    request.views = make_views_folder();
    request.pass = PASS_FINAL;
    int status = is_probe ? supervise_pass() : run_passes();
    if (request.views != request.scratch)
        scratch_remove(request.views);
    scratch_remove(request.scratch);
    fflush(stdout);
    interrupt_resend();
    return is_probe ? EXIT_SUCCESS : status;
}
