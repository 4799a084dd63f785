#include "sweep/tree.h"

#include "exec/process.h"
#include "exec/scratch.h"
#include "match/text.h"
#include "sweep/answers.h"
#include "sweep/inputs.h"
#include "sweep/products.h"
#include "sweep/reach.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define NO_MANUALS "no-manuals.mk"
#define NO_WERROR "no-werror.mk"
#define GROUP "tree"
#define SHARED_TREE "tree"
#define STATE ".state"

constexpr guint MESSAGE_LINES = 25;

// Their configure scripts never look at the target.
static const char *const shared_libraries[] = {"libiberty", "zlib", "libsframe", nullptr};

void build_clear(Build *build)
{
    g_free(build->message);
    g_free(build->tools);
    *build = (Build){};
}

static char *run_file(const Site *site, const char *name)
{
    return g_build_filename(site->checkout->work->run, name, nullptr);
}

// The top level does not hand its command line's variables down, but every make reads MAKEFILES.
bool site_prepare(const Site *site, GError **error)
{
    g_autofree char *manuals = run_file(site, NO_MANUALS);
    g_autofree char *werror = run_file(site, NO_WERROR);
    return g_file_set_contents(manuals,
                               "override MAKEINFO = true\noverride INFO_DEPS =\noverride MANS =\n",
                               -1, error) &&
           g_file_set_contents(werror, "override CPPFLAGS += -w\n", -1, error);
}

GStrv site_environment(const Site *site, char **environment)
{
    g_autofree char *manuals = run_file(site, NO_MANUALS);
    return g_environ_setenv(g_strdupv(environment), "MAKEFILES", manuals, true);
}

Tree *tree_new(const Site *site, const char *target)
{
    const Work *work = site->checkout->work;
    Tree *tree = g_new0(Tree, 1);
    tree->target = target;
    tree->folder = g_build_filename(target ? work->trees : work->shared,
                                    target ? target : SHARED_TREE, nullptr);
    tree->state = g_strconcat(tree->folder, STATE, nullptr);
    tree->key = target ? settings_target_key(site->settings, target) : g_strdup("");
    return tree;
}

void tree_free(Tree *tree)
{
    g_free(tree->folder);
    g_free(tree->state);
    g_free(tree->key);
    g_free(tree);
}

bool tree_shares(const char *path)
{
    g_autofree char *folder = g_strndup(path, strcspn(path, "/"));
    return g_strv_contains(shared_libraries, folder);
}

static GKeyFile *load_state(const Tree *tree)
{
    GKeyFile *state = g_key_file_new();
    if (g_file_test(tree->folder, G_FILE_TEST_IS_DIR))
        g_key_file_load_from_file(state, tree->state, G_KEY_FILE_NONE, nullptr);
    return state;
}

static char *configuration_key(const Site *site, const Tree *tree, const Snapshot *snapshot)
{
    return key_of(snapshot->configure_key, site->settings->build_key, tree->key, tree->folder);
}

static bool is_configured(const Site *site, const Tree *tree, const Snapshot *snapshot,
                          GKeyFile *state)
{
    g_autofree char *wanted = configuration_key(site, tree, snapshot);
    g_autofree char *found = g_key_file_get_value(state, GROUP, "configuration", nullptr);
    return g_strcmp0(wanted, found) == 0;
}

static char *answers_folder(const Site *site, const Snapshot *snapshot)
{
    const Work *work = site->checkout->work;
    g_autofree char *key = key_of(snapshot->configure_key, site->settings->build_key, work->root);
    return g_build_filename(work->answers, key, nullptr);
}

// A native tree asks about the host's core files, under flags of its own.
static bool can_teach(const Tree *tree)
{
    return tree->target && strcmp(tree->target, NATIVE_TARGET) != 0;
}

bool tree_would_pioneer(const Site *site, const Tree *tree, const Snapshot *snapshot)
{
    g_autofree char *answers = answers_folder(site, snapshot);
    if (!can_teach(tree) || answers_exist(answers))
        return false;
    g_autoptr(GKeyFile) state = load_state(tree);
    return !is_configured(site, tree, snapshot, state);
}

// One attempt to bring a tree up to date.
typedef struct {
    const Site *site;
    const Tree *tree;
    const Snapshot *snapshot;
    GStrv environment;
    GString *log; // all that the commands printed
    char *inputs; // inputs_find, or nullptr if they are not known
    Build build;
} Attempt;

