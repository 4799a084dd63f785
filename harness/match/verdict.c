#include "match/verdict.h"

#include "match/pieces.h"

typedef struct {
    LineReader reader;
    Span line; // the one that the next step sees; empty at the end
    bool ended;
} Output;

typedef struct {
    Span regex;
    Pattern *pattern; // nullptr until the regex is needed twice, or its pieces do not match
} Recent;

// Expectations repeat their lines, so those seen lately are kept by hash.
typedef struct {
    PatternCompiler *compiler;
    Recent slots[256];
} RecentPatterns;

static void recent_patterns_clear(RecentPatterns *recent)
{
    for (gsize i = 0; i < G_N_ELEMENTS(recent->slots); i++)
        pattern_free(recent->slots[i].pattern);
    pattern_compiler_free(recent->compiler);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RecentPatterns, recent_patterns_clear)

static void advance(Output *output)
{
    output->ended = output->ended || !line_next(&output->reader, &output->line);
    if (output->ended)
        output->line.length = 0;
}

static void advance_past_empty_lines(Output *output)
{
    do
        advance(output);
    while (!output->ended && output->line.length == 0);
}

static MatchVerdict try_step(RecentPatterns *recent, const Step *step, Output *output,
                             GError **error)
{
    if (output->ended && step->kind != STEP_SKIP)
        return MATCH_NO;
    Recent *slot = &recent->slots[span_key_hash(&step->regex) % G_N_ELEMENTS(recent->slots)];
    if (!slot->regex.bytes || !span_equal(slot->regex, step->regex)) {
        g_clear_pointer(&slot->pattern, pattern_free);
        slot->regex = step->regex;
        if (step->kind == STEP_LINE && !step->negated &&
            pattern_parse(recent->compiler, step->regex, nullptr) &&
            pieces_match(recent->compiler->syntax, output->line))
            return MATCH_YES;
    }
    if (!slot->pattern && !(slot->pattern = pattern_compile(recent->compiler, step->regex, error)))
        return MATCH_ERROR;
    for (; !output->ended; advance(output)) {
        MatchVerdict verdict = step_accepts(step, slot->pattern, output->line, error);
        if (verdict != MATCH_NO || step->kind != STEP_SKIP)
            return verdict;
    }
    return MATCH_NO;
}

MatchVerdict verdict_of_lines(const Comparison *comparison, VerdictWitness *witness, GError **error)
{
    Span text = span_of_bytes(comparison->text);
    if (!expectation_check_encoding(comparison->path, text, error))
        return MATCH_ERROR;
    g_auto(RecentPatterns) recent = {.compiler = pattern_compiler_new(comparison->renames)};
    LineReader expectation = expectation_reader(text);
    Output output = {line_reader(span_of_bytes(comparison->output)), span_of_string(""), false};
    advance_past_empty_lines(&output);

    bool differs = false;
    bool inverted = false;
    for (Step step;;) {
        if (!expectation_next(&expectation, &step)) {
            differs |= !output.ended;
            break;
        }
        if (step.kind == STEP_REST)
            break;
        if (step.kind == STEP_FAILIF) {
            inverted = true;
            continue;
        }
        MatchVerdict verdict = try_step(&recent, &step, &output, error);
        if (verdict == MATCH_ERROR) {
            g_prefix_error(error, "%s:%u: ", comparison->path, step.number);
            return MATCH_ERROR;
        }
        if (verdict == MATCH_NO && step.kind == STEP_OPTIONAL)
            continue;
        if (verdict == MATCH_YES && witness && witness->matched)
            witness->matched(&step, output.line, output.reader.number, witness->data);
        differs |= verdict == MATCH_NO;
        if (output.ended)
            break;
        advance_past_empty_lines(&output);
    }
    if (witness)
        witness->inverted = inverted;
    return differs == inverted ? MATCH_YES : MATCH_NO;
}
