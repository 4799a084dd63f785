#include "driver/selection.h"

#include "driver/error.h"
#include "report/filter.h"

#include <string.h>

void selection_options_clear(SelectionOptions *options)
{
    g_strfreev(options->targets);
    g_strfreev(options->filters);
    g_free(options->shard);
    g_free(options->tools.folder);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++)
        g_free(options->tools.replaced[tool]);
}

static bool same_cpu(const Target *a, const Target *b)
{
    return strncmp(a->triplet, b->triplet, strcspn(a->triplet, "-") + 1) == 0;
}

// A portable test would pass on the wrong tools, under this target's name.
static bool check_tools_fit(Selection *selection, Toolchain *toolchain, const ToolChoice *tools,
                            GError **error)
{
    if (!tools->folder || tools->replaced[TOOL_AS])
        return true;
    const Target *target = toolchain_target(toolchain);
    g_autofree char *built_for = toolchain_assembler_target(toolchain);
    const Target *actual =
        built_for ? targets_find(selection->targets, built_for, nullptr) : nullptr;
    return !actual || same_cpu(actual, target) ||
           error_in_input(error, "--tools: the assembler in %s is for %s, not %s; see --target",
                          tools->folder, built_for, target->name);
}

static bool add_target(Selection *selection, const Target *target, const ToolChoice *tools,
                       bool unprefixed, GError **error)
{
    if (!target)
        return false;
    for (guint i = 0; i < selection->toolchains->len; i++) {
        if (toolchain_target(selection->toolchains->pdata[i]) == target)
            return true;
    }
    Toolchain *toolchain = toolchain_new(target, tools, unprefixed, error);
    if (!toolchain)
        return false;
    g_ptr_array_add(selection->toolchains, toolchain);
    return check_tools_fit(selection, toolchain, tools, error);
}

// Outside binutils, one linker serves many targets but not all: a target file has flags for those
// that can.
static bool linker_serves(Toolchain *toolchain)
{
    const char *linker = toolchain_linker(toolchain);
    g_autofree char *key = g_strconcat("ld.", linker, nullptr);
    return strcmp(linker, "bfd") == 0 || strcmp(linker, "gold") == 0 ||
           target_file_find(toolchain_target(toolchain)->settings, "flags", key);
}

static bool add_all_targets(Selection *selection, const ToolChoice *tools, GError **error)
{
    const char *linker = "";
    for (guint i = 0; i < selection->targets->all->len; i++) {
        const Target *target = selection->targets->all->pdata[i];
        if (!add_target(selection, target, tools, false, error))
            return false;
        guint last = selection->toolchains->len - 1;
        if (tools->replaced[TOOL_LD] && !linker_serves(selection->toolchains->pdata[last])) {
            linker = toolchain_linker(selection->toolchains->pdata[last]);
            g_ptr_array_add(selection->unserved, target->name);
            g_ptr_array_remove_index(selection->toolchains, last);
        }
    }
    return selection->toolchains->len > 0 ||
           error_in_input(error, "no target file has 'ld.%s' in its [flags]; name a --target",
                          linker);
}

static bool choose_targets(Selection *selection, const SelectionOptions *options, GError **error)
{
    Targets *targets = selection->targets;
    const ToolChoice *tools = &options->tools;
    bool added = !options->all_targets || add_all_targets(selection, tools, error);
    for (guint i = 0; added && options->targets && options->targets[i]; i++)
        added = add_target(selection, targets_find(targets, options->targets[i], error), tools,
                           false, error);
    if (!added || selection->toolchains->len > 0)
        return added;
    const Target *host = targets_host(targets);
    g_autofree char *built_for = tools->folder ? toolchain_tree_target(tools->folder) : nullptr;
    const Target *target = built_for ? targets_find(targets, built_for, error) : host;
    return add_target(selection, target, tools, target == host, error);
}

static bool some_target_claims(const Selection *selection, const char *suite)
{
    for (guint i = 0; i < selection->toolchains->len; i++) {
        if (target_claims(toolchain_target(selection->toolchains->pdata[i]), suite))
            return true;
    }
    return false;
}

bool selection_admits(const Selection *selection, const TestFile *file, const Toolchain *toolchain)
{
    const char *suite = file->folder->suite;
    if (!suite || target_claims(toolchain_target(toolchain), suite))
        return true;
    return file->suite_named ? !some_target_claims(selection, suite)
                             : !targets_claim(selection->targets, suite);
}

static bool passes_filters(char *const *filters, const TestFile *file)
{
    const char *slash = strrchr(file->path, '/');
    const char *names[] = {file->name, file->path, slash ? slash + 1 : file->path, file->stem};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (filter_matches(filters, names[i]))
            return true;
    }
    for (char **alias = file->aliases; alias && *alias; alias++) {
        if (filter_matches(filters, *alias))
            return true;
    }
    return filters == nullptr;
}

