#include "sweep/git.h"

#include "exec/process.h"
#include "match/text.h"

#include <fcntl.h>
#include <unistd.h>

static GBytes *run(const char *const *arguments, ProcessOptions options, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    // Otherwise git may refresh the index.
    g_strv_builder_add_many(builder, "git", "--no-optional-locks", nullptr);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_auto(ProcessResult) result = process_run(argv, &options);
    if (process_succeeded(&result))
        return g_bytes_ref(result.output);
    g_autofree char *end = process_describe(&result);
    g_autofree char *said = g_strchomp(g_strdup(process_text(result.errors)));
    match_fail(error, "git %s %s%s%s", arguments[0], end, *said ? ": " : "", said);
    return nullptr;
}

GBytes *git_run(const char *root, const char *const *arguments, GError **error)
{
    return run(arguments, (ProcessOptions){.folder = root}, error);
}

char *git_text(const char *root, const char *const *arguments, GError **error)
{
    g_autoptr(GBytes) output = git_run(root, arguments, error);
    return output ? g_strchomp(g_strdup(process_text(output))) : nullptr;
}

bool git_examine(const char *root, bool *is_tracked, GChecksumType *type, GError **error)
{
    *is_tracked = false;
    *type = G_CHECKSUM_SHA1;
    g_autofree char *program = g_find_program_in_path("git");
    g_autofree char *marker = g_build_filename(root, ".git", nullptr);
    bool is_checkout = program && g_file_test(marker, G_FILE_TEST_EXISTS);
    g_autofree char *format = git_text(root, GIT_WORDS("rev-parse", "--show-object-format"),
                                       is_checkout ? error : nullptr);
    if (!format)
        return !is_checkout;
    // An unpacked release may lie in some other project's checkout, or have no commit yet.
    g_autofree char *script =
        git_text(root, GIT_WORDS("rev-parse", "--verify", "--quiet", "HEAD:./configure"), nullptr);
    *is_tracked = script != nullptr;
    if (script && strcmp(format, "sha256") == 0)
        *type = G_CHECKSUM_SHA256;
    return true;
}

char *git_resolve(const char *root, const char *name, GError **error)
{
    g_autofree char *commit = g_strconcat(name, "^{commit}", nullptr);
    char *id = git_text(
        root, GIT_WORDS("rev-parse", "--verify", "--quiet", "--end-of-options", commit), nullptr);
    if (!id)
        match_fail(error, "git knows no commit '%s' in %s", name, root);
    return id;
}

char *git_describe(const char *root, const char *commit)
{
    char *text = git_text(
        root, GIT_WORDS("log", "-1", "--no-show-signature", "--format=%h %s", commit, "--"),
        nullptr);
    return text ? text : g_strdup(commit);
}

// Each answer is "ID blob SIZE", the content and a newline.
static bool take_blob(GBytes *answers, gsize *offset, const char *id, GHashTable *blobs)
{
    Span rest = span_slice(span_of_bytes(answers), *offset, g_bytes_get_size(answers));
    const char *end = rest.length ? memchr(rest.bytes, '\n', rest.length) : nullptr;
    g_autofree char *start = g_strconcat(id, " blob ", nullptr);
    if (!end || !span_has_prefix(rest, start))
        return false;
    gsize size = g_ascii_strtoull(rest.bytes + strlen(start), nullptr, 10);
    gsize heading = (gsize)(end + 1 - rest.bytes);
    if (size >= rest.length - heading)
        return false;
    g_hash_table_insert(blobs, g_strdup(id),
                        g_bytes_new_from_bytes(answers, *offset + heading, size));
    *offset += heading + size + 1;
    return true;
}

GHashTable *git_read_blobs(const char *root, const GPtrArray *ids, const char *scratch,
                           GError **error)
{
    g_autoptr(GHashTable) blobs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    if (ids->len == 0)
        return g_steal_pointer(&blobs);
    g_autoptr(GString) questions = g_string_new(nullptr);
    for (guint i = 0; i < ids->len; i++)
        g_string_append_c(g_string_append(questions, ids->pdata[i]), '\n');
    // A whole tree is more than a process may print.
    g_autofree char *input = g_build_filename(scratch, "blob-ids", nullptr);
    g_autofree char *output = g_build_filename(scratch, "blobs", nullptr);
    const Redirection files[] = {{STDIN_FILENO, input, O_RDONLY, -1},
                                 {STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC, -1}};
    if (!g_file_set_contents(input, questions->str, -1, error))
        return nullptr;
    ProcessOptions options = {.folder = root, .redirections = files, .redirection_count = 2};
    g_autoptr(GBytes) nothing = run(GIT_WORDS("cat-file", "--batch", "--buffer"), options, error);
    g_autoptr(GMappedFile) map = nothing ? g_mapped_file_new(output, false, error) : nullptr;
    unlink(input);
    unlink(output);
    if (!map)
        return nullptr;
    g_autoptr(GBytes) answers = g_mapped_file_get_bytes(map);
    gsize offset = 0;
    for (guint i = 0; i < ids->len; i++) {
        if (!take_blob(answers, &offset, ids->pdata[i], blobs)) {
            match_fail(error, "git does not have the blob %s", (const char *)ids->pdata[i]);
            return nullptr;
        }
    }
    return g_steal_pointer(&blobs);
}
