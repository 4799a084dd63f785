// The input is an expectation, a form feed and an output: match, explain and lint them.
#include "match/comparison.h"
#include "repair/explain.h"
#include "repair/lint.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *split = memchr(data, '\f', size);
    if (!split)
        return 0;
    size_t length = (size_t)(split - data);
    g_autoptr(GBytes) text = g_bytes_new(data, length);
    g_autoptr(GBytes) output = g_bytes_new(split + 1, size - length - 1);
    Comparison comparison = {COMPARISON_LINES, "t.d", .text = text, .output = output};
    g_autoptr(GError) error = nullptr;
    MatchVerdict verdict = comparison_verdict(&comparison, &error);
    g_assert_true((verdict == MATCH_ERROR) == (error != nullptr));
    if (verdict == MATCH_NO) {
        g_autofree char *explanation = explain_mismatch(&comparison);
        g_assert_true(g_str_has_prefix(explanation, "t.d:"));
        g_assert_true(g_utf8_validate(explanation, -1, nullptr));
    }
    g_autoptr(GString) findings = g_string_new(nullptr);
    g_auto(LintedTest) test = {};
    lint_header(findings, "t.d", text, &test);
    lint_body(findings, "t.d", span_of_bytes(text));
    return 0;
}
