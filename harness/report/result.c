#include "report/result.h"

#include <string.h>

static const struct {
    const char *name;
    const char *plural;
    OutcomeKind kind;
} outcomes[OUTCOME_COUNT] = {
    [OUTCOME_PASS] = {"PASS", "expected passes", KIND_PASS},
    [OUTCOME_FAIL] = {"FAIL", "unexpected failures", KIND_FAILURE},
    [OUTCOME_XPASS] = {"XPASS", "unexpected successes", KIND_SURPRISE_PASS},
    [OUTCOME_XFAIL] = {"XFAIL", "expected failures", KIND_KNOWN_FAILURE},
    [OUTCOME_KPASS] = {"KPASS", "unknown successes", KIND_SURPRISE_PASS},
    [OUTCOME_KFAIL] = {"KFAIL", "known failures", KIND_KNOWN_FAILURE},
    [OUTCOME_UNRESOLVED] = {"UNRESOLVED", "unresolved testcases", KIND_FAILURE},
    [OUTCOME_UNTESTED] = {"UNTESTED", "untested testcases", KIND_SKIP},
    [OUTCOME_UNSUPPORTED] = {"UNSUPPORTED", "unsupported tests", KIND_SKIP},
};

const char *outcome_name(Outcome outcome)
{
    return outcomes[outcome].name;
}

const char *outcome_plural(Outcome outcome)
{
    return outcomes[outcome].plural;
}

OutcomeKind outcome_kind(Outcome outcome)
{
    return outcomes[outcome].kind;
}

bool outcome_is_unexpected(Outcome outcome)
{
    return outcome_kind(outcome) == KIND_FAILURE || outcome_kind(outcome) == KIND_SURPRISE_PASS;
}

static void append_section(GString *text, const char *heading, const char *body)
{
    if (body && *body)
        g_string_append_printf(text, "%s%s%s", heading, body,
                               g_str_has_suffix(body, "\n") ? "" : "\n");
}

char *result_evidence(const Result *result)
{
    GString *text = g_string_new(nullptr);
    append_section(text, "File: ", result->file);
    append_section(text, "", result->reason);
    append_section(text, "", result->detail);
    append_section(text, "To reproduce:\n", result->commands);
    return g_string_free(text, false);
}

guint result_line(const Result *result)
{
    if (result->line > 0 || !result->file)
        return MAX(result->line, 1);
    g_autofree char *start = g_strconcat(result->file, ":", nullptr);
    const char *texts[] = {result->detail, result->reason};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *found = texts[i] ? strstr(texts[i], start) : nullptr;
        if (found && g_ascii_isdigit(found[strlen(start)]))
            return (guint)g_ascii_strtoull(found + strlen(start), nullptr, 10);
    }
    return 1;
}
