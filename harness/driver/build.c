#include "driver/build.h"

#include "driver/feature.h"
#include "driver/prune.h"
#include "exec/shell.h"

#include <string.h>

// Expectations are written for links without these features, whatever ld's defaults are.
static const char *const usual_link_options[] = {"-z norelro", "-z nomemory-seal", nullptr};

typedef struct {
    Attempt *attempt;
    const Directives *test;
    Product *product;
    GHashTable *names; // of the objects so far
    char *missing;     // the last source's name, if it was not found
} Build;

static bool can_go_on(const Build *build)
{
    return attempt_is_alive(build->attempt) && build->product->status == 0;
}

// Runs the command. Of a tool that prints its result, only standard error holds messages.
static void run_step(Build *build, bool prints_result)
{
    g_auto(ProcessResult) result = {};
    if (!can_go_on(build) || !command_execute(build->attempt, !prints_result, &result))
        return;
    prune_append(build->product->messages, prints_result ? result.errors : result.output);
    build->product->last_tool = build->attempt->tool;
    build->product->status = result.code;
}

static char *with_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    int length = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    return g_strdup_printf("%.*s%s", length, path, extension);
}

// Returns tmpdir/NAME.o, with a number added if two sources have one name.
static const char *name_object(Build *build, const char *source)
{
    g_autofree char *base = g_path_get_basename(source);
    g_autofree char *root = with_extension(base, "");
    char *name = g_strdup_printf("tmpdir/%s.o", root);
    for (guint number = 1; g_hash_table_contains(build->names, name); number++) {
        g_free(name);
        name = g_strdup_printf("tmpdir/%s%u.o", root, number);
    }
    g_hash_table_add(build->names, name);
    return name;
}

// Returns SOURCE's path as shell text.
static char *locate_source(Build *build, Value source)
{
    const Folder *folder = build->attempt->plan->file->folder;
    Scope scope = attempt_scope(build->attempt);
    g_autofree char *name = expand_file_name(source.text, &scope);
    bool found = g_str_has_prefix(name, "./");
    g_autofree char *path = found ? g_strdup(name) : folder_locate(folder, name, &found);
    // Upstream has put the source folder before "${srcdir}", and let the shell find that empty.
    if (!found && g_str_has_prefix(source.text, "${srcdir}/")) {
        g_free(path);
        path = folder_locate(folder, source.text + strlen("${srcdir}/"), &found);
    }
    GString *text = g_string_new(nullptr);
    if (!found && strpbrk(name, "*?[")) {
        shell_append_word(text, folder->sources);
        g_string_append_printf(text, "/%s", name);
    } else {
        shell_append_word(text, path);
    }
    g_free(build->missing);
    build->missing = found ? nullptr : g_steal_pointer(&name);
    return g_string_free(text, false);
}

// A test of bad options needs no source. But an error about a missing one is not the error that
// any test means, however loose its pattern.
static void check_source_was_read(const Build *build, guint line)
{
    const Product *product = build->product;
    const TestFile *file = build->attempt->plan->file;
    if (build->missing && product->status != 0 && strstr(product->messages->str, build->missing))
        attempt_fail(build->attempt, BLAME_TEST, nullptr, "%s:%u: there is no source %s in %s",
                     file->path, MAX(line, 1), build->missing, file->folder->sources);
}

// Runs the command, which writes the source OUTPUT, and returns that as shell text.
static char *derive_source(Build *build, const char *output, const char *failure)
{
    g_auto(ProcessResult) result = {};
    if (command_execute(build->attempt, true, &result) && result.code != 0)
        attempt_fail(build->attempt, BLAME_STEP, process_text(result.output), "%s", failure);
    GString *text = g_string_new(nullptr);
    shell_append_word(text, output);
    return g_string_free(text, false);
}

static char *prepare_source(Build *build, Value source, const char *object)
{
    Attempt *attempt = build->attempt;
    g_autofree char *input = locate_source(build, source);
    if (value_is_set(build->test->flags[TOOL_CC]) && g_str_has_suffix(source.text, ".c")) {
        g_autofree char *assembly = with_extension(object, ".s");
        g_autofree char *output = g_strconcat("./", assembly, nullptr);
        command_start(attempt, TOOL_CC, true);
        command_add_text(attempt, "-S");
        command_add_tcl(attempt, build->test->flags[TOOL_CC]);
        command_add_word(attempt, "-o ", output);
        command_add_text(attempt, input);
        g_free(input);
        input = derive_source(build, output, "the compiler failed");
    }
    const char *filter = attempt_setting(attempt, "target", "source-filter");
    if (!filter)
        return g_steal_pointer(&input);
    command_start(attempt, TOOL_NONE, false);
    g_string_printf(attempt->command, "%s <%s >tmpdir/asm.s", filter, input);
    return derive_source(build, "tmpdir/asm.s", "the target's source-filter failed");
}

