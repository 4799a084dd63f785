#include "driver/toolchain.h"

#include "driver/error.h"
#include "exec/scratch.h"
#include "exec/shell.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    VERSION_LIMIT = 200 // bytes
};

typedef struct {
    GMutex lock;
    bool done;
    ProcessResult result;
} Probe;

struct Toolchain {
    const Target *target;
    char *folder; // nullptr for PATH
    bool is_tree;
    const char *prefix;    // of binutils' programs
    const char *cc_prefix; // the compiler comes from PATH even when they do not
    GStrv environment;
    double timeout;
    char *options;
    bool has_other_linker; // from --ld
    const char *linker;    // its name, once known
    GMutex lock;           // guards what follows
    char *paths[TOOL_COUNT];
    GHashTable *probes; // shell line to Probe
};

static void probe_free(gpointer data)
{
    Probe *probe = data;
    g_mutex_clear(&probe->lock);
    process_result_clear(&probe->result);
    g_free(probe);
}

// Tools run in another folder, so their paths are absolute. Links stay, since a tool may go by the
// name that it was called by.
static char *find_program(const char *name)
{
    g_autofree char *found = g_find_program_in_path(name);
    if (!found || g_path_is_absolute(found))
        return g_steal_pointer(&found);
    g_autofree char *here = g_get_current_dir();
    return g_build_filename(here, found, nullptr);
}

static char *expected_place(const Toolchain *toolchain, Tool tool)
{
    const ToolInfo *info = &tool_info[tool];
    if (!info->built)
        return g_strconcat(toolchain->cc_prefix, info->program, nullptr);
    if (toolchain->is_tree)
        return g_build_filename(toolchain->folder, info->built, nullptr);
    g_autofree char *name = g_strconcat(toolchain->prefix, info->program, nullptr);
    return toolchain->folder ? g_build_filename(toolchain->folder, name, nullptr) : g_strdup(name);
}

static bool has_any_tool(const Toolchain *toolchain)
{
    static const Tool main_tools[] = {TOOL_AS, TOOL_LD, TOOL_OBJDUMP};
    for (size_t i = 0; i < G_N_ELEMENTS(main_tools); i++) {
        g_autofree char *place = expected_place(toolchain, main_tools[i]);
        g_autofree char *path = find_program(place);
        if (path)
            return true;
    }
    return false;
}

// Settles on one naming for all tools, so that a run never mixes two toolchains by accident.
static bool use_folder(Toolchain *toolchain, const char *folder)
{
    toolchain->folder = g_canonicalize_filename(folder, nullptr);
    toolchain->is_tree = true;
    if (has_any_tool(toolchain))
        return true;
    toolchain->is_tree = false;
    toolchain->prefix = toolchain->target->prefix;
    if (has_any_tool(toolchain))
        return true;
    toolchain->prefix = "";
    return has_any_tool(toolchain);
}

// Where scripts/build-binutils leaves the tools that Debian has no binaries for.
static bool use_cache(Toolchain *toolchain)
{
    const char *chosen = g_getenv("DOTD_CACHE");
    g_autofree char *usual = g_build_filename(g_get_user_cache_dir(), "dotd", nullptr);
    g_autofree char *tree = g_build_filename(chosen && *chosen ? chosen : usual, "toolchains",
                                             toolchain->target->name, nullptr);
    g_autofree char *stamp = g_build_filename(tree, ".complete", nullptr);
    return access(stamp, F_OK) == 0 && use_folder(toolchain, tree);
}

static bool report_missing(const Toolchain *toolchain, Tool tool, GError **error)
{
    const Target *target = toolchain->target;
    g_autofree char *place = expected_place(toolchain, tool);
    if (strchr(place, '/'))
        return error_in_machine(error, "%s: there is no program %s", target->name, place);
    const char *package = target_get(target, tool == TOOL_CC ? "cc-package" : "package");
    if (g_strcmp0(package, "binutils-source") == 0)
        return error_in_machine(error,
                                "%s: %s is not on PATH: install Debian's binutils-source and run "
                                "'scripts/build-binutils %s', or give --tools",
                                target->name, place, target->name);
    g_autofree char *usual =
        g_strconcat(tool == TOOL_CC ? "gcc-" : "binutils-", target->name, nullptr);
    return error_in_machine(error, "%s: %s is not on PATH: install Debian's %s%s", target->name,
                            place, package ? package : usual, package ? "" : " if there is one");
}

