#include "report/automake.h"

#include "report/style.h"

// From best to worst.
typedef enum {
    TRS_SKIP,
    TRS_PASS,
    TRS_XFAIL,
    TRS_XPASS,
    TRS_FAIL,
    TRS_ERROR,
    TRS_COUNT,
} TrsResult;

static const struct {
    const char *name;
    Style style;
} trs_results[TRS_COUNT] = {
    [TRS_SKIP] = {"SKIP", STYLE_NOTABLE},   [TRS_PASS] = {"PASS", STYLE_GOOD},
    [TRS_XFAIL] = {"XFAIL", STYLE_NOTABLE}, [TRS_XPASS] = {"XPASS", STYLE_BAD},
    [TRS_FAIL] = {"FAIL", STYLE_BAD},       [TRS_ERROR] = {"ERROR", STYLE_BAD},
};

typedef struct {
    FILE *trs, *console;
    const AutomakeTest *test;
    TrsResult worst;
    bool any_skip;
} Writer;

// In a run that is as expected, the baseline has excused any unexpected outcome.
static TrsResult translate(Outcome outcome, RunEnd end)
{
    switch (outcome_kind(outcome)) {
    case KIND_PASS:
        return TRS_PASS;
    case KIND_SURPRISE_PASS:
        return end == RUN_AS_EXPECTED ? TRS_PASS : TRS_XPASS;
    case KIND_FAILURE:
        return end == RUN_AS_EXPECTED ? TRS_XFAIL : outcome == OUTCOME_FAIL ? TRS_FAIL : TRS_ERROR;
    case KIND_KNOWN_FAILURE:
        return TRS_XFAIL;
    default:
        return TRS_SKIP;
    }
}

// DETAIL tells one of several results from the others, and may be nullptr.
static void write_result(Writer *writer, TrsResult result, const char *detail)
{
    const AutomakeTest *test = writer->test;
    if (result == TRS_ERROR && !test->hard_errors)
        result = TRS_FAIL;
    if (test->expect_failure)
        result = result == TRS_PASS ? TRS_XPASS : result == TRS_FAIL ? TRS_XFAIL : result;
    writer->worst = MAX(writer->worst, result);
    writer->any_skip |= result == TRS_SKIP;

    fprintf(writer->trs, ":test-result: %s\n", trs_results[result].name);
    g_autofree char *rest =
        g_strconcat(": ", test->name, detail ? " - " : nullptr, detail, nullptr);
    style_print(writer->console, test->colour, trs_results[result].style, trs_results[result].name);
    style_print(writer->console, false, STYLE_PLAIN, rest);
    fputc('\n', writer->console);
}

static void write_results(Writer *writer, const ResultSet *results, RunEnd end)
{
    for (guint i = 0; i < results->suites->len; i++) {
        const Suite *suite = results->suites->pdata[i];
        for (guint j = 0; j < suite->entries->len; j++) {
            const Entry *entry = suite_entry(suite, j);
            g_autofree char *detail = g_strconcat(
                entry->name, results->suites->len > 1 ? " on " : nullptr, suite->target, nullptr);
            write_result(writer, translate(entry->outcome, end),
                         counts_total(results->counts) > 1 ? detail : nullptr);
        }
    }
}

void automake_write(FILE *trs, FILE *console, const AutomakeTest *test, const ResultSet *results,
                    RunEnd end)
{
    Writer writer = {.trs = trs, .console = console, .test = test};
    guint total = results ? counts_total(results->counts) : 0;
    // "dotd run" calls it trouble if nothing ran. For one file among many, that is a skip.
    bool all_skipped = results && counts_of_kind(results->counts, KIND_SKIP) == total;
    bool explained = results && counts_have_unexpected(results->counts);
    if (results)
        write_results(&writer, results, end);
    if (!results || (end == RUN_TROUBLE && !all_skipped && !explained))
        write_result(&writer, TRS_ERROR, nullptr);
    else if (end == RUN_UNEXPECTED && !explained)
        write_result(&writer, TRS_FAIL, nullptr);
    else if (total == 0)
        write_result(&writer, TRS_SKIP, nullptr);

    bool notable = writer.worst > TRS_PASS || (writer.any_skip && test->collect_skipped);
    fprintf(trs, ":global-test-result: %s\n:recheck: %s\n:copy-in-global-log: %s\n",
            trs_results[writer.worst].name, writer.worst >= TRS_XPASS ? "yes" : "no",
            notable ? "yes" : "no");
}
