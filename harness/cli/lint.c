#include "cli/subcommand.h"
#include "repair/lint-paths.h"

#include <stdio.h>

Status subcommand_lint(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("PATH...");
    g_option_context_set_summary(
        context, "Finds expectations that check less than they seem to, in files or folders.\n"
                 "Exits 0 if all are sound, 1 if it finds a fault and 2 on an error.");
    g_option_context_set_description(context, "Examples:\n"
                                              "  dotd lint expected\n"
                                              "  dotd lint ld/testsuite/ld-arm/ifunc-*.d\n");
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc < 2)
        return complain("name a file or folder; see 'dotd lint --help'");
    argv[argc] = nullptr;
    g_autoptr(GString) findings = g_string_new(nullptr);
    g_autoptr(GError) error = nullptr;
    bool complete = lint_paths((const char *const *)argv + 1, findings, &error);
    fputs(findings->str, stdout);
    if (!complete)
        return complain("%s", error->message);
    return findings->len ? STATUS_UNEXPECTED : STATUS_EXPECTED;
}
