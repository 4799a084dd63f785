#include "repair/unfit.h"

#include "match/text.h"

constexpr int MAX_QUOTED = 160;

static const char fault[] = "a tool reports a fault of its own";
static const char lack[] = "a tool lacks an input";
static const char machine[] = "a tool cannot work on this machine";

static const struct {
    const char *text;
    const char *meaning;
} signs[] = {
    {"nternal error", fault},
    {"internal compiler error", fault},
    {"ssertion fail", fault},
    {"Assertion `", fault},
    {"Assertion '", fault},
    {"Please report this bug", fault},
    {"Sanitizer:", fault},
    {": runtime error: ", fault},
    {" terminated with signal ", fault},
    {"Segmentation fault", fault},
    {"core dumped", fault},
    {"*** stack smashing", fault},
    {"*** buffer overflow", fault},
    {"double free ", fault},
    {"(): invalid ", fault},
    {"(): corrupted ", fault},
    {"No such file", lack},
    {"cannot find -l", lack},
    {"can't open ", lack},
    {"cannot open ", lack},
    {"file not found", lack},
    {"command not found", machine},
    {"error while loading shared libraries", machine},
    {"memory exhausted", machine},
    {"out of memory allocating", machine},
    {"Cannot allocate memory", machine},
    {"No space left on device", machine},
    {"Permission denied", machine},
    {"Too many open files", machine},
};

// Counts the lines with SIGN, and gives the last. In an expectation, comments do not count.
static guint count_lines(Span text, const char *sign, bool is_expectation, Span *last)
{
    Span wanted = span_of_string(sign);
    if (!span_contains(text, wanted))
        return 0;
    guint count = 0;
    LineReader reader = line_reader(text);
    for (Span line; line_next(&reader, &line);) {
        if (span_contains(line, wanted) && !(is_expectation && span_has_prefix(line, "#"))) {
            count++;
            *last = line;
        }
    }
    return count;
}

bool unfit_check(const Comparison *comparison, GError **error)
{
    bool has_lines = comparison->kind == COMPARISON_LINES;
    Span expected =
        has_lines ? span_of_bytes(comparison->text) : span_of_string(comparison->message);
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++) {
        Span line = {}, pattern = {};
        guint count = count_lines(span_of_bytes(comparison->output), signs[i].text, false, &line);
        if (count > 0 && count > count_lines(expected, signs[i].text, has_lines, &pattern))
            return match_fail(error, "%s: %.*s", signs[i].meaning,
                              (int)MIN(line.length, MAX_QUOTED), line.bytes);
    }
    return true;
}
