#include "driver/inspect.h"

#include "driver/prune.h"
#include "driver/words.h"
#include "exec/shell.h"
#include "match/text.h"
#include "repair/explain.h"

#include <string.h>

char *inspect_who(const Attempt *attempt)
{
    const Plan *plan = attempt->plan;
    GString *who = g_string_new(plan->file->path);
    if (plan->test && plan->test->as_lines->len > 1)
        g_string_append_printf(who, " with #as: %s", attempt->as_flags.text);
    g_string_append_printf(who, " on %s", toolchain_target(plan->toolchain)->name);
    return g_string_free(who, false);
}

static void show_to_update(const Attempt *attempt, const Comparison *comparison, const char *veto)
{
    const Plan *plan = attempt->plan;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const Folder *folder = plan->file->folder;
    g_strv_builder_add_many(builder, folder->path, folder->sources, folder->srcdir, attempt->folder,
                            nullptr);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        const char *path = plan->goals.tools & TOOL_BIT(tool)
                               ? toolchain_path(plan->toolchain, tool, nullptr)
                               : nullptr;
        if (path)
            g_strv_builder_add(builder, path);
    }
    g_auto(GStrv) machine_paths = g_strv_builder_end(builder);
    g_autofree char *who = inspect_who(attempt);
    update_observe(attempt->update, comparison, who,
                   plan->xfail ? "the test is expected to fail" : veto,
                   (const char *const *)machine_paths);
}

// Returns whether it matched.
static bool compare(Attempt *attempt, const Comparison *comparison, const char *what,
                    const char *veto)
{
    if (attempt->update)
        show_to_update(attempt, comparison, veto);
    g_autoptr(GError) error = nullptr;
    MatchVerdict verdict = comparison_verdict(comparison, &error);
    if (verdict == MATCH_YES)
        return true;
    if (!attempt->file)
        attempt->file = g_strdup(comparison->path);
    if (verdict == MATCH_NO) {
        g_autofree char *diff = explain_mismatch(comparison);
        attempt_fail(attempt, BLAME_MISMATCH, diff, "%s does not match %s", what, comparison->path);
    } else if (attempt->update) {
        // The file may be missing, which --record repairs.
        attempt_fail(attempt, BLAME_MISMATCH, nullptr, "%s", error->message);
    } else {
        attempt_fail_with(attempt, 0, error);
    }
    return false;
}

// Returns the path of the pattern file NAME, relative if the test's own path is.
static char *locate_patterns(const Attempt *attempt, const char *name)
{
    const TestFile *file = attempt->plan->file;
    Scope scope = attempt_scope(attempt);
    g_autofree char *expanded = expand_file_name(name, &scope);
    g_autofree char *path = folder_locate(file->folder, expanded, nullptr);
    g_autofree char *beside = g_build_filename(file->folder->path, expanded, nullptr);
    if (strcmp(path, beside) != 0)
        return g_steal_pointer(&path);
    const char *slash = strrchr(file->path, '/');
    return g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - file->path) : 0, file->path,
                           expanded);
}

void inspect_output(Attempt *attempt, const char *name, GBytes *output, const char *what)
{
    g_autofree char *path = locate_patterns(attempt, name);
    compare(attempt, &(Comparison){.path = path, .output = output}, what, nullptr);
}

static const char *last_tool_name(const Product *product)
{
    return product->last_tool ? tool_info[product->last_tool].name : "a step";
}

void inspect_status(Attempt *attempt, const Product *product)
{
    if (attempt_is_alive(attempt) && product->status != 0)
        attempt_fail(attempt, BLAME_STEP, product->messages->str, "%s exited with status %d",
                     last_tool_name(product), product->status);
}

// As "(text)?" does. A regex of wildcards alone only means that any message will do.
static bool makes_message_optional(const Comparison *comparison)
{
    return g_regex_match_simple("[[:alpha:]]{2}", comparison->message, G_REGEX_RAW, 0) &&
           comparison_verdict(comparison, nullptr) == MATCH_YES;
}

static void compare_messages(Attempt *attempt, const Product *product)
{
    const Plan *plan = attempt->plan;
    const Directives *test = plan->test;
    bool is_error = plan->goals.expects_failure;
    Value regex = is_error ? test->error : test->warning;
    const char *veto = is_error && product->last_tool != plan->goals.under_test
                           ? "a step failed before the tool under test ran"
                           : nullptr;
    g_autofree char *path = nullptr;
    Comparison comparison = {};
    if (value_is_set(regex)) {
        comparison = (Comparison){.kind = is_error ? COMPARISON_ERROR : COMPARISON_WARNING,
                                  .path = plan->file->path,
                                  .text = plan->text,
                                  .message = regex.text};
    } else {
        path =
            locate_patterns(attempt, (is_error ? test->error_output : test->warning_output).text);
        comparison.path = path;
    }
    g_autoptr(GString) messages =
        g_string_new_len(product->messages->str, (gssize)product->messages->len);
    if (path)
        g_string_append_c(messages, '\n');
    g_autoptr(GBytes) output = g_string_free_to_bytes(g_steal_pointer(&messages));
    comparison.output = output;
    if (value_is_set(regex) && product->messages->len == 0 &&
        !makes_message_optional(&comparison)) {
        attempt_fail(attempt, BLAME_STEP, nullptr, "%s printed no message, but %s:%u expects one",
                     last_tool_name(product), plan->file->path, regex.line);
        return;
    }
    compare(attempt, &comparison, is_error ? "the error message" : "the warning", veto);
}

