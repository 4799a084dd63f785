#include "repair/lint.h"

#include "match/expectation.h"
#include "match/header.h"
#include "match/message.h"
#include "repair/unit.h"

#include <string.h>

void linted_test_clear(LintedTest *test)
{
    g_free(test->name);
    g_clear_pointer(&test->named_files, g_ptr_array_unref);
}

void lint_report(GString *findings, const char *path, guint line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_printf(findings, "%s:%u: ", path, line);
    g_string_append_vprintf(findings, format, arguments);
    g_string_append_c(findings, '\n');
    va_end(arguments);
}

#define IS_AMONG(name, ...) g_strv_contains((const char *const[]){__VA_ARGS__, nullptr}, name)

// With a hyphen in its name, one of upstream's directives is a comment.
static void lint_hyphen(GString *findings, const char *path, const HeaderLine *line)
{
    static const char *const spellings[][2] = {
        {"not-target", "notarget"},
        {"no-target", "notarget"},
        {"all-targets", "alltargets"},
        {"any-skip", "anyskip"},
        {"no-skip", "noskip"},
        {"no-xfail", "noxfail"},
        {"error-output", "error_output"},
        {"warning-output", "warning_output"},
        {"ld-after-inputfiles", "ld_after_inputfiles"},
        {"objcopy-objects", "objcopy_objects"},
        {"objcopy-linked-file", "objcopy_linked_file"},
        {"section-subst", "section_subst"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (strcmp(line->name, spellings[i][0]) == 0)
            lint_report(findings, path, line->line,
                        "\"%s:\" is a comment; the directive is \"%s:\"", line->name,
                        spellings[i][1]);
    }
}

static bool is_open_end(const Token *token)
{
    return token->kind == TOKEN_ANY && token->max == REPEAT_FOREVER;
}

// Returns what is wrong with the branches outside any group, or nullptr.
static const char *judge_branches(const Syntax *syntax, bool is_line)
{
    const Token *tokens = syntax->tokens;
    const char *fault = nullptr;
    for (guint first = 0, end = 0; first <= syntax->count; first = end + 1) {
        end = branch_end(syntax, first, syntax->count);
        if (end - first == syntax->count)
            return nullptr;
        if (end == first || (end == first + 1 && tokens[first].kind == TOKEN_ANCHOR))
            return "an empty branch beside \"|\" matches anything; write \"\\|\" for a bar";
        if (is_line && (!(token_is_anchor(&tokens[first], '^') || is_open_end(&tokens[first])) ||
                        !(token_is_anchor(&tokens[end - 1], '$') || is_open_end(&tokens[end - 1]))))
            fault = "a \"|\" outside any group leaves a branch unanchored; write \"(A|B)\", or "
                    "\"\\|\" for a bar";
    }
    return fault;
}

static void lint_message(GString *findings, const char *path, GBytes *text, ComparisonKind kind)
{
    g_autoptr(GArray) parts = message_parts(span_of_bytes(text), kind);
    if (parts->len == 0)
        return;
    g_autoptr(GString) message = message_join(parts);
    g_autoptr(Syntax) syntax = syntax_new();
    g_autoptr(GError) error = nullptr;
    g_autoptr(Regex) regex =
        syntax_parse(syntax, span_of_buffer(message), &error)
            ? regex_from_tokens(syntax, 0, syntax->count, REACH_ANY_PART, &error)
            : nullptr;
    guint line = g_array_index(parts, MessagePart, 0).number;
    const char *fault = regex ? judge_branches(syntax, false) : nullptr;
    if (!regex)
        lint_report(findings, path, line, "bad regex: %s", error->message);
    else if (fault)
        lint_report(findings, path, line, "%s", fault);
}

static void read_directives(const GArray *header, LintedTest *test)
{
    bool dumps = false;
    bool checks_otherwise = false;
    for (guint i = 0; i < header->len; i++) {
        const HeaderLine *line = &g_array_index(header, HeaderLine, i);
        if (!*line->value)
            continue;
        if (strcmp(line->name, "name") == 0 && !test->name) {
            test->name = g_strdup(line->value);
            test->name_line = line->line;
        }
        if (IS_AMONG(line->name, "dump", "map", "error_output", "warning_output", "also-dump",
                     "run-output"))
            g_ptr_array_add(test->named_files, g_strndup(line->value, strcspn(line->value, " \t")));
        if (IS_AMONG(line->name, "error", "error_output"))
            test->unused = "the test expects an error, and stops there";
        else if (strcmp(line->name, "dump") == 0)
            test->unused = "\"#dump:\" names another file";
        dumps |= IS_AMONG(line->name, "DUMPPROG", "addr2line", "nm", "objdump", "readelf", "size");
        checks_otherwise |=
            IS_AMONG(line->name, "warning", "warning_output", "map", "run-status", "run-output");
    }
    if (!test->unused && checks_otherwise && !dumps)
        test->unused = "the header names no dump program";
}

void lint_header(GString *findings, const char *path, GBytes *text, LintedTest *test)
{
    *test = (LintedTest){.named_files = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) error = nullptr;
    g_autoptr(GArray) header = header_parse(path, text, &error);
    if (!header) {
        // lint_body reports the encoding.
        if (expectation_check_encoding(path, span_of_bytes(text), nullptr))
            g_string_append_printf(findings, "%s\n", error->message);
        return;
    }
    for (guint i = 0; i < header->len; i++)
        lint_hyphen(findings, path, &g_array_index(header, HeaderLine, i));
    lint_message(findings, path, text, COMPARISON_ERROR);
    lint_message(findings, path, text, COMPARISON_WARNING);
    read_directives(header, test);
}

// Returns the marker that LINE is or resembles, or nullptr.
static const char *nearest_marker(Span line)
{
    char word[sizeof "failif"] = "";
    gsize length = 0;
    if (!span_has_prefix(line, "#"))
        return nullptr;
    for (gsize i = 1; i < line.length; i++) {
        if (g_ascii_isspace(line.bytes[i]))
            continue;
        if (length == sizeof word - 1)
            return nullptr;
        word[length++] = g_ascii_tolower(line.bytes[i]);
    }
    if (length >= 2 && strspn(word, ".") == length)
        return "#...";
    return strcmp(word, "pass") == 0 ? "#pass" : strcmp(word, "failif") == 0 ? "#failif" : nullptr;
}

static void lint_comments(GString *findings, const char *path, LineReader reader, guint end)
{
    for (Span line; reader.number + 1 < end && line_next(&reader, &line);) {
        const char *marker = nearest_marker(line);
        if (marker && !span_is(line, marker))
            lint_report(findings, path, reader.number, "this is a comment; the marker is \"%s\"",
                        marker);
    }
}

static void lint_step(GString *findings, const char *path, PatternCompiler *compiler,
                      const Step *step)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Pattern) pattern = pattern_compile(compiler, step->regex, &error);
    const char *fault = pattern ? nullptr : error->message;
    if (!fault && memchr(step->regex.bytes, '|', step->regex.length))
        fault = judge_branches(compiler->syntax, true);
    if (step->kind == STEP_SKIP && nearest_marker(step->line))
        fault = "after \"#...\" this is a pattern to search for, not a marker";
    if (fault)
        lint_report(findings, path, step->number, "%s", fault);
}