// Only the last source's warnings count, as upstream; but any source's error stops the test.
static void assemble(Build *build, const Source *source, bool tcl_flags, const char *object)
{
    Attempt *attempt = build->attempt;
    if (!can_go_on(build))
        return;
    g_string_truncate(build->product->messages, 0);
    if (strcmp(attempt->as_flags.text, "binary") == 0) {
        g_autofree char *input = locate_source(build, source->file);
        command_start(attempt, TOOL_NONE, false);
        g_string_printf(attempt->command, "cat %s", input);
        command_add_word(attempt, ">", object);
    } else {
        g_autofree char *input = prepare_source(build, source->file, object);
        command_start(attempt, TOOL_AS, true);
        command_add_tcl(attempt, attempt->as_flags);
        (tcl_flags ? command_add_tcl : command_add_plain)(attempt, source->flags);
        command_add_word(attempt, "-I", attempt->plan->file->folder->sources);
        command_add_word(attempt, "-o ", object);
        command_add_text(attempt, input);
    }
    run_step(build, false);
    check_source_was_read(build, source->file.line);
    if (source->run_objcopy && can_go_on(build)) {
        command_start(attempt, TOOL_OBJCOPY, false);
        command_add_plain(attempt, build->test->objcopy_objects);
        command_add_word(attempt, "", object);
        run_step(build, false);
    }
}

// Returns the target's flags for this linker alone, or nullptr.
static const char *find_own_flags(Toolchain *toolchain, GError **error)
{
    g_autofree char *key = g_strconcat("ld.", toolchain_linker(toolchain), nullptr);
    const char *flags = nullptr;
    feature_lookup(toolchain, "flags", key, &flags, error);
    return flags;
}

static const ProcessResult *ask_linker(Toolchain *toolchain, const char *options)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    shell_append_word(line, toolchain_path(toolchain, TOOL_LD, nullptr));
    // A fault in the flags is reported with the link.
    const char *flags = find_own_flags(toolchain, nullptr);
    const Scope scope = feature_scope(toolchain);
    if (flags)
        expand_all(g_string_append_c(line, ' '), flags, &scope, nullptr);
    g_string_append_printf(line, " %s", options);
    return toolchain_probe(toolchain, line->str);
}

static bool takes_usual_option(Toolchain *toolchain, const char *option)
{
    // One lld serves PE and ELF alike, and would answer for ELF.
    bool is_pe = false;
    if (!toolchain_path(toolchain, TOOL_LD, nullptr) ||
        (feature_predicate(toolchain, "is_pecoff_format", &is_pe, nullptr) && is_pe))
        return false;
    if (strcmp(toolchain_linker(toolchain), "bfd") != 0) {
        // It may refuse in any words, but one that takes the option only misses its input files.
        const ProcessResult *with = ask_linker(toolchain, option),
                            *without = ask_linker(toolchain, "");
        return with->code == without->code && g_bytes_equal(with->output, without->output);
    }
    // GNU ld names the keywords that it does not take. If it crashed instead, so will the link.
    g_autofree char *all = g_strjoinv(" ", (char **)usual_link_options);
    const char *answer = process_text(ask_linker(toolchain, all)->output);
    return !strstr(answer, "unrecognized option") && !strstr(answer, option + strlen("-z"));
}

void build_prepare(Toolchain *toolchain)
{
    for (const char *const *option = usual_link_options; *option; option++)
        takes_usual_option(toolchain, *option);
}

static void start_link(Attempt *attempt, Value flags, const char *output, const GPtrArray *objects)
{
    Toolchain *toolchain = attempt->plan->toolchain;
    g_autoptr(GError) error = nullptr;
    command_start(attempt, TOOL_LD, true);
    command_add_tcl(attempt, (Value){find_own_flags(toolchain, &error), 0});
    if (error)
        attempt_fail_with(attempt, 0, error);
    for (const char *const *option = usual_link_options; *option; option++) {
        if (takes_usual_option(toolchain, *option))
            command_add_text(attempt, *option);
    }
    command_add_word(attempt, "-L", attempt->plan->file->folder->sources);
    command_add_tcl(attempt, flags);
    command_add_word(attempt, "-o ", output);
    for (guint i = 0; i < objects->len; i++)
        command_add_word(attempt, "", objects->pdata[i]);
}

static void require_quiet_success(Build *build, const Prerequisite *wanted)
{
    Product *product = build->product;
    if (attempt_is_alive(build->attempt) && (product->status != 0 || product->messages->len > 0))
        attempt_fail(build->attempt, BLAME_STEP, product->messages->str, "%s %s while building %s",
                     tool_info[product->last_tool].name ? tool_info[product->last_tool].name
                                                        : "cat",
                     product->status ? "failed" : "warned", wanted->path);
}

