#include "runtest/results/keep.h"

#include "exec/scratch.h"
#include "exec/shell.h"
#include "match/text.h"
#include "replay/state.h"
#include "report/kept.h"
#include "runtest/request.h"
#include "runtest/results/tools.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr guint FOLDER_LIMIT = 500;
constexpr off_t BYTES_PER_TEST = 32 << 20;
constexpr off_t BYTES_PER_RUN = 256 << 20;

static const char reproduce_text[] = {
#embed "reproduce.sh" suffix(, 0)
};

static struct {
    char *root;
    guint count;
    off_t bytes;
} kept_so_far;

static void make_parent(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0777);
}

static bool link_to_real(const char *path, const char *link)
{
    g_autofree char *real = realpath(path, nullptr);
    return real && symlink(real, link) == 0;
}

// Counts SIZE against the limits if it fits. BYTES is what the test has kept so far.
static bool has_room(off_t size, off_t *bytes)
{
    if (*bytes + size > BYTES_PER_TEST || kept_so_far.bytes + size > BYTES_PER_RUN)
        return false;
    *bytes += size;
    kept_so_far.bytes += size;
    return true;
}

// Returns false if the file is over the limits. The tools are linked, so that they are never old.
static bool keep_file(const char *name, bool is_output, const char *kept, off_t *bytes)
{
    g_autofree char *path = g_build_filename(request.root, name, nullptr);
    g_autofree char *copy = g_build_filename(kept, name, nullptr);
    struct stat status;
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (is_file || is_output)
        make_parent(copy);
    if (!is_file)
        return true;
    if (!is_output && (status.st_mode & S_IXUSR) && state_is_settled(&status))
        return link_to_real(path, copy);
    if (!has_room(status.st_size, bytes))
        return false;
    g_autofree char *contents = nullptr;
    gsize size;
    return g_file_get_contents(path, &contents, &size, nullptr) &&
           text_write(copy, (Span){contents, size}, status.st_mode & ACCESSPERMS, nullptr);
}