static void lint_unreached(GString *findings, const char *path, LineReader reader)
{
    for (Step step; expectation_next(&reader, &step);) {
        if (step.kind != STEP_REST) {
            lint_report(findings, path, step.number, "nothing after \"#pass\" is compared");
            return;
        }
    }
}

guint lint_body(GString *findings, const char *path, Span text)
{
    g_autoptr(GError) error = nullptr;
    if (!expectation_check_encoding(path, text, &error)) {
        g_string_append_printf(findings, "%s\n", error->message);
        return 0;
    }
    g_autoptr(PatternCompiler) compiler = pattern_compiler_new(nullptr);
    LineReader reader = expectation_reader(text);
    guint first_pattern = 0;
    guint failif = 0;
    bool skips = false;
    bool open_ended = false;
    while (!open_ended) {
        LineReader before = reader;
        Step step;
        bool found = expectation_next(&reader, &step);
        lint_comments(findings, path, before, found ? step.number : G_MAXUINT);
        if (!found)
            break;
        open_ended = step.kind == STEP_REST;
        failif = step.kind == STEP_FAILIF ? step.number : failif;
        skips |= step.kind == STEP_SKIP;
        if (step_has_pattern(&step)) {
            // A "#..." among directives makes the next one its target, but nobody meant it so.
            if (!first_pattern && !(step.kind == STEP_SKIP && span_has_prefix(step.line, "#")))
                first_pattern = step.number;
            lint_step(findings, path, compiler, &step);
        }
    }
    lint_unreached(findings, path, reader);
    // A "#failif" with no patterns demands some output, which is sound.
    if (failif && first_pattern && !(skips && open_ended))
        lint_report(findings, path, failif,
                    "without %s \"#...\", \"#failif\" misses its lines when others come %s them",
                    skips ? "a closing" : "an opening", skips ? "after" : "before");
    return first_pattern;
}
