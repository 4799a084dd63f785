#include "sweep/answers.h"

#include "match/text.h"
#include "sweep/snapshot.h"

#include <fcntl.h>
#include <unistd.h>

#define SITE "config.site"
#define DEPENDENCY_FILES "dependency-files"

// The kinds of question that are about the compiler, the C library and the programs of the host.
// Any other is asked in every tree: libctf, for one, asks whether BFD has ELF.
// clang-format off
static const char *const host_answers[] = {
    "ac_cv_build", "ac_cv_host", "ac_cv_objext", "ac_cv_c_*", "ac_cv_cxx_*", "ac_cv_lib_*",
    "ac_cv_member_*", "ac_cv_safe_to_define_*", "ac_cv_search_*", "ac_cv_sizeof_*", "ac_cv_sys_*",
    "ac_cv_type_*", "ac_cv_typeof_*", "ac_cv_tls", "ac_cv_have_decl_*", "ac_cv_path_*",
    "*_cv_decl_*", "*_cv_func_*", "*_cv_header_*", "*_cv_have_sys_*", "*_cv_prog_*", "acl_cv_*",
    "am_cv_*", "clang_cv_*", "gl_cv_*", "lt_cv_*", nullptr};
// clang-format on

// A line is NAME=${NAME=VALUE}, or test "${NAME+set}" = set || NAME=VALUE.
static bool is_host_answer(const char *line)
{
    const char *guard = "test \"${";
    if (g_str_has_prefix(line, guard))
        line += strlen(guard);
    g_autofree char *name = g_strndup(line, strcspn(line, "=+"));
    return matches_any(host_answers, name) && !strcasestr(name, "target");
}

typedef struct {
    const char *folder, *tree;
    GString *dependency_files;
    bool is_news;
} Lesson;

static void learn_cache(Lesson *lesson, const char *path)
{
    g_autofree char *module = g_path_get_dirname(path);
    g_autofree char *answers = g_strconcat(lesson->folder, "/", module, ".cache", nullptr);
    g_autofree char *cache = g_build_filename(lesson->tree, path, nullptr);
    g_autofree char *text = nullptr;
    if (g_file_test(answers, G_FILE_TEST_EXISTS) ||
        !g_file_get_contents(cache, &text, nullptr, nullptr))
        return;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GString) kept = g_string_new(nullptr);
    for (char **line = lines; *line; line++) {
        if (is_host_answer(*line))
            g_string_append_printf(kept, "%s\n", *line);
    }
    lesson->is_news |= g_file_set_contents(answers, kept->str, -1, nullptr);
}

static bool learn_file(const char *path, const struct stat *, gpointer data)
{
    Lesson *lesson = data;
    if (g_strcmp0(strchr(path, '/'), "/config.cache") == 0)
        learn_cache(lesson, path);
    else if (path_has_suffix(path, ".Po .Plo"))
        g_string_append_printf(lesson->dependency_files, "%s\n", path);
    return true;
}

bool answers_exist(const char *folder)
{
    g_autofree char *site = g_build_filename(folder, SITE, nullptr);
    return g_file_test(site, G_FILE_TEST_EXISTS);
}

void answers_learn(const char *folder, const char *tree)
{
    G_LOCK_DEFINE_STATIC(learning);
    G_LOCK(learning);
    g_autoptr(GString) files = g_string_new(nullptr);
    g_autofree char *list = g_build_filename(folder, DEPENDENCY_FILES, nullptr);
    g_autofree char *site = g_build_filename(folder, SITE, nullptr);
    // The top level gives each folder a cache file of its own, so the answers go in by this way.
    g_autofree char *script = g_strdup_printf(
        "if test -f \"%s/${srcdir##*/}.cache\"; then . \"%s/${srcdir##*/}.cache\"; fi\n", folder,
        folder);
    Lesson lesson = {folder, tree, files, !answers_exist(folder)};
    if (g_mkdir_with_parents(folder, 0777) == 0 &&
        folder_walk(tree, learn_file, &lesson, nullptr) && lesson.is_news &&
        g_file_set_contents(list, files->str, -1, nullptr))
        g_file_set_contents(site, script, -1, nullptr);
    G_UNLOCK(learning);
}

// config.status starts several programs for each of these thousand files that it does not find,
// which is half of its time once the answers are known.
static void create_dependency_files(const char *folder, const char *tree)
{
    g_autofree char *list = g_build_filename(folder, DEPENDENCY_FILES, nullptr);
    g_autofree char *text = nullptr;
    if (!g_file_get_contents(list, &text, nullptr, nullptr))
        return;
    g_auto(GStrv) files = g_strsplit(text, "\n", -1);
    for (char **file = files; *file && **file; file++) {
        g_autofree char *path = g_build_filename(tree, *file, nullptr);
        g_autofree char *parent = g_path_get_dirname(path);
        if (access(parent, F_OK) != 0)
            g_mkdir_with_parents(parent, 0777);
        mknod(path, S_IFREG | 0666, 0);
    }
}

char *answers_offer(const char *folder, const char *tree)
{
    if (!answers_exist(folder))
        return g_strdup("/dev/null");
    create_dependency_files(folder, tree);
    return g_build_filename(folder, SITE, nullptr);
}
