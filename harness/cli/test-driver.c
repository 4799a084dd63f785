// "dotd run" as a custom test driver for Automake.
#include "cli/subcommand.h"

#include "report/automake.h"
#include "report/sum-read.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    char *name, *log, *trs;
    char *colour, *expect_failure, *hard_errors, *collect_skipped; // "yes", "no" or nullptr
} Arguments;

static void arguments_clear(Arguments *arguments)
{
    g_free(arguments->name);
    g_free(arguments->log);
    g_free(arguments->trs);
    g_free(arguments->colour);
    g_free(arguments->expect_failure);
    g_free(arguments->hard_errors);
    g_free(arguments->collect_skipped);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static bool parse(Arguments *arguments, int *argc, char ***argv)
{
    const GOptionArg text = G_OPTION_ARG_FILENAME;
    const GOptionEntry entries[] = {
        {"test-name", 0, 0, text, &arguments->name, "The entry of TESTS", "NAME"},
        {"log-file", 0, 0, text, &arguments->log, "Where the run's output goes", "FILE"},
        {"trs-file", 0, 0, text, &arguments->trs, "Where its results go", "FILE"},
        {"color-tests", 0, 0, text, &arguments->colour, "Colour the result line", "yes|no"},
        {"expect-failure", 0, 0, text, &arguments->expect_failure, "It is in XFAIL_TESTS",
         "yes|no"},
        {"enable-hard-errors", 0, 0, text, &arguments->hard_errors, "Tell ERROR from FAIL",
         "yes|no"},
        {"collect-skipped-logs", 0, 0, text, &arguments->collect_skipped,
         "Copy a skipped test's log to test-suite.log", "yes|no"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("-- [RUN-OPTION...] FILE.d");
    g_option_context_set_summary(context, "Runs one .d file for Automake's \"make check\", which "
                                          "gives the options below.");
    g_option_context_set_description(context, "In Makefile.am:\n"
                                              "  TEST_EXTENSIONS = .d\n"
                                              "  D_LOG_DRIVER = dotd test-driver\n"
                                              "  AM_D_LOG_FLAGS = --target arm-none-eabi\n"
                                              "  TESTS = plt.d gc.d\n");
    g_option_context_add_main_entries(context, entries, nullptr);
    return options_parse(context, argc, argv);
}

// Runs "dotd run" on ARGV's operands with its output going to LOG, and its .sum file to SUM_PATH.
static Status run_into(int log, const char *sum_path, int argc, char **argv)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    const char *own_words[] = {"run", "--verbose", "--sum", sum_path};
    for (size_t i = 0; i < G_N_ELEMENTS(own_words); i++)
        g_ptr_array_add(words, (gpointer)own_words[i]);
    for (int i = 1; i <= argc; i++)
        g_ptr_array_add(words, argv[i]);

    int out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0),
        err = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (out < 0 || err < 0)
        return complain("cannot redirect the output: %s", g_strerror(errno));
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    g_set_prgname("dotd run");
    Status status = subcommand_run((int)words->len - 1, (char **)words->pdata);
    fflush(stdout);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
    return status;
}

static Status write_trs(const Arguments *arguments, const ResultSet *results, Status status)
{
    static const RunEnd ends[] = {[STATUS_EXPECTED] = RUN_AS_EXPECTED,
                                  [STATUS_UNEXPECTED] = RUN_UNEXPECTED,
                                  [STATUS_TROUBLE] = RUN_TROUBLE};
    const AutomakeTest test = {
        .name = arguments->name,
        .expect_failure = g_strcmp0(arguments->expect_failure, "yes") == 0,
        .hard_errors = g_strcmp0(arguments->hard_errors, "no") != 0,
        .collect_skipped = g_strcmp0(arguments->collect_skipped, "no") != 0,
        .colour = g_strcmp0(arguments->colour, "yes") == 0,
    };
    FILE *trs = fopen(arguments->trs, "we");
    if (trs)
        automake_write(trs, stdout, &test, results, ends[status]);
    if (!trs || fclose(trs) != 0)
        return complain("cannot write %s: %s", arguments->trs, g_strerror(errno));
    // The verdict is in the .trs file. Any other status would stop make.
    return STATUS_EXPECTED;
}

Status subcommand_test_driver(int argc, char **argv)
{
    g_auto(Arguments) arguments = {};
    if (!parse(&arguments, &argc, &argv))
        return STATUS_TROUBLE;
    if (!arguments.name || !arguments.log || !arguments.trs || argc < 2)
        return complain("test-driver is for Automake to call; see 'dotd test-driver --help'");
    int log = open(arguments.log, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666);
    if (log < 0)
        return complain("cannot write %s: %s", arguments.log, g_strerror(errno));

    // A file without a name leaves nothing behind after Ctrl-C.
    int sum = memfd_create("dotd.sum", MFD_CLOEXEC);
    g_autofree char *sum_path = g_strdup_printf("/dev/fd/%d", sum);
    Status status = run_into(log, sum_path, argc, argv);
    g_autoptr(ResultSet) results = sum_load(sum_path, nullptr);
    if (!results && status != STATUS_TROUBLE)
        dprintf(log, "dotd: no results: --sum cannot be used here, since the driver needs it\n");
    close(sum);
    close(log);
    return write_trs(&arguments, results, status);
}