static bool use_replacements(Toolchain *toolchain, const ToolChoice *choice, GError **error)
{
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        const char *chosen = choice->replaced[tool];
        if (chosen && !(toolchain->paths[tool] = find_program(chosen)))
            return error_in_machine(error, "--%s: there is no program %s", tool_info[tool].name,
                                    chosen);
    }
    return true;
}

static char *spell_options(const Target *target, const ToolChoice *choice, bool unprefixed)
{
    GString *line = g_string_new(nullptr);
    if (!unprefixed)
        shell_append_word(g_string_append(line, " --target "),
                          target->path ? target->path : target->name);
    if (choice->folder)
        shell_append_word(g_string_append(line, " --tools "), choice->folder);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        if (choice->replaced[tool]) {
            g_string_append_printf(line, " --%s ", tool_info[tool].name);
            shell_append_word(line, choice->replaced[tool]);
        }
    }
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(line, " --timeout %s",
                           g_ascii_formatd(seconds, sizeof seconds, "%g", choice->timeout));
    return g_string_free(line, false);
}

Toolchain *toolchain_new(const Target *target, const ToolChoice *choice, bool unprefixed,
                         GError **error)
{
    const char *prefix = unprefixed ? "" : target->prefix;
    g_autoptr(Toolchain) toolchain = g_new(Toolchain, 1);
    *toolchain =
        (Toolchain){.target = target,
                    .prefix = prefix,
                    .cc_prefix = prefix,
                    .environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", true),
                    .timeout = choice->timeout,
                    .options = spell_options(target, choice, unprefixed),
                    .has_other_linker = choice->replaced[TOOL_LD] != nullptr,
                    .probes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, probe_free)};
    g_mutex_init(&toolchain->lock);
    if (!use_replacements(toolchain, choice, error))
        return nullptr;
    if (choice->folder && !use_folder(toolchain, choice->folder)) {
        error_in_machine(error, "--tools: %s has no gas/as-new, %sas or as", choice->folder,
                         target->prefix);
        return nullptr;
    }
    if (!choice->folder && !has_any_tool(toolchain) && !use_cache(toolchain) &&
        !toolchain->paths[TOOL_AS]) {
        report_missing(toolchain, TOOL_AS, error);
        return nullptr;
    }
    return g_steal_pointer(&toolchain);
}

void toolchain_free(Toolchain *toolchain)
{
    g_free(toolchain->folder);
    g_free(toolchain->options);
    g_strfreev(toolchain->environment);
    g_mutex_clear(&toolchain->lock);
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++)
        g_free(toolchain->paths[tool]);
    g_hash_table_unref(toolchain->probes);
    g_free(toolchain);
}

char *toolchain_tree_target(const char *folder)
{
    static const char assignment[] = "\ntarget=";
    g_autofree char *path = g_build_filename(folder, "Makefile", nullptr);
    g_autofree char *makefile = nullptr;
    const char *found = g_file_get_contents(path, &makefile, nullptr, nullptr)
                            ? strstr(makefile, assignment)
                            : nullptr;
    if (!found)
        return nullptr;
    found += strlen(assignment);
    return g_strndup(found, strcspn(found, "\n"));
}

const Target *toolchain_target(const Toolchain *toolchain)
{
    return toolchain->target;
}

const char *toolchain_options(const Toolchain *toolchain)
{
    return toolchain->options;
}

const char *toolchain_path(Toolchain *toolchain, Tool tool, GError **error)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&toolchain->lock);
    if (!toolchain->paths[tool]) {
        g_autofree char *place = expected_place(toolchain, tool);
        toolchain->paths[tool] = find_program(place);
    }
    if (!toolchain->paths[tool])
        report_missing(toolchain, tool, error);
    return toolchain->paths[tool];
}

ProcessOptions toolchain_process_options(const Toolchain *toolchain, const char *folder)
{
    return (ProcessOptions){.folder = folder,
                            .environment = toolchain->environment,
                            .timeout = toolchain->timeout,
                            .merge_errors = true};
}

