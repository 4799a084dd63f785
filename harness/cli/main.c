#include "cli/subcommand.h"

#include "exec/spawn.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    Status (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"run", subcommand_run, "assemble, link, dump and match .d tests"},
    {"list", subcommand_list, "show the tests that would run"},
    {"targets", subcommand_targets, "show the targets, and whether their tools are here"},
    {"sweep", subcommand_sweep, "test a change to binutils on many targets"},

    {"match", subcommand_match, "compare output with an expectation"},
    {"lint", subcommand_lint, "find expectations that check less than they seem to"},

    {"compare", subcommand_compare, "find regressions between two .sum files or folders"},
    {"report", subcommand_report, "merge .sum files, or write them as JUnit or HTML"},
    {"test-driver", subcommand_test_driver, "run one .d file for Automake's 'make check'"},
};

static void print_usage(FILE *stream)
{
    fputs("Usage: dotd COMMAND [OPTION...]\n\n"
          "A test harness for linkers and assemblers.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(stream, "  %-12s %s\n", commands[i].name, commands[i].summary);
    fputs("\nExamples:\n"
          "  dotd run --target arm-none-eabi     run one target's tests\n"
          "  dotd run --update my-test.d         repair a failing expectation\n"
          "  dotd sweep                          what does my change do on every target?\n"
          "  dotd compare old/ld.sum ld.sum      did I break anything?\n"
          "\n'dotd COMMAND --help' lists a command's options; 'dotd --version' the release.\n",
          stream);
}

static Status dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_TROUBLE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_usage(stdout);
        return STATUS_EXPECTED;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts(PACKAGE_STRING);
        return STATUS_EXPECTED;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0) {
            g_autofree char *name = g_strconcat("dotd ", argv[1], nullptr);
            g_set_prgname(name);
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    return complain("unknown command '%s'; see 'dotd --help'", argv[1]);
}

int main(int argc, char **argv)
{
    spawn_hold_streams();
    // GLib prints --help in the locale's character set. Nothing else depends on it.
    setlocale(LC_CTYPE, "");
    Status status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = complain("cannot write to standard output");
    return (int)status;
}
