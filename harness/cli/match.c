#include "cli/command.h"
#include "match/comparison.h"
#include "match/text.h"

#include <stdio.h>
#include <string.h>

Status command_match(int argc, char **argv)
{
    g_autoptr(GOptionContext) context = g_option_context_new("EXPECTED [OUTPUT]");
    if (!command_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc < 2 || argc > 3)
        return command_fail("name an expectation and at most one output; see 'dotd match --help'");
    g_autoptr(GError) error = NULL;
    gboolean piped = argc == 2 || strcmp(argv[2], "-") == 0;
    g_autoptr(GBytes) output = text_read(piped ? "/dev/stdin" : argv[2], &error);
    if (!output)
        return command_fail("%s", error->message);
    Comparison comparison = {.kind = COMPARISON_LINES, .path = argv[1], .output = output};
    MatchVerdict verdict = comparison_verdict(&comparison, &error);
    if (verdict == MATCH_ERROR)
        return command_fail("%s", error->message);
    if (verdict == MATCH_YES)
        return STATUS_EXPECTED;
    g_autofree char *explanation = comparison_explain(&comparison);
    fputs(explanation, stdout);
    return STATUS_UNEXPECTED;
}