static bool is_chatter(const char *line)
{
    return g_str_has_prefix(line, "checking ") || g_str_has_prefix(line, "Making ") ||
           (g_str_has_prefix(line, "make") && strstr(line, "] Error "));
}

// Returns OUTPUT from just before its first error, or else its end.
static char *gist_of(const char *output)
{
    g_autofree char *text = g_strchomp(g_strdup(output));
    g_auto(GStrv) all = g_strsplit(text, "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    guint first = G_MAXUINT;
    for (char **line = all; *line; line++) {
        if (is_chatter(*line))
            continue;
        if (first == G_MAXUINT &&
            (strstr(*line, "error: ") || strstr(*line, "undefined reference")))
            first = lines->len - MIN(lines->len, 2);
        g_ptr_array_add(lines, *line);
    }
    if (first == G_MAXUINT)
        first = lines->len - MIN(lines->len, MESSAGE_LINES);
    g_ptr_array_set_size(lines, (gint)MIN(lines->len, first + MESSAGE_LINES));
    g_ptr_array_add(lines, nullptr);
    return g_strjoinv("\n", (char **)lines->pdata + first);
}

static char *line_matching(const char *pattern, const char *output)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, nullptr);
    g_autoptr(GMatchInfo) match = nullptr;
    return g_regex_match(regex, output, 0, &match) ? g_match_info_fetch(match, 1) : nullptr;
}

static void judge_failure(Build *build, const char *output)
{
    const char *refusal = "^(?:\\*\\*\\* |configure: error: )(.*(?:is (?:now )?obsolete|"
                          "(?:BFD|GAS|ld) does not (?:support|know what format)|"
                          "not supported by this package).*)$";
    if ((build->message = line_matching(refusal, output)))
        build->end = BUILD_UNSUPPORTED;
    else if ((build->message = line_matching("(Invalid configuration .*)$", output)))
        build->end = BUILD_UNKNOWN;
    else
        *build = (Build){BUILD_FAILED, gist_of(output), .has_warnings = build->has_warnings};
}

static bool give_up(Attempt *attempt, const char *message)
{
    build_clear(&attempt->build);
    attempt->build = (Build){.end = BUILD_TROUBLE, .message = g_strdup(message)};
    return false;
}

static bool run(Attempt *attempt, GStrvBuilder *words, bool in_parallel)
{
    const Slots *slots = attempt->site->slots;
    g_auto(GStrv) argv = g_strv_builder_end(words);
    g_auto(GStrv) environment = g_strdupv(attempt->environment);
    if (in_parallel)
        environment = g_environ_setenv(environment, "MAKEFLAGS", slots->flags, true);
    const Redirection jobserver[] = {{SLOTS_READ_FD, slots->path, O_RDWR, -1},
                                     {SLOTS_WRITE_FD, slots->path, O_RDWR, -1}};
    g_auto(ProcessResult) result =
        process_run(argv, &(ProcessOptions){.folder = attempt->tree->folder,
                                            .environment = environment,
                                            .merge_errors = true,
                                            .redirections = jobserver,
                                            .redirection_count = in_parallel ? 2 : 0});
    const char *output = process_text(result.output);
    g_string_append(attempt->log, output);
    g_clear_pointer(&attempt->build.message, g_free);
    attempt->build.end = BUILD_DONE;
    if (work_ran_out(attempt->site->checkout->work, output))
        return give_up(attempt, "the disk is full");
    // A compiler that is killed, as for want of memory, may leave half a file.
    g_autofree char *killing =
        result.code == 0
            ? nullptr
            : line_matching("^(.*(?:[]\\d] (?:Killed|Terminated)|signal terminated program).*)$",
                            output);
    if (killing)
        return give_up(attempt, killing);
    if (result.end != PROCESS_EXITED) {
        g_autofree char *end = process_describe(&result);
        g_autofree char *message = g_strconcat(argv[0], " ", end, nullptr);
        return give_up(attempt, message);
    }
    if (result.code != 0)
        judge_failure(&attempt->build, output);
    return result.code == 0;
}

static bool link_shared_libraries(const Attempt *attempt, GError **error)
{
    for (const char *const *name = shared_libraries; *name; name++) {
        g_autofree char *built =
            g_build_filename(attempt->site->checkout->work->shared, SHARED_TREE, *name, nullptr);
        g_autofree char *link = g_build_filename(attempt->tree->folder, *name, nullptr);
        if (g_file_test(built, G_FILE_TEST_IS_DIR) && symlink(built, link) != 0)
            return file_fail(error, "create", link);
    }
    return true;
}