// A folder that only lends programs or headers is linked. Others get only the files that are named.
static void keep_folder(const char *name, const char *kept)
{
    g_autofree char *path = g_build_filename(request.root, name, nullptr);
    g_autofree char *copy = g_build_filename(kept, name, nullptr);
    g_autoptr(GDir) listing = g_dir_open(path, 0, nullptr);
    if (!listing)
        return;
    make_parent(copy);
    if (!g_str_has_prefix(name, "tmpdir") && link_to_real(path, copy))
        return;
    g_mkdir_with_parents(copy, 0777);
    for (const char *entry; (entry = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(path, entry, nullptr);
        g_autofree char *link = g_build_filename(copy, entry, nullptr);
        struct stat status;
        if (g_file_test(inner, G_FILE_TEST_IS_SYMLINK) && stat(inner, &status) == 0 &&
            state_is_settled(&status))
            link_to_real(inner, link);
    }
}

static void keep_compared(const char *path, GBytes *output, const char *kept, off_t *bytes)
{
    g_autofree char *name = steps_relative_name(path);
    g_autofree char *copy = name ? g_build_filename(kept, name, nullptr) : nullptr;
    const Span text = span_of_bytes(output);
    if (copy && !g_file_test(copy, G_FILE_TEST_EXISTS) && has_room((off_t)text.length, bytes)) {
        make_parent(copy);
        text_write(copy, text, 0666, nullptr);
    }
}

// Returns comments that name the files which were left out.
static GString *keep_files(const Recipe *recipe, const char *kept)
{
    GString *left_out = g_string_new(nullptr);
    g_autofree const char **names =
        (const char **)g_hash_table_get_keys_as_array(recipe->files, nullptr);
    off_t bytes = 0;
    for (const char **name = names; *name; name++) {
        if (!keep_file(*name, g_hash_table_contains(recipe->outputs, *name), kept, &bytes) &&
            !strchr(*name, '\n'))
            g_string_append_printf(left_out, "# Not kept, for its size: %s\n", *name);
    }
    GHashTableIter each;
    if (recipe->compared)
        g_hash_table_iter_init(&each, recipe->compared);
    for (gpointer path, output; recipe->compared && g_hash_table_iter_next(&each, &path, &output);)
        keep_compared(path, output, kept, &bytes);
    for (const char **name = names; *name; name++)
        keep_folder(*name, kept);
    return left_out;
}

// Returns LINE as it must be to work in KEPT.
static char *relocate(const char *line, const char *kept)
{
    GString *text = g_string_new(nullptr);
    for (const char *at = line; *at; g_string_append_c(text, *at++)) {
        bool starts_path = at == line || strchr(" =,", at[-1]) ||
                           (at - line > 2 && at[-3] == ' ' && at[-2] == '-');
        if (kept && starts_path && g_str_has_prefix(at, "../")) {
            shell_append_word(text, request.root);
            g_string_append_c(text, '/');
        }
    }
    if (kept) {
        g_autofree char *old = g_strconcat(request.root, "/tmpdir", nullptr);
        g_autofree char *new = g_strconcat(kept, "/tmpdir", nullptr);
        g_string_replace(text, old, new, 0);
    }
    return g_string_free(text, false);
}

static void append_steps(GString *script, const Recipe *recipe, const char *kept)
{
    for (guint i = 0; i < recipe->steps->len; i++) {
        g_autofree char *line = relocate(((const RunStep *)recipe->steps->pdata[i])->line, kept);
        g_string_append_printf(script, "%s\n", line);
    }
}

char *keep_spell(const Recipe *recipe, const char *kept)
{
    if (recipe->steps->len == 0)
        return nullptr;
    GString *script = g_string_new("cd ");
    shell_append_word(script, kept ? kept : request.root);
    g_string_append(script, g_strcmp0(g_getenv("LC_ALL"), "C") == 0 ? "; export LC_ALL=C\n" : "\n");
    append_steps(script, recipe, kept);
    return g_string_free(script, false);
}

// A tool that crashed, else one that failed, else the tool under test, else any command: the last.
static const RunStep *find_suspect(Tcl_Interp *interp, const Recipe *recipe)
{
    const RunStep *suspect = nullptr;
    int best = 0;
    for (guint i = 0; i < recipe->steps->len; i++) {
        const RunStep *step = recipe->steps->pdata[i];
        if (step->end == ONLY_COMPARED)
            continue;
        ToolUse use = tools_used_by(interp, step->line);
        int rank = step->end == RAN_INTO_CRASH                     ? 4
                   : step->end == RAN_BADLY && use != USES_NO_TOOL ? 3
                   : use == USES_TOOL_UNDER_TEST                   ? 2
                                                                   : 1;
        if (rank >= best)
            suspect = step;
        best = MAX(best, rank);
    }
    return suspect;
}

static void append_variable(GString *script, const char *name, const char *value, size_t length)
{
    g_autofree char *text = g_strndup(value, length);
    g_string_append_printf(script, "%s=", name);
    shell_append_word(script, text);
    g_string_append_c(script, '\n');
}

// Only the suite's own Tcl can tell whether the test passes, so the script runs that.
static void write_reproduce(Tcl_Interp *interp, const Result *result, const char *kept)
{
    GString *script = kept_script_new(
        "Runs the test again. Exits 0 if it passes, 1 if not, and 125 if it cannot run.",
        request.root);
    const char *file = result->group ? result->group : "", *tool = tcl_global(interp, "tool");
    append_variable(script, "name", result->name, strcspn(result->name, "\n"));
    append_variable(script, "file", file, strlen(file));
    append_variable(script, "tool", tool, strlen(tool));
    g_autofree char *self = g_file_read_link("/proc/self/exe", nullptr);
    shell_append_word(g_string_append(script, "suite() {\n    "), self ? self : program_name);
    if (request.wrapper)
        shell_append_word(g_string_append(script, " --wrap "), request.wrapper);
    for (guint i = 0; i < request.arguments->len; i++)
        shell_append_word(g_string_append_c(script, ' '), request.arguments->pdata[i]);
    g_string_append_printf(script, " \"$@\"\n}\n%s", strstr(reproduce_text, "\n\n"));
    kept_script_save(script, kept, KEPT_REPRODUCE);
}

char *keep_test(Tcl_Interp *interp, const Result *result, const Recipe *recipe)
{
    if (kept_so_far.count >= FOLDER_LIMIT && outcome_is_unexpected(result->outcome))
        return nullptr;
    if (!kept_so_far.root && !(kept_so_far.root = scratch_create(nullptr)))
        return nullptr;
    bool is_failure = outcome_is_unexpected(result->outcome);
    g_autofree char *kept = is_failure
                                ? g_strdup_printf("%s/%u", kept_so_far.root, ++kept_so_far.count)
                                : g_strconcat(kept_so_far.root, "/last", nullptr);
    if (!is_failure) {
        scratch_remove(kept);
        kept_so_far.bytes = 0;
    }
    g_autofree char *tmpdir = g_build_filename(kept, "tmpdir", nullptr);
    if (g_mkdir_with_parents(tmpdir, 0777) != 0)
        return nullptr;
    g_autoptr(GString) left_out = keep_files(recipe, kept);
    GString *steps =
        kept_script_new("The test's commands, after those that build its inputs.", kept);
    g_autofree char *self = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *programs = g_path_get_dirname(self ? self : "");
    shell_append_word(g_string_append(steps, "dotd() { "), programs);
    g_string_append_printf(steps, "/dotd \"$@\"; }\n%s", left_out->str);
    append_steps(steps, recipe, kept);
    kept_script_save(steps, kept, "steps.sh");
    write_reproduce(interp, result, kept);
    const RunStep *suspect = find_suspect(interp, recipe);
    g_autofree char *line = suspect ? relocate(suspect->line, kept) : nullptr;
    if (line)
        kept_write_gdb(kept, line);
    return g_steal_pointer(&kept);
}
