#include "sweep/settings.h"

#include "exec/process.h"
#include "exec/self.h"
#include "match/text.h"
#include "sweep/snapshot.h"

#include <stdlib.h>
#include <unistd.h>

// clang-format off
static const char *const build_variables[] = {
    "AR", "AS", "AWK", "CC", "CFLAGS", "CPP", "CPPFLAGS", "CXX", "CXXFLAGS", "LD", "LDFLAGS", "LEX",
    "LIBS", "NM", "RANLIB", "YACC", "*_FOR_BUILD", "*_FOR_TARGET", "COMPILER_PATH", "CPATH",
    "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "GCC_EXEC_PREFIX", "LD_LIBRARY_PATH", "LIBRARY_PATH",
    "PKG_CONFIG*", "NIX_*", nullptr};
static const char *const test_variables[] = {
    "DEJAGNU*", "GLIBC_TUNABLES", "MALLOC_*", "QEMU_*", "*SAN_OPTIONS", "SOURCE_DATE_EPOCH", "TZ",
    nullptr};
// These say where things are, and what is found there is in the keys.
static const char *const place_variables[] = {
    "HOME", "LOGNAME", "PATH", "TMPDIR", "USER", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "CCACHE_*",
    nullptr};

static const char *const build_programs[] = {
    "ar", "as", "bison", "flex", "ld", "m4", "make", "pkg-config", "ranlib", nullptr};
static const char *const test_programs[] = {
    "awk", "bash", "cmp", "curl", "debuginfod", "diff", "dwz", "expect", "grep", "perl", "runtest",
    "sed", "sh", nullptr};
// clang-format on

static void add_file(const Settings *settings, GChecksum *key, const char *path)
{
    struct stat status;
    bool exists = path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const char *digest =
        exists ? digest_of_file(settings->digests, path, &status, nullptr) : nullptr;
    key_add(key, digest ? digest : "");
}

static GStrv search_path(const Settings *settings)
{
    const char *path = g_environ_getenv(settings->test_environment, "PATH");
    return g_strsplit(path, ":", -1);
}

static char *find_program(const Settings *settings, const char *name)
{
    if (strchr(name, '/'))
        return g_strdup(name);
    g_auto(GStrv) folders = search_path(settings);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, nullptr);
        if (access(path, X_OK) == 0)
            return g_steal_pointer(&path);
    }
    return nullptr;
}

static void add_programs(const Settings *settings, GChecksum *key, const char *const *names)
{
    for (; *names; names++) {
        g_autofree char *path = find_program(settings, *names);
        add_file(settings, key, path);
    }
}

static char *ask(const Settings *settings, const char *program, const char *question)
{
    g_auto(ProcessResult) result =
        process_run((char *[]){(char *)program, (char *)question, nullptr},
                    &(ProcessOptions){.environment = settings->test_environment, .timeout = 60});
    return g_strchomp(g_strdup(process_text(result.output)));
}

// A compiler's driver does little, and may be a script.
static void add_compiler(const Settings *settings, GChecksum *key, const char *path, bool is_cxx)
{
    static const char *const questions[][5] = {
        {"-print-prog-name=cc1", "-print-libgcc-file-name", "-print-file-name=libc.a",
         "-print-file-name=libc.so.6"},
        {"-print-prog-name=cc1plus", "-print-file-name=libstdc++.so"}};
    add_file(settings, key, path);
    if (!path)
        return;
    g_autofree char *version = ask(settings, path, "--version");
    key_add(key, version);
    for (const char *const *question = questions[is_cxx]; *question; question++) {
        g_autofree char *part = ask(settings, path, *question);
        add_file(settings, key, g_path_is_absolute(part) ? part : nullptr);
    }
}

// Returns the program in the variable NAME, which the user's flags may set too.
static char *compiler_name(const Settings *settings, const char *name, const char *usual)
{
    const char *command = g_environ_getenv(settings->test_environment, name);
    return command && *command ? g_strndup(command, strcspn(command, " \t")) : g_strdup(usual);
}

static bool is_ccache(const char *path)
{
    g_autofree char *real = realpath(path, nullptr);
    return real && g_str_has_suffix(real, "/ccache");
}