static bool configure(Attempt *attempt, const char *answers)
{
    const Tree *tree = attempt->tree;
    g_autoptr(GError) error = nullptr;
    if ((access(tree->folder, F_OK) == 0 && !scratch_remove(tree->folder)) ||
        mkdir(tree->folder, 0777) != 0) {
        file_fail(&error, "make anew", tree->folder);
        return give_up(attempt, error->message);
    }
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *script =
        g_build_filename(attempt->site->checkout->work->source, "configure", nullptr);
    g_strv_builder_add_many(words, "/bin/sh", script, nullptr);
    g_strv_builder_addv(words, (const char **)attempt->site->settings->configure_flags);
    if (can_teach(tree))
        g_strv_builder_add_many(words, "--target", tree->target, nullptr);
    if (!run(attempt, words, false))
        return false;
    if (!tree->target)
        return true;
    g_autofree char *site = answers_offer(answers, tree->folder);
    attempt->environment = g_environ_setenv(attempt->environment, "CONFIG_SITE", site, true);
    return link_shared_libraries(attempt, &error) || give_up(attempt, error->message);
}

static void add_word(GStrvBuilder *words, const char *prefix, const char *name)
{
    g_autofree char *word = g_strconcat(prefix, name, nullptr);
    g_strv_builder_add(words, word);
}

typedef enum {
    MAKE_IN_PARALLEL,
    MAKE_IN_ORDER,
    MAKE_WITH_TRACE
} Manner;

// "maybe-all-NAME" does nothing where configure has left NAME out.
static bool make(Attempt *attempt, Manner manner)
{
    bool is_shared = !attempt->tree->target;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "make", "--silent", nullptr);
    if (manner == MAKE_WITH_TRACE)
        g_strv_builder_add_many(words, INPUTS_TRACE_OPTIONS, nullptr);
    for (const char *const *name = shared_libraries; *name; name++) {
        add_word(words, is_shared ? "maybe-all-" : "--old-file=all-", *name);
        if (!is_shared)
            add_word(words, "--old-file=configure-", *name);
    }
    for (guint i = 0; !is_shared && i < SUITE_COUNT; i++)
        add_word(words, "maybe-all-", suite_names[i]);
    return run(attempt, words, manner == MAKE_IN_PARALLEL);
}

static void allow_warnings(Attempt *attempt)
{
    g_autofree char *werror = run_file(attempt->site, NO_WERROR);
    g_autofree char *files =
        g_strconcat(g_environ_getenv(attempt->environment, "MAKEFILES"), " ", werror, nullptr);
    attempt->environment = g_environ_setenv(attempt->environment, "MAKEFILES", files, true);
    attempt->build.has_warnings = true;
}

static void make_all(Attempt *attempt, bool forgive)
{
    if (make(attempt, MAKE_IN_PARALLEL) || attempt->build.end != BUILD_FAILED)
        return;
    if (forgive && !attempt->build.has_warnings && strstr(attempt->log->str, "[-Werror")) {
        allow_warnings(attempt);
        if (make(attempt, MAKE_IN_PARALLEL) || attempt->build.end != BUILD_FAILED)
            return;
    }
    // Once more, to see that it repeats, and with one job, for a message that is all its own.
    make(attempt, MAKE_IN_ORDER);
}

// The compiler has written down its dependencies by now, so a second make knows them all.
static void find_inputs(Attempt *attempt)
{
    gsize start = attempt->log->len;
    if (make(attempt, MAKE_WITH_TRACE))
        attempt->inputs = inputs_find(attempt->snapshot, attempt->log->str + start);
    g_string_truncate(attempt->log, start);
    if (attempt->build.end == BUILD_FAILED)
        make(attempt, MAKE_IN_ORDER);
}

static bool describe(Attempt *attempt, GError **error)
{
    const Tree *tree = attempt->tree;
    Build *build = &attempt->build;
    for (guint i = 0; i < SUITE_COUNT; i++) {
        g_autofree char *makefile =
            g_build_filename(tree->folder, suite_names[i], "Makefile", nullptr);
        if (g_file_test(makefile, G_FILE_TEST_EXISTS))
            build->suites |= 1U << i;
    }
    if (tree->target && build->suites == 0) {
        build->end = BUILD_UNSUPPORTED;
        build->message = g_strdup("configure leaves out gas, binutils and ld");
        return true;
    }
    build->tools = products_key(tree->folder, attempt->site->checkout->digests, error);
    return build->tools != nullptr;
}