char *selection_key(const TestFile *file)
{
    return g_build_filename(file->folder->path, file->stem, nullptr);
}

static bool failed_before(const Selection *selection, const Choice *choice)
{
    g_autofree char *key = selection_key(choice->file);
    return failed_tests_has(selection->failed, toolchain_target(choice->toolchain)->name, key);
}

void selection_choose_keeping(Selection *selection, bool failures, bool last)
{
    for (guint i = 0; i < selection->choices->len; i++) {
        Choice *choice = &g_array_index(selection->choices, Choice, i);
        g_autofree char *key = selection_key(choice->file);
        if (!failures ||
            failed_tests_noted(selection->failed, toolchain_target(choice->toolchain)->name, key))
            choice->keeping = KEEP_NOTHING;
        else if (last && i == selection->choices->len - 1)
            choice->keeping = KEEP_ALWAYS;
    }
}

static void note_left_out(Selection *selection, const char *suite)
{
    if (!g_ptr_array_find_with_equal_func(selection->left_out, suite, g_str_equal, nullptr) &&
        !some_target_claims(selection, suite))
        g_ptr_array_add(selection->left_out, (gpointer)suite);
}

static void choose_tests(Selection *selection, const SelectionOptions *options,
                         Toolchain *toolchain)
{
    const TestFile *previous = nullptr;
    bool admitted = false;
    for (guint i = 0; i < selection->catalog->files->len; i++) {
        Choice choice = {.file = selection->catalog->files->pdata[i], .toolchain = toolchain};
        const TestFile *file = choice.file;
        if (!passes_filters(options->filters, file))
            continue;
        if (!previous || previous->folder != file->folder ||
            previous->suite_named != file->suite_named) {
            admitted = selection_admits(selection, file, toolchain);
            if (!admitted)
                note_left_out(selection, file->folder->suite);
        }
        previous = file;
        if (!admitted || (options->failed && !failed_before(selection, &choice)))
            continue;
        if (shard_has(selection->shard, file->name))
            g_array_append_val(selection->choices, choice);
        else
            selection->other_shards++;
    }
}

static bool explain_emptiness(const Selection *selection, const SelectionOptions *options,
                              GError **error)
{
    if (selection->catalog->files->len == 0)
        return error_in_input(error, "no test was selected: there is no .d file there");
    if (options->failed)
        return error_in_input(error, "no test was selected: none of these failed when it last ran "
                                     "from this folder");
    if (selection->left_out->len > 0)
        return error_in_input(error,
                              "no test was selected: suite '%s' is for other targets; see "
                              "'dotd targets'",
                              (const char *)selection->left_out->pdata[0]);
    return error_in_input(error, "no test was selected: no name or file matches --filter");
}

Selection *selection_new(const SelectionOptions *options, char *const *paths, GError **error)
{
    static const char *const usual_paths[] = {"expected", nullptr};
    g_autoptr(Selection) selection = g_new(Selection, 1);
    *selection =
        (Selection){.toolchains = g_ptr_array_new_with_free_func((GDestroyNotify)toolchain_free),
                    .choices = g_array_new(false, false, sizeof(Choice)),
                    .failed = failed_tests_load("dotd"),
                    .unserved = g_ptr_array_new(),
                    .left_out = g_ptr_array_new()};
    if (!paths[0] && !g_file_test(usual_paths[0], G_FILE_TEST_IS_DIR)) {
        error_in_input(error, "there is no expected/ folder here; name some .d files or folders");
        return nullptr;
    }
    if ((options->shard && !shard_parse(options->shard, &selection->shard, error)) ||
        !(selection->targets = targets_load(error)) || !choose_targets(selection, options, error) ||
        !(selection->catalog = catalog_new(paths[0] ? paths : (char *const *)usual_paths, error)))
        return nullptr;
    selection->partial =
        options->filters || options->failed || options->shard || !selection->catalog->from_folders;
    for (guint i = 0; i < selection->toolchains->len; i++)
        choose_tests(selection, options, selection->toolchains->pdata[i]);
    if (selection->choices->len + selection->other_shards == 0) {
        explain_emptiness(selection, options, error);
        return nullptr;
    }
    return g_steal_pointer(&selection);
}

void selection_free(Selection *selection)
{
    g_ptr_array_unref(selection->toolchains);
    g_array_unref(selection->choices);
    g_ptr_array_unref(selection->left_out);
    g_ptr_array_unref(selection->unserved);
    failed_tests_free(selection->failed);
    g_clear_pointer(&selection->catalog, catalog_free);
    g_clear_pointer(&selection->targets, targets_free);
    g_free(selection);
}
