#include "report/result.h"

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

gboolean outcome_is_unexpected(Outcome outcome)
{
    return outcome_kind(outcome) == KIND_FAILURE || outcome_kind(outcome) == KIND_SURPRISE_PASS;
}