static void build_prerequisite(Build *build, const Prerequisite *wanted)
{
    Attempt *attempt = build->attempt;
    Source source = {.file = {wanted->inputs[0], wanted->flags.line}};
    if (wanted->maker == TOOL_AS) {
        source.flags = wanted->flags;
        assemble(build, &source, true, wanted->path);
        require_quiet_success(build, wanted);
        return;
    }
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; (source.file.text = wanted->inputs[i]); i++) {
        bool is_built = g_str_has_prefix(source.file.text, "tmpdir/");
        const char *object = is_built ? source.file.text : name_object(build, source.file.text);
        if (!is_built)
            assemble(build, &source, false, object);
        require_quiet_success(build, wanted);
        g_ptr_array_add(objects, (gpointer)object);
    }
    if (wanted->maker == TOOL_LD) {
        start_link(attempt, wanted->flags, wanted->path, objects);
    } else {
        command_start(attempt, TOOL_AR, true);
        command_add_word(attempt, "rcs ", wanted->path);
        for (guint i = 0; i < objects->len; i++)
            command_add_word(attempt, "", objects->pdata[i]);
    }
    run_step(build, false);
    require_quiet_success(build, wanted);
}

static void set_product(Build *build, const char *path)
{
    g_free(build->product->path);
    build->product->path = g_strdup(path);
}

static void ask_for_map(Build *build)
{
    static const char option[] = "-Map=";
    const char *named = strstr(build->attempt->command->str, option);
    if (named) {
        named += strlen(option);
        build->product->map = g_strndup(named, strcspn(named, " "));
    } else {
        build->product->map = g_strdup("tmpdir/dump.map");
        command_add_word(build->attempt, option, build->product->map);
    }
}

static void link_objects(Build *build, const GPtrArray *objects)
{
    Attempt *attempt = build->attempt;
    set_product(build, "tmpdir/dump");
    start_link(attempt, build->test->flags[TOOL_LD], build->product->path, objects);
    command_add_tcl(attempt, build->test->ld_after_inputfiles);
    if (value_is_set(build->test->map))
        ask_for_map(build);
    run_step(build, false);
    if (build->test->objcopy_linked_file.text && can_go_on(build)) {
        command_start(attempt, TOOL_OBJCOPY, false);
        command_add_plain(attempt, build->test->objcopy_linked_file);
        command_add_text(attempt, "tmpdir/dump tmpdir/dump1");
        set_product(build, "tmpdir/dump1");
        run_step(build, false);
    }
}

static void run_dlltool(Build *build)
{
    Attempt *attempt = build->attempt;
    command_start(attempt, TOOL_DLLTOOL, true);
    command_add_word(attempt, "-S ", toolchain_path(attempt->plan->toolchain, TOOL_AS, nullptr));
    command_add_plain(attempt, build->test->flags[TOOL_DLLTOOL]);
    run_step(build, false);
}

static void transform(Build *build, Tool tool)
{
    Attempt *attempt = build->attempt;
    command_start(attempt, tool, true);
    command_add_plain(attempt, build->test->flags[tool]);
    command_add_word(attempt, "", build->product->path);
    if (tool != TOOL_ELFEDIT) {
        set_product(build, "tmpdir/copy.o");
        command_add_word(attempt, tool == TOOL_STRIP ? "-o " : "", build->product->path);
    }
    run_step(build, true);
}

void build_product(Attempt *attempt, Product *product)
{
    const Directives *test = attempt->plan->test;
    const Goals *goals = &attempt->plan->goals;
    *product = (Product){.messages = g_string_new(nullptr)};
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    Build build = {attempt, test, product, names, nullptr};

    // The test's own objects get the plain names, unless a prerequisite is called so.
    for (guint i = 0; i < test->prerequisites->len; i++)
        g_hash_table_add(names, g_strdup(g_array_index(test->prerequisites, Prerequisite, i).path));
    g_autofree char *implied_file = g_strconcat(attempt->plan->file->stem, ".s", nullptr);
    const Source implied = {.file = {implied_file, 0}};
    const Source *sources = &implied;
    guint source_count = 1;
    if (test->sources->len > 0) {
        sources = &g_array_index(test->sources, Source, 0);
        source_count = test->sources->len;
    }
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < source_count; i++)
        g_ptr_array_add(objects, (gpointer)name_object(&build, sources[i].file.text));

    for (guint i = 0; i < test->prerequisites->len && can_go_on(&build); i++)
        build_prerequisite(&build, &g_array_index(test->prerequisites, Prerequisite, i));
    for (guint i = 0; i < source_count; i++)
        assemble(&build, &sources[i], false, objects->pdata[i]);
    set_product(&build, objects->pdata[0]);
    if (value_is_set(test->flags[TOOL_DLLTOOL]) && can_go_on(&build))
        run_dlltool(&build);
    if (goals->links && can_go_on(&build))
        link_objects(&build, objects);
    if (goals->transformer && can_go_on(&build))
        transform(&build, goals->transformer);
    g_free(build.missing);
    if (g_str_has_suffix(product->messages->str, "\n"))
        g_string_truncate(product->messages, product->messages->len - 1);
}

void product_clear(Product *product)
{
    g_free(product->path);
    g_free(product->map);
    if (product->messages)
        g_string_free(product->messages, true);
}
