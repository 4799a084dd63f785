// The input is an expectation, a form feed and an output. A repair must match, add no skip and
// leave the directives alone. With a second form feed, sections are renamed as on rx.
#include "repair/repair.h"
#include "match/expectation.h"
#include "match/header.h"
#include "match/message.h"
#include "repair/explain.h"
#include "repair/patch.h"
#include "repair/reword.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char *const machine_paths[] = {"/a", nullptr};
static const Setting setting = {machine_paths, .record = true};

static guint count_skips(GBytes *text)
{
    guint count = 0;
    LineReader reader = expectation_reader(span_of_bytes(text));
    for (Span line; line_next(&reader, &line);)
        count += span_is(line, "#...") || span_is(line, "#pass");
    return count;
}

static guint count_directives(GBytes *text)
{
    g_autoptr(GArray) header = header_parse("t.d", text, nullptr);
    return header ? header->len : G_MAXUINT;
}

static void try_lines(Comparison comparison)
{
    g_autoptr(Draft) draft = draft_new(comparison.text);
    if (comparison_verdict(&comparison, nullptr) != MATCH_NO ||
        !repair_lines(draft, &comparison, &setting, nullptr))
        return;
    g_assert_cmpuint(count_skips(draft->text), <=, count_skips(comparison.text));
    guint directives = count_directives(comparison.text);
    g_assert_true(directives == G_MAXUINT || directives == count_directives(draft->text));
    g_autoptr(GString) patch = g_string_new(nullptr);
    patch_append(patch, "t.d", comparison.text, draft);
    comparison.text = draft->text;
    g_assert_true(comparison_verdict(&comparison, nullptr) == MATCH_YES);
}

static void try_message(Comparison comparison)
{
    g_autoptr(GArray) parts = message_parts(span_of_bytes(comparison.text), COMPARISON_ERROR);
    g_autoptr(GString) message = message_join(parts);
    comparison.kind = COMPARISON_ERROR;
    comparison.message = message->str;
    if (comparison_verdict(&comparison, nullptr) != MATCH_NO)
        return;
    g_free(explain_mismatch(&comparison));
    g_autoptr(Draft) draft = draft_new(comparison.text);
    if (reword_message(draft, &comparison, &setting, nullptr))
        g_free(patch_summary(comparison.text, draft));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const renames[] = {"\\\\?\\.text", "P", nullptr};
    const uint8_t *split = memchr(data, '\f', size);
    if (!split)
        return 0;
    size_t length = (size_t)(split - data);
    g_autoptr(GBytes) text = g_bytes_new(data, length);
    g_autoptr(GBytes) output = g_bytes_new(split + 1, size - length - 1);
    Comparison comparison = {COMPARISON_LINES, "t.d", .text = text, .output = output};
    comparison.renames = memchr(split + 1, '\f', size - length - 1) ? renames : nullptr;
    try_lines(comparison);
    try_message(comparison);
    return 0;
}