// "make check" hands the compilers to the tests, many of which cannot take "ccache gcc".
static void take_out_ccache(Settings *settings)
{
    GStrv *environment = &settings->test_environment;
    const char *const names[] = {"CC", "CXX", "CC_FOR_BUILD", "CC_FOR_TARGET", "CXX_FOR_TARGET"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *first = compiler_name(settings, names[i], "");
        if (strcmp(first, "ccache") != 0 && !g_str_has_suffix(first, "/ccache"))
            continue;
        g_autofree char *rest = g_strdup(g_environ_getenv(*environment, names[i]) + strlen(first));
        *environment = g_environ_setenv(*environment, names[i], g_strstrip(rest), true);
    }
    g_auto(GStrv) folders = search_path(settings);
    g_autoptr(GString) path = g_string_new(nullptr);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *whole = g_canonicalize_filename(*folder, nullptr);
        g_autofree char *compiler = g_build_filename(whole, "gcc", nullptr);
        g_autofree char *shell = g_build_filename(whole, "sh", nullptr);
        if (!is_ccache(compiler) || g_file_test(shell, G_FILE_TEST_EXISTS))
            g_string_append_printf(path, "%s%s", path->len > 0 ? ":" : "", whole);
    }
    *environment = g_environ_setenv(*environment, "PATH", path->str, true);
}

static bool put_ccache_first(Settings *settings, const Work *work, char *const *compilers,
                             GError **error)
{
    g_autofree char *ccache = find_program(settings, "ccache");
    g_autofree char *folder = g_build_filename(work->run, "ccache", nullptr);
    if (!ccache)
        return true;
    if (mkdir(folder, 0777) != 0)
        return file_fail(error, "create", folder);
    for (; *compilers; compilers++) {
        g_autofree char *real = find_program(settings, *compilers);
        g_autofree char *link = g_build_filename(folder, *compilers, nullptr);
        if (real && !strchr(*compilers, '/') && access(link, F_OK) != 0 &&
            symlink(ccache, link) != 0)
            return file_fail(error, "create", link);
    }
    GStrv *environment = &settings->build_environment;
    g_autofree char *path =
        g_strconcat(folder, ":", g_environ_getenv(*environment, "PATH"), nullptr);
    *environment = g_environ_setenv(*environment, "PATH", path, true);
    // With -g, no tree could use another's objects.
    *environment = g_environ_setenv(*environment, "CCACHE_NOHASHDIR", "1", true);
    return true;
}

// A flag such as CFLAGS=-O0 goes with the variables, so that each has one value and one place.
static void take_variables(Settings *settings, char *const *flags)
{
    GStrv environment = g_new0(char *, 1);
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++) {
        if (matches_any(build_variables, *name) || matches_any(test_variables, *name) ||
            matches_any(place_variables, *name))
            environment = g_environ_setenv(environment, *name, g_getenv(*name), true);
    }
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    g_strv_builder_add(options, "--disable-nls");
    for (; flags && *flags; flags++) {
        g_autofree char *name = g_strndup(*flags, strcspn(*flags, "="));
        if (strchr(*flags, '=') && matches_any(build_variables, name))
            environment = g_environ_setenv(environment, name, *flags + strlen(name) + 1, true);
        else
            g_strv_builder_add(options, *flags);
    }
    // A tree that is built again must know what has changed.
    g_strv_builder_add(options, "--enable-dependency-tracking");
    settings->configure_flags = g_strv_builder_end(options);
    environment = g_environ_setenv(environment, "CFLAGS", "-O2", false);
    environment = g_environ_setenv(environment, "PATH", "/usr/bin:/bin", false);
    environment = g_environ_setenv(environment, "LC_ALL", "C", true);
    qsort((void *)environment, g_strv_length(environment), sizeof *environment,
          text_compare_pointers);
    settings->test_environment = environment;
}

static void add_variables(const Settings *settings, GChecksum *key, const char *const *globs)
{
    for (char **variable = settings->test_environment; *variable; variable++) {
        g_autofree char *name = g_strndup(*variable, strcspn(*variable, "="));
        if (matches_any(globs, name))
            key_add(key, *variable);
    }
}

static char *make_build_key(const Settings *settings, char *const *compilers)
{
    GChecksum *key = key_new();
    key_add(key, PACKAGE_STRING);
    for (char **flag = settings->configure_flags; *flag; flag++)
        key_add(key, *flag);
    add_variables(settings, key, build_variables);
    add_programs(settings, key, build_programs);
    for (guint i = 0; compilers[i]; i++) {
        g_autofree char *path = find_program(settings, compilers[i]);
        add_compiler(settings, key, path, i % 2 == 1);
    }
    return key_finish(key);
}

typedef struct {
    const Settings *settings;
    GChecksum *key;
    const char *root;
} FolderKey;

static bool add_member(const char *path, const struct stat *, gpointer data)
{
    const FolderKey *folder = data;
    g_autofree char *whole = g_build_filename(folder->root, path, nullptr);
    key_add(folder->key, path);
    add_file(folder->settings, folder->key, whole);
    return true;
}

