#include "match/expectation.h"

LineReader expectation_reader(Span text)
{
    return line_reader(span_without_bom(text));
}

bool expectation_next(LineReader *reader, Step *step)
{
    for (Span line; line_next(reader, &line);) {
        StepKind kind = STEP_LINE;
        if (line.length == 0)
            continue;
        if (line.bytes[0] == '#') {
            if (span_is(line, "#pass"))
                kind = STEP_REST;
            else if (span_is(line, "#failif"))
                kind = STEP_FAILIF;
            else if (span_is(line, "#..."))
                kind = line_next(reader, &line) ? STEP_SKIP : STEP_REST;
            else if (span_has_prefix(line, "#?"))
                kind = STEP_OPTIONAL;
            else
                continue;
        }
        gsize start = kind == STEP_OPTIONAL ? 2 : 0;
        bool negated = start < line.length && line.bytes[start] == '!';
        *step = (Step){kind, negated, reader->number, line,
                       span_slice(line, negated ? start + 1 : start, line.length)};
        return true;
    }
    return false;
}

bool expectation_check_encoding(const char *path, Span text, GError **error)
{
    if (span_has_prefix(text, "\xff\xfe") || span_has_prefix(text, "\xfe\xff"))
        return match_fail(error, "%s:1: the file is UTF-16; save it as UTF-8", path);
    return true;
}

MatchVerdict step_accepts(const Step *step, const Pattern *pattern, Span line, GError **error)
{
    MatchVerdict verdict = pattern_match(pattern, line, error);
    if (verdict == MATCH_ERROR || !step->negated)
        return verdict;
    return verdict == MATCH_YES ? MATCH_NO : MATCH_YES;
}