static ProcessResult run_in_empty_folder(const char *line, ProcessOptions options)
{
    g_autofree char *folder = scratch_create(nullptr);
    if (!folder)
        return (ProcessResult){PROCESS_NOT_STARTED, errno, g_bytes_new_static("", 0),
                               g_bytes_new_static("", 0)};
    options.folder = folder;
    ProcessResult result = shell_run(line, &options);
    scratch_remove(folder);
    return result;
}

static const ProcessResult *probe_once(Toolchain *toolchain, const char *line, bool may_write)
{
    g_mutex_lock(&toolchain->lock);
    Probe *probe = g_hash_table_lookup(toolchain->probes, line);
    if (!probe) {
        probe = g_new0(Probe, 1);
        g_mutex_init(&probe->lock);
        g_hash_table_insert(toolchain->probes, g_strdup(line), probe);
    }
    g_mutex_unlock(&toolchain->lock);

    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&probe->lock);
    if (!probe->done) {
        ProcessOptions options = toolchain_process_options(toolchain, nullptr);
        probe->result = may_write ? run_in_empty_folder(line, options) : shell_run(line, &options);
        probe->done = true;
    }
    return &probe->result;
}

const ProcessResult *toolchain_probe(Toolchain *toolchain, const char *line)
{
    return probe_once(toolchain, line, true);
}

const ProcessResult *toolchain_ask_version(Toolchain *toolchain, const char *program)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    shell_append_word(line, program);
    return probe_once(toolchain, g_string_append(line, " --version")->str, false);
}

char *toolchain_version(Toolchain *toolchain, Tool tool)
{
    const ProcessResult *answer =
        toolchain_ask_version(toolchain, toolchain_path(toolchain, tool, nullptr));
    const char *text = process_text(answer->output);
    if (process_succeeded(answer) && *text)
        return g_strndup(text, MIN(strcspn(text, "\r\n"), VERSION_LIMIT));
    g_autofree char *end = process_describe(answer);
    return g_strdup_printf("no version: --version %s", end);
}

char *toolchain_assembler_target(Toolchain *toolchain)
{
    static const char phrase[] = "configured for a target of `";
    const char *path = toolchain_path(toolchain, TOOL_AS, nullptr);
    if (!path)
        return nullptr;
    const char *found =
        strstr(process_text(toolchain_ask_version(toolchain, path)->output), phrase);
    if (!found)
        return nullptr;
    found += strlen(phrase);
    return g_strndup(found, strcspn(found, "'"));
}

// A maker's name may come before the linker's, as in "Debian LLD 14". What follows the version
// often names other linkers that this one is compatible with.
static const char *name_linker(const char *version)
{
    if (g_str_has_prefix(version, "GNU ld "))
        return "bfd";
    if (g_str_has_prefix(version, "GNU gold "))
        return "gold";
    if (g_regex_match_simple("^([A-Za-z.]+ ){0,2}LLD [0-9]", version, G_REGEX_RAW, 0))
        return "lld";
    g_autofree char *word = g_ascii_strdown(version, (gssize)strcspn(version, " \t:,("));
    const char *name = g_str_has_prefix(word, "ld.") ? word + strlen("ld.") : word;
    static const char *const taken[] = {"bfd", "gold", "lld", "gnu", nullptr};
    return tool_is_linker_name(name) && !g_strv_contains(taken, name) ? g_intern_string(name)
                                                                      : "unknown";
}

const char *toolchain_linker(Toolchain *toolchain)
{
    const char *name = g_atomic_pointer_get(&toolchain->linker);
    if (name)
        return name;
    const char *path = toolchain_path(toolchain, TOOL_LD, nullptr);
    const ProcessResult *answer = path ? toolchain_ask_version(toolchain, path) : nullptr;
    if (answer && process_succeeded(answer) && g_bytes_get_size(answer->output) > 0) {
        g_autofree char *version = toolchain_version(toolchain, TOOL_LD);
        name = name_linker(version);
    } else {
        // A GNU ld that is missing or broken must fail its tests, and not be excused from them.
        name = toolchain->has_other_linker && answer && answer->end == PROCESS_EXITED ? "unknown"
                                                                                      : "bfd";
    }
    g_atomic_pointer_set(&toolchain->linker, name);
    return name;
}
