// dotd-runtest: takes our options out of runtest's command line, and runs the passes they need.
#include "cli/options.h"
#include "exec/shell.h"
#include "report/kept.h"
#include "runtest/passes.h"
#include "runtest/request.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

constexpr guint JOB_LIMIT = 250;
constexpr int NOT_GIVEN = G_MININT;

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

static bool asks_for_debugger(const char *word)
{
    static const char *const prefixes[] = {"D0", "D1", nullptr};
    return *word == '-' && is_one_of(word, prefixes);
}

static bool asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// Returns the entry that WORD spells in full, alone or with its value.
static const GOptionEntry *entry_for(const GArray *entries, const char *word)
{
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    for (guint i = 0; i < entries->len; i++) {
        const GOptionEntry *entry = &g_array_index(entries, GOptionEntry, i);
        if (g_str_has_prefix(name, "--")
                ? strcmp(name + 2, entry->long_name) == 0
                : *name == '-' && name[1] == 'j' && entry->short_name == 'j')
            return entry;
    }
    return nullptr;
}

// Moves each word to OURS or to runtest's arguments.
static bool split_arguments(char **word, const GArray *entries, GPtrArray *ours)
{
    // runtest would read each of these as one of its own.
    static const char *const foreign[] = {"--tools", "--all-targets", "--ld",
                                          "--sum",   "--log",         nullptr};
    for (; *word; word++) {
        g_autofree char *option = g_strndup(*word, strcspn(*word, "="));
        if (g_strv_contains(foreign, option)) {
            complain("%s is an option of 'dotd run' only", option);
            return false;
        }
        const GOptionEntry *entry = entry_for(entries, *word);
        bool is_ours = entry || asks_for_help(*word);
        bool has_value = entry ? entry->arg != G_OPTION_ARG_NONE && !strchr(*word, '=') &&
                                     ((*word)[1] == '-' || (*word)[2] == '\0')
                               : !is_ours && runtest_takes_value(*word);
        g_ptr_array_add(is_ours ? ours : request.arguments, *word);
        if (has_value && word[1])
            g_ptr_array_add(is_ours ? ours : request.arguments, *++word);
    }
    return true;
}

// The values that are checked before they go into the request.
typedef struct {
    int jobs;
    double timeout;
    char *shard;
    DebugOptions debugging;
} Limits;

static GArray *list_options(Limits *limits)
{
    static const char *const not_here[] = {"sum", "log", "verbose", nullptr};
    const GOptionEntry own[] = {
        option_jobs(&limits->jobs),
        option_timeout(&limits->timeout),
        option_filter(&request.filters),
        option_failed(&request.failed),
        option_shard(&limits->shard),
        option_update(&request.update),
        option_record(&request.record),
        option_dry_run(&request.dry_run),
        {"save-outputs", 0, 0, G_OPTION_ARG_FILENAME, &request.save_outputs,
         "Save what --update would see in FILE, and change nothing", "FILE"},
        {"audit", 0, 0, G_OPTION_ARG_NONE, &request.audit,
         "Run every command in order too, and name each record that differs", nullptr},
        {"save-sum", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &request.report.sum,
         "For dotd sweep", "FILE"},
        {"save-log", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &request.report.log,
         "For dotd sweep", "FILE"},
        {"statistics", 0, 0, G_OPTION_ARG_NONE, &request.statistics, "Say how much ran ahead",
         nullptr},
    };
    GArray *entries = report_options_entries(&request.report);
    for (guint i = entries->len; i-- > 0;) {
        if (g_strv_contains(not_here, g_array_index(entries, GOptionEntry, i).long_name))
            g_array_remove_index(entries, i);
    }
    g_autoptr(GArray) debugging = debug_options_entries(&limits->debugging);
    g_array_prepend_vals(entries, debugging->data, debugging->len);
    return g_array_prepend_vals(entries, own, G_N_ELEMENTS(own));
}

static bool take_limits(const Limits *limits)
{
    g_autoptr(GError) error = nullptr;
    bool has_timeout = limits->timeout != NOT_GIVEN;
    if (!options_check_limits(limits->jobs == NOT_GIVEN ? 1 : limits->jobs, 0))
        return false;
    request.jobs = limits->jobs == NOT_GIVEN ? 0 : (guint)limits->jobs;
    if (has_timeout && !(limits->timeout >= 1 && limits->timeout <= G_MAXINT &&
                         limits->timeout == (int)limits->timeout)) {
        complain("--timeout needs a whole number of seconds, at least 1");
        return false;
    }
    if (limits->shard && !shard_parse(limits->shard, &request.shard, &error)) {
        complain("%s", error->message);
        return false;
    }
    g_autofree char *seconds = has_timeout ? g_strdup_printf("%d", (int)limits->timeout) : nullptr;
    return !seconds || g_setenv("DEJAGNU_TIMEOUT", seconds, true);
}