static void add_folder(const Settings *settings, GChecksum *key, const char *root)
{
    if (root && *root)
        folder_walk(root, add_member, &(FolderKey){settings, key, root}, nullptr);
}

static char *make_test_key(const Settings *settings)
{
    GChecksum *key = key_new();
    key_add(key, geteuid() == 0 ? "root" : "");
    add_variables(settings, key, test_variables);
    add_programs(settings, key, test_programs);
    add_file(settings, key, settings->runtest);

    g_autofree char *script = find_program(settings, "runtest");
    g_autofree char *bin = g_path_get_dirname(script ? script : "/usr/bin/runtest");
    g_autofree char *library = g_canonicalize_filename("../share/dejagnu", bin);
    add_folder(settings, key,
               g_file_test(library, G_FILE_TEST_IS_DIR) ? library : "/usr/share/dejagnu");
    add_folder(settings, key, g_getenv("DEJAGNULIBS"));
    add_folder(settings, key, "/etc/dejagnu");
    g_autofree char *personal = g_build_filename(g_get_home_dir(), ".dejagnurc", nullptr);
    add_file(settings, key, personal);
    const char *site = g_getenv("DEJAGNU");
    add_file(settings, key, site);
    if (site) {
        g_autofree char *folder = g_path_get_dirname(site);
        g_autofree char *boards = g_build_filename(folder, "boards", nullptr);
        add_folder(settings, key, boards);
    }
    return key_finish(key);
}

static GPtrArray *list_prefixed_programs(const Settings *settings)
{
    GPtrArray *programs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_auto(GStrv) folders = search_path(settings);
    for (char **folder = folders; *folder; folder++) {
        g_autoptr(GDir) listing = g_dir_open(*folder, 0, nullptr);
        for (const char *name; listing && (name = g_dir_read_name(listing));) {
            if (strchr(name, '-') && g_hash_table_add(names, g_strdup(name)))
                g_ptr_array_add(programs, g_build_filename(*folder, name, nullptr));
        }
    }
    g_ptr_array_sort(programs, text_compare_pointers);
    return programs;
}

Settings *settings_new(const Work *work, Digests *digests, char *const *flags, GError **error)
{
    g_autoptr(Settings) settings = g_new0(Settings, 1);
    settings->digests = digests;
    take_variables(settings, flags);
    take_out_ccache(settings);
    settings->build_environment = g_strdupv(settings->test_environment);
    settings->programs = list_prefixed_programs(settings);
    g_autofree char *installed = find_program(settings, "dotd-runtest");
    settings->runtest = self_find("dotd-runtest", installed);
    if (!settings->runtest) {
        match_fail(error, "a sweep needs dotd-runtest, which is built if Tcl and Expect are there");
        return nullptr;
    }
    g_autofree char *c = compiler_name(settings, "CC", "gcc");
    g_autofree char *cxx = compiler_name(settings, "CXX", "g++");
    char *const compilers[] = {c, cxx, nullptr};
    if (!put_ccache_first(settings, work, compilers, error))
        return nullptr;
    settings->build_key = make_build_key(settings, compilers);
    settings->test_key = make_test_key(settings);
    return g_steal_pointer(&settings);
}

void settings_free(Settings *settings)
{
    g_strfreev(settings->configure_flags);
    g_strfreev(settings->build_environment);
    g_strfreev(settings->test_environment);
    g_free(settings->runtest);
    g_free(settings->build_key);
    g_free(settings->test_key);
    g_ptr_array_unref(settings->programs);
    g_free(settings);
}

char *settings_target_key(const Settings *settings, const char *triplet)
{
    GChecksum *key = key_new();
    key_add(key, triplet);
    g_autofree char *prefix = g_strconcat("/", triplet, "-", nullptr);
    for (guint i = 0; i < settings->programs->len; i++) {
        const char *path = settings->programs->pdata[i], *name = strrchr(path, '/');
        if (!g_str_has_prefix(name, prefix))
            continue;
        key_add(key, name);
        bool is_cxx = path_has_suffix(name, "-g++ -c++");
        if (is_cxx || path_has_suffix(name, "-gcc -cc"))
            add_compiler(settings, key, path, is_cxx);
        else if (path_has_suffix(name, "-as -ld -run"))
            add_file(settings, key, path);
    }
    const char *const names[] = {"CC_FOR_TARGET", "CXX_FOR_TARGET"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = compiler_name(settings, names[i], nullptr);
        g_autofree char *path = name ? find_program(settings, name) : nullptr;
        add_compiler(settings, key, path, i == 1);
    }
    return key_finish(key);
}
