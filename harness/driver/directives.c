#include "driver/directives.h"

#include "driver/error.h"
#include "driver/words.h"
#include "match/header.h"

#include <stddef.h>
#include <string.h>

// DETAIL is the row's own: a field's offset, a RuleKind or a Tool.
typedef bool (*Handler)(Directives *test, Value value, size_t detail, GError **error);

bool value_is_set(Value value)
{
    return value.text && *value.text;
}

static const char *keep(Directives *test, const char *text)
{
    return g_string_chunk_insert(test->strings, text);
}

static bool set_once(Directives *test, Value value, size_t offset, GError **error)
{
    Value *field = G_STRUCT_MEMBER_P(test, (glong)offset);
    if (value_is_set(*field))
        return error_in_input(error, "already given on line %u", field->line);
    *field = value;
    return true;
}

// The lines of a message regex are joined with nothing between them.
static bool extend(Directives *test, Value value, size_t offset, GError **)
{
    Value *field = G_STRUCT_MEMBER_P(test, (glong)offset);
    GString **joined = &test->messages[field == &test->error];
    if (!*joined) {
        *joined = g_string_new(nullptr);
        field->line = value.line;
    }
    field->text = g_string_append(*joined, value.text)->str;
    return true;
}

static bool add_as_line(Directives *test, Value value, size_t, GError **)
{
    g_array_append_val(test->as_lines, value);
    return true;
}

static bool add_source(Directives *test, Value value, size_t, GError **error)
{
    if (!value_is_set(value))
        return error_in_input(error, "names no file");
    g_autofree char *file = words_take(&value.text, error);
    if (!file)
        return false;
    g_autoptr(GString) flags = g_string_new(value.text);
    bool run_objcopy = g_string_replace(flags, "RUN_OBJCOPY", "", 1) > 0;
    Source source = {
        {keep(test, file), value.line}, {keep(test, flags->str), value.line}, run_objcopy};
    g_array_append_val(test->sources, source);
    return true;
}

static bool add_rules(Directives *test, Value value, size_t kind, GError **error)
{
    g_auto(GStrv) terms = words_split(value.text, error);
    for (guint i = 0; terms && terms[i]; i++) {
        Rule rule = {(RuleKind)kind, {keep(test, terms[i]), value.line}};
        g_array_append_val(test->rules, rule);
    }
    return terms != nullptr;
}

static bool add_also_dump(Directives *test, Value value, size_t, GError **error)
{
    g_autofree char *file = words_take(&value.text, nullptr);
    g_autofree char *tool = words_take(&value.text, nullptr);
    if (!tool || !tool_info[tool_by_name(tool)].dumps)
        return error_in_input(error, "expected FILE TOOL FLAGS, where TOOL is objdump, readelf, "
                                     "nm, size, strings or addr2line");
    Dump dump = {tool_by_name(tool), keep(test, file), value};
    g_array_append_val(test->also_dumps, dump);
    return true;
}

// Inputs can only come from earlier lines, so no prerequisites can form a circle.
static bool check_input(const Directives *test, const char *input, GError **error)
{
    if (!g_str_has_prefix(input, "tmpdir/") || g_hash_table_contains(test->built, input))
        return true;
    return error_in_input(error, "no earlier line builds %s", input);
}

static bool add_prerequisite(Directives *test, Value value, size_t maker, GError **error)
{
    g_autofree char *name = words_take(&value.text, nullptr);
    if (!name || strchr(name, '/'))
        return error_in_input(error, "expected a file name, without a folder, and its inputs");
    g_autofree char *path = g_strconcat("tmpdir/", name, nullptr);
    if (g_hash_table_contains(test->built, path))
        return error_in_input(error, "an earlier line builds %s too", path);

    g_autoptr(GStrvBuilder) inputs = g_strv_builder_new();
    guint count = 0;
    for (; *value.text; count++) {
        g_autofree char *input = words_take(&value.text, error);
        if (!input || !check_input(test, input, error))
            return false;
        if (strcmp(input, "--") == 0)
            break;
        g_strv_builder_add(inputs, input);
    }
    if (count == 0 || (maker == TOOL_AS && count > 1))
        return error_in_input(error, "expected %s after %s, and any flags after '--'",
                              maker == TOOL_AS ? "one source" : "some inputs", name);
    if (maker == TOOL_AR && value_is_set(value))
        return error_in_input(error, "an archive takes no flags");
    Prerequisite made = {(Tool)maker, keep(test, path), g_strv_builder_end(inputs), value};
    g_array_append_val(test->prerequisites, made);
    g_hash_table_add(test->built, (gpointer)made.path);
    return true;
}

static bool add_linker_note(Directives *test, Value value, size_t pins, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(value.text, ":", 2);
    g_auto(GStrv) words = halves[0] && halves[1] ? words_split(halves[0], nullptr) : nullptr;
    if (!words || !words[0] || !tool_is_linker_name(words[0]) || (pins && words[1]) ||
        !*g_strstrip(halves[1]))
        return error_in_input(error, "expected 'LINKER%s: REASON' with a name such as bfd or lld",
                              pins ? "" : " [TARGET...]");
    LinkerNote note = {g_steal_pointer(&words), keep(test, halves[1]), value.line, pins != 0};
    g_array_append_val(test->linker_notes, note);
    return true;
}

#define FIELD(name) offsetof(Directives, name)