// The shared libraries' state is written whenever make has run there.
static char *built_key(const Attempt *attempt)
{
    const Work *work = attempt->site->checkout->work;
    g_autofree char *shared = attempt->tree->target
                                  ? g_build_filename(work->shared, SHARED_TREE STATE, nullptr)
                                  : nullptr;
    g_autofree char *inputs = inputs_key(attempt->snapshot, work->source, attempt->inputs, shared);
    return key_of(inputs, attempt->build.tools);
}

static bool save_state(const Attempt *attempt, GError **error)
{
    const Tree *tree = attempt->tree;
    g_autofree char *list = products_list(tree->folder, error);
    g_autofree char *key = configuration_key(attempt->site, tree, attempt->snapshot);
    if (!list)
        return false;
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_set_value(state, GROUP, "configuration", key);
    g_key_file_set_string(state, GROUP, "files", list);
    if (attempt->inputs && attempt->build.tools) {
        g_autofree char *built = built_key(attempt);
        g_key_file_set_string(state, GROUP, "inputs", attempt->inputs);
        g_key_file_set_value(state, GROUP, "built", built);
    }
    return g_key_file_save_to_file(state, tree->state, error);
}

bool tree_tidy(const Tree *tree, const char *folder, GError **error)
{
    g_autoptr(GKeyFile) state = load_state(tree);
    g_autofree char *list = g_key_file_get_string(state, GROUP, "files", error);
    return list && products_tidy(tree->folder, folder, list, error);
}

// Whether the tree's inputs and tools are as make last left them. If so, describes the build.
static bool is_up_to_date(Attempt *attempt, GKeyFile *state)
{
    Build *build = &attempt->build;
    g_autofree char *before = g_key_file_get_value(state, GROUP, "built", nullptr);
    attempt->inputs = g_key_file_get_string(state, GROUP, "inputs", nullptr);
    build->end = BUILD_DONE;
    g_autofree char *now = attempt->inputs && describe(attempt, nullptr) && build->tools
                               ? built_key(attempt)
                               : nullptr;
    if (now && g_strcmp0(before, now) == 0)
        return true;
    bool has_warnings = build->has_warnings;
    build_clear(build);
    build->has_warnings = has_warnings;
    g_clear_pointer(&attempt->inputs, g_free);
    return false;
}

// Returns whether the tree is whole, though its build may have failed.
static bool bring_up_to_date(Attempt *attempt, bool is_kept, bool forgive, GError **error)
{
    const Tree *tree = attempt->tree;
    g_autofree char *answers = answers_folder(attempt->site, attempt->snapshot);
    if (unlink(tree->state) != 0 && errno != ENOENT)
        return file_fail(error, "remove", tree->state);
    if (!is_kept && !configure(attempt, answers))
        return false;
    make_all(attempt, forgive);
    if (attempt->build.end == BUILD_DONE && can_teach(tree) && !is_kept)
        answers_learn(answers, tree->folder);
    if (attempt->build.end == BUILD_DONE)
        find_inputs(attempt);
    BuildEnd end = attempt->build.end;
    return (end == BUILD_FAILED || (end == BUILD_DONE && describe(attempt, error))) &&
           save_state(attempt, error);
}

Build tree_build(const Site *site, const Tree *tree, const Snapshot *snapshot, bool forgive)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GKeyFile) state = load_state(tree);
    g_autoptr(GString) log = g_string_new(nullptr);
    // It outlives the tree, since a change to configure must not bring old warnings back.
    g_autofree char *pardon_key = key_of(site->settings->build_key, tree->key);
    g_autofree char *pardon = work_record(site->checkout->work, pardon_key, "-warnings");
    Attempt attempt = {site, tree, snapshot,
                       site_environment(site, site->settings->build_environment), .log = log};
    if (work_has_record(pardon))
        allow_warnings(&attempt);

    bool is_kept = is_configured(site, tree, snapshot, state) && tree_tidy(tree, nullptr, nullptr);
    if (!is_kept || site->always_makes || !is_up_to_date(&attempt, state)) {
        if (bring_up_to_date(&attempt, is_kept, forgive, &error) && attempt.build.has_warnings)
            g_file_set_contents(pardon, "", 0, &error);
        if (error)
            give_up(&attempt, error->message);
        g_autofree char *log_path = g_strconcat(tree->folder, ".log", nullptr);
        text_write(log_path, span_of_buffer(log), 0666, nullptr);
    }
    g_free(attempt.inputs);
    g_strfreev(attempt.environment);
    return attempt.build;
}