// The request keeps what DEBUGGING holds.
static bool take_debugging(DebugOptions *debugging)
{
    bool is_valid = debug_options_check(debugging, request.update || request.record ||
                                                       request.dry_run || request.save_outputs);
    request.wrapper = debugging->wrapper;
    request.tally = debugging->tally;
    if (!is_valid)
        return false;
    request.keeps = !debugging->no_keep;
    // What a wrapper does, such as tracing or writing a log, cannot be done ahead.
    if (request.wrapper)
        request.jobs = 1;
    if (debugging->gdb)
        request.to_debug =
            mmap(nullptr, PATH_MAX, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (request.to_debug == MAP_FAILED)
        complain("--gdb: %s", g_strerror(errno));
    return request.to_debug != MAP_FAILED;
}

static bool has_argument(bool (*test)(const char *))
{
    for (guint i = 0; i < request.arguments->len; i++) {
        if (test(request.arguments->pdata[i]))
            return true;
    }
    return false;
}

// Tcl's debugger is part of the expect program. Returns only on a failure.
static void become_runtest(const GArray *entries, const GPtrArray *ours)
{
    for (guint i = 1; i < ours->len; i++) {
        const GOptionEntry *entry = entry_for(entries, ours->pdata[i]);
        if (entry && entry->short_name != 'j') {
            complain("--%s cannot be used with Tcl's debugger", entry->long_name);
            return;
        }
    }
    g_ptr_array_insert(request.arguments, 0, (char[]){"runtest"});
    g_ptr_array_add(request.arguments, nullptr);
    execvp("runtest", (char **)request.arguments->pdata);
    complain("cannot run runtest for Tcl's debugger: %s", g_strerror(errno));
}

static bool parse_arguments(char **argv)
{
    Limits limits = {.jobs = NOT_GIVEN, .timeout = NOT_GIVEN};
    g_autoptr(GArray) entries = list_options(&limits);
    g_autoptr(GPtrArray) ours = g_ptr_array_new();
    g_ptr_array_add(ours, argv[0]);
    if (!split_arguments(argv + 1, entries, ours))
        return false;
    if (has_argument(asks_for_debugger)) {
        become_runtest(entries, ours);
        return false;
    }
    int count = (int)ours->len;
    g_ptr_array_add(ours, nullptr);
    g_autoptr(GOptionContext) context =
        g_option_context_new("[RUNTEST-OPTION...] [VAR=VALUE...] [FILE.exp[=GLOB]...]");
    g_option_context_set_summary(context,
                                 "Runs a DejaGnu suite in parallel, with runtest's results.\n"
                                 "See 'runtest --help' for its options, which all apply.");
    g_option_context_set_description(
        context,
        "Examples, in a binutils build tree:\n"
        "  make check RUNTEST=dotd-runtest\n"
        "  make check-ld RUNTEST=dotd-runtest RUNTESTFLAGS=\"--filter 'ifunc-*' --update\"\n");
    g_option_context_add_main_entries(context, &g_array_index(entries, GOptionEntry, 0), nullptr);
    char **words = (char **)ours->pdata;
    bool is_valid = options_parse(context, &count, &words) && take_limits(&limits) &&
                    take_debugging(&limits.debugging);
    g_free(limits.shard);
    return is_valid;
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
        g_autofree char *folder =
            chosen && *chosen ? g_strdup(chosen) : g_canonicalize_filename(folders[i], bin);
        g_autofree char *driver = g_strconcat(folder, "/runtest.exp", nullptr);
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

static bool has_makefile(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "Makefile", nullptr);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

// Under make, the user's own options are in RUNTESTFLAGS, and the Makefile adds the rest.
static char *spell_rerun(char **argv)
{
    GString *line = g_string_new(nullptr);
    g_autofree char *parent = g_path_get_dirname(request.root);
    const char *folder = has_makefile(request.root) ? request.root : parent;
    const char *runtest = g_getenv("RUNTEST"), *flags = g_getenv("RUNTESTFLAGS");
    if (!runtest || !g_getenv("MAKELEVEL") || !has_makefile(folder)) {
        g_autofree char *options = options_for_rerun(argv + 1);
        shell_append_word(g_string_append(line, "cd "), request.root);
        g_string_append_printf(line, " && dotd-runtest %s", options);
        return g_string_free(line, false);
    }
    g_auto(GStrv) words = nullptr;
    g_shell_parse_argv(flags ? flags : "", nullptr, &words, nullptr);
    g_autofree char *options = options_for_rerun(words ? words : (char *[]){nullptr});
    g_autofree char *top = g_path_get_dirname(folder), *suite = g_path_get_basename(folder);
    g_autofree char *goal =
        has_makefile(top) ? g_strconcat("check-", suite, nullptr) : g_strdup("check");
    shell_append_word(g_string_append(line, "make -C "), has_makefile(top) ? top : folder);
    shell_append_word(g_string_append_c(line, ' '), goal);
    shell_append_word(g_string_append(line, " RUNTEST="), runtest);
    shell_append_word(g_string_append(line, " RUNTESTFLAGS="), options);
    return g_string_free(line, false);
}

static int run_rounds(char **argv)
{
    request.rerun = spell_rerun(argv);
    int status = EXIT_SUCCESS;
    do {
        if (request.tally)
            tally_begin_round(request.tally);
        int round_status = passes_run(false);
        status = MAX(status, round_status);
    } while (status <= STATUS_UNEXPECTED && !tally_is_last_round(request.tally));
    if (request.to_debug && status <= STATUS_UNEXPECTED)
        return (int)kept_debug(*request.to_debug ? request.to_debug : nullptr, (Status)status);
    return status;
}

int main(int, char **argv)
{
    program_name = "dotd-runtest";
    g_set_prgname(program_name);
    // For --help. Tcl does the same later.
    setlocale(LC_CTYPE, "");
    request.arguments = g_ptr_array_new();
    if (!parse_arguments(argv))
        return STATUS_TROUBLE;
    choose_jobs();
    request.driver = find_driver();
    request.root = realpath(".", nullptr);
    // A tree's make rule takes a failure of --version for "no tests to run", and succeeds.
    bool is_probe = has_argument(asks_for_version);
    if (is_probe)
        puts("dotd-runtest " PACKAGE_VERSION);
    int status = STATUS_TROUBLE;
    if (!request.driver)
        complain("cannot find runtest.exp: install DejaGnu (Debian's package is dejagnu)");
    else if (!request.root)
        complain("cannot find the working folder");
    else
        status = is_probe ? passes_run(true) : run_rounds(argv);
    return is_probe ? EXIT_SUCCESS : status;
}