void inspect_messages(Attempt *attempt, const Product *product)
{
    const Goals *goals = &attempt->plan->goals;
    if (!goals->expects_failure)
        inspect_status(attempt, product);
    if (!attempt_is_alive(attempt))
        return;
    if (goals->expects_failure && product->status == 0)
        attempt_fail(attempt, BLAME_STEP, product->messages->str,
                     "%s succeeded, but the test expects an error", last_tool_name(product));
    else if (goals->expects_messages)
        compare_messages(attempt, product);
    else if (product->messages->len > 0)
        attempt_fail(attempt, BLAME_STEP, product->messages->str,
                     "a tool printed a message, and the test has no #warning:");
}

void inspect_map(Attempt *attempt, const Product *product)
{
    g_autofree char *path = g_canonicalize_filename(product->map, attempt->folder);
    g_autoptr(GError) error = nullptr;
    g_autoptr(GBytes) map = text_read(path, &error);
    if (map)
        inspect_output(attempt, attempt->plan->test->map.text, map, "the map file");
    else
        attempt_fail(attempt, BLAME_STEP, error->message, "ld wrote no map file %s", product->map);
}

// Some targets have other names for .text, .data and .bss, which an assembler test that is shared
// with them spells in the usual way. Renames them in FLAGS, and returns Comparison's "renames".
static GStrv rename_sections(Attempt *attempt, const Dump *dump, GString *flags)
{
    static const char *const usual[] = {".text", ".data", ".bss"};
    const Plan *plan = attempt->plan;
    if (plan->goals.links || dump->tool != TOOL_OBJDUMP || strstr(flags->str, "-b binary") ||
        g_strcmp0(plan->test->section_subst.text, "no") == 0)
        return nullptr;
    const char *setting = attempt_setting(attempt, "target", "section-names");
    g_auto(GStrv) names = setting ? words_split(setting, nullptr) : nullptr;
    if (!names)
        return nullptr;
    g_autoptr(GStrvBuilder) renames = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(usual) && names[i]; i++) {
        // A backslash makes a character literal both for the shell and in a pattern.
        g_autofree char *escaped = g_regex_escape_string(names[i], -1);
        g_autofree char *regex = g_strconcat("\\\\?\\", usual[i], nullptr);
        g_string_replace(flags, usual[i], escaped, 1);
        g_strv_builder_add_many(renames, regex, escaped, nullptr);
    }
    return g_strv_builder_end(renames);
}

// Turns the last command into one that repeats the comparison, and keeps what it printed.
static void keep_dump(Attempt *attempt, const Comparison *comparison)
{
    g_autofree char *absolute = g_canonicalize_filename(comparison->path, nullptr);
    if (!comparison->renames) {
        g_string_truncate(attempt->commands, attempt->commands->len - 1);
        shell_append_word(g_string_append(attempt->commands, " | dotd match "), absolute);
        g_string_append_c(attempt->commands, '\n');
    }
    g_autofree char *base = g_path_get_basename(absolute);
    g_autofree char *copy = g_strdup_printf("%s/%s.out", attempt->folder, base);
    gsize size = 0;
    const char *bytes = g_bytes_get_data(comparison->output, &size);
    g_file_set_contents_full(copy, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                             nullptr);
}

static void inspect_dump(Attempt *attempt, const Product *product, const Dump *dump)
{
    const char *tool = tool_info[dump->tool].name;
    g_autoptr(GString) flags = g_string_new(dump->flags.text);
    g_auto(GStrv) renames = rename_sections(attempt, dump, flags);
    command_start(attempt, dump->tool, true);
    command_add_plain(attempt, (Value){flags->str, dump->flags.line});
    command_add_word(attempt, "", product->path);
    g_auto(ProcessResult) result = {};
    if (!command_execute(attempt, false, &result))
        return;
    g_autoptr(GString) messages = g_string_new(nullptr);
    prune_append(messages, result.errors);
    if (result.code != 0) {
        attempt_fail(attempt, BLAME_STEP, messages->str, "%s exited with status %d", tool,
                     result.code);
        return;
    }
    if (messages->len > 0) {
        attempt_fail(attempt, BLAME_STEP, messages->str, "%s printed a warning", tool);
        return;
    }
    g_autofree char *path = dump->file ? locate_patterns(attempt, dump->file) : nullptr;
    const Comparison comparison = {.path = path ? path : attempt->plan->file->path,
                                   .text = path ? nullptr : attempt->plan->text,
                                   .output = result.output,
                                   .renames = (const char *const *)renames};
    g_autofree char *what = g_strconcat(tool, "'s output", nullptr);
    if (!compare(attempt, &comparison, what, nullptr))
        keep_dump(attempt, &comparison);
}

void inspect_dumps(Attempt *attempt, const Product *product)
{
    const Directives *test = attempt->plan->test;
    Tool dumper = attempt->plan->goals.dumper;
    if (dumper != TOOL_NONE)
        inspect_dump(attempt, product,
                     &(Dump){dumper, value_is_set(test->dump) ? test->dump.text : nullptr,
                             test->flags[dumper]});
    for (guint i = 0; i < test->also_dumps->len; i++)
        inspect_dump(attempt, product, &g_array_index(test->also_dumps, Dump, i));
}