// Each tool's name is a directive too, for its flags.
static const struct {
    const char *name;
    Handler handle;
    size_t detail;
} table[] = {
    {"as", add_as_line, 0},
    {"source", add_source, 0},
    {"name", set_once, FIELD(name)},
    {"dump", set_once, FIELD(dump)},
    {"map", set_once, FIELD(map)},
    {"section_subst", set_once, FIELD(section_subst)},
    {"error", extend, FIELD(error)},
    {"warning", extend, FIELD(warning)},
    {"error_output", set_once, FIELD(error_output)},
    {"warning_output", set_once, FIELD(warning_output)},
    {"ld_after_inputfiles", set_once, FIELD(ld_after_inputfiles)},
    {"objcopy_objects", set_once, FIELD(objcopy_objects)},
    {"objcopy_linked_file", set_once, FIELD(objcopy_linked_file)},
    {"PROG", set_once, FIELD(prog)},
    {"DUMPPROG", set_once, FIELD(dumpprog)},
    {"noskip", add_rules, RULE_NOSKIP},
    {"anyskip", add_rules, RULE_ANYSKIP},
    {"skip", add_rules, RULE_SKIP},
    {"target", add_rules, RULE_TARGET},
    {"alltargets", add_rules, RULE_ALLTARGETS},
    {"notarget", add_rules, RULE_NOTARGET},
    {"xfail", add_rules, RULE_XFAIL},
    {"noxfail", add_rules, RULE_NOXFAIL},
    {"also-dump", add_also_dump, 0},
    {"build-object", add_prerequisite, TOOL_AS},
    {"build-library", add_prerequisite, TOOL_LD},
    {"build-archive", add_prerequisite, TOOL_AR},
    {"run-status", set_once, FIELD(run_status)},
    {"run-output", set_once, FIELD(run_output)},
    {"pins-linker", add_linker_note, true},
    {"xfail-linker", add_linker_note, false},
};

const char *rule_name(RuleKind kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        if (table[i].handle == add_rules && table[i].detail == kind)
            return table[i].name;
    }
    g_assert_not_reached();
}

// Upstream reads any hyphenated name as a comment, and has "#not-target:" comments. One that
// starts or ends like a directive of ours is a slip, which would silently check less.
static bool is_comment(const char *name)
{
    const char *first = strchr(name, '-'), *last = strrchr(name, '-');
    for (size_t i = 0; first && i < G_N_ELEMENTS(table); i++) {
        const char *hyphen = strchr(table[i].name, '-');
        if (hyphen && (g_ascii_strncasecmp(name, table[i].name, (gsize)(first - name + 1)) == 0 ||
                       g_ascii_strcasecmp(last, hyphen) == 0))
            return false;
    }
    return first || !*name;
}

static bool apply(Directives *test, const HeaderLine *line, GError **error)
{
    Value value = {keep(test, line->value), line->line};
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        if (strcmp(line->name, table[i].name) == 0)
            return table[i].handle(test, value, table[i].detail, error);
    }
    Tool tool = tool_by_name(line->name);
    if (tool != TOOL_NONE)
        return set_once(test, value, FIELD(flags) + tool * sizeof(Value), error);
    return is_comment(line->name) || error_in_input(error, "unknown directive");
}

// Below the header a directive is a comment, and the test would pass without its check.
static bool check_body(const char *path, GBytes *text, GError **error)
{
    guint header_lines = header_length(span_of_bytes(text));
    LineReader reader = line_reader(span_of_bytes(text));
    for (Span line, name, value; line_next(&reader, &line);) {
        if (reader.number <= header_lines || !span_has_prefix(line, "#") ||
            !header_split(line, &name, &value))
            continue;
        for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
            if (strchr(table[i].name, '-') && span_is(name, table[i].name))
                return error_in_input(error,
                                      "%s:%u: #%s: is below the header, which ends at line %u",
                                      path, reader.number, table[i].name, header_lines);
        }
    }
    return true;
}

static void prerequisite_clear(gpointer prerequisite)
{
    g_strfreev(((Prerequisite *)prerequisite)->inputs);
}

static void linker_note_clear(gpointer note)
{
    g_strfreev(((LinkerNote *)note)->words);
}

static GArray *new_array(guint element_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(false, false, element_size);
    g_array_set_clear_func(array, clear);
    return array;
}

Directives *directives_parse(const char *path, GBytes *text, GError **error)
{
    g_autoptr(GArray) header = header_parse(path, text, error);
    if (!header || !check_body(path, text, error))
        return nullptr;
    g_autoptr(Directives) test = g_new(Directives, 1);
    *test = (Directives){.strings = g_string_chunk_new(256),
                         .built = g_hash_table_new(g_str_hash, g_str_equal),
                         .count = header->len,
                         .as_lines = new_array(sizeof(Value), nullptr),
                         .sources = new_array(sizeof(Source), nullptr),
                         .rules = new_array(sizeof(Rule), nullptr),
                         .prerequisites = new_array(sizeof(Prerequisite), prerequisite_clear),
                         .also_dumps = new_array(sizeof(Dump), nullptr),
                         .linker_notes = new_array(sizeof(LinkerNote), linker_note_clear)};
    for (guint i = 0; i < header->len; i++) {
        const HeaderLine *line = &g_array_index(header, HeaderLine, i);
        if (!apply(test, line, error)) {
            g_prefix_error(error, "%s:%u: #%s: ", path, line->line, line->name);
            return nullptr;
        }
    }
    if (test->as_lines->len == 0)
        g_array_append_val(test->as_lines, ((Value){"", 0}));
    return g_steal_pointer(&test);
}

void directives_free(Directives *test)
{
    g_string_chunk_free(test->strings);
    g_hash_table_unref(test->built);
    for (size_t i = 0; i < G_N_ELEMENTS(test->messages); i++) {
        if (test->messages[i])
            g_string_free(test->messages[i], true);
    }
    g_array_unref(test->as_lines);
    g_array_unref(test->sources);
    g_array_unref(test->rules);
    g_array_unref(test->prerequisites);
    g_array_unref(test->also_dumps);
    g_array_unref(test->linker_notes);
    g_free(test);
}
