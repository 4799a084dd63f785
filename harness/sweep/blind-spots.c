#include "sweep/blind-spots.h"

#include "sweep/roster.h"
#include "sweep/watch.h"

constexpr guint MAX_FILES_SHOWN = 40;

// git writes a checkout's files one after another.
constexpr gint64 CHECKOUT_SPAN = (gint64)2 * G_USEC_PER_SEC;

// Files that are committed, and made again only by hand or in maintainer mode. A "%" stands for
// the same text on both sides.
// clang-format off
static const struct {
    const char *source;
    const char *products[4];
} generators[] = {
    {"%configure.ac", {"%configure"}},
    {"%Makefile.am", {"%Makefile.in"}},
    {"%/doc/local.mk", {"%/Makefile.in"}},
    {"Makefile.def", {"Makefile.in"}},
    {"Makefile.tpl", {"Makefile.in"}},
    {"opcodes/%-opc.tbl", {"opcodes/%-tbl.h", "opcodes/%-init.h", "opcodes/%-mnem.h"}},
    {"opcodes/%-reg.tbl", {"opcodes/%-tbl.h", "opcodes/%-init.h"}},
    {"opcodes/%-gen.c", {"opcodes/%-init.h", "opcodes/%-asmtab.c", "opcodes/%-opc-2.c"}},
    {"opcodes/%gen.c", {"opcodes/%-opc.h"}},
    {"opcodes/%-tbl.h", {"opcodes/%-asm-2.c", "opcodes/%-dis-2.c", "opcodes/%-opc-2.c"}},
    {"opcodes/%-decode.opc", {"opcodes/%-decode.c"}},
    {"opcodes/ia64-%.tbl", {"opcodes/ia64-asmtab.c"}},
    {"opcodes/ia64-opc-%.c", {"opcodes/ia64-asmtab.c"}},
    {"cpu/%.cpu", {"opcodes/%-desc.c", "opcodes/%-opc.c", "opcodes/%-ibld.c"}},
    {"cpu/%.opc", {"opcodes/%-asm.c", "opcodes/%-dis.c", "opcodes/%-opc.c"}},
};
// clang-format on

// Returns what the "%" in PATTERN stands for, or nullptr if PATH does not match.
static char *stem_of(const char *pattern, const char *path)
{
    const char *mark = strchr(pattern, '%');
    if (!mark)
        return strcmp(pattern, path) == 0 ? g_strdup("") : nullptr;
    size_t start = (size_t)(mark - pattern), fixed = strlen(pattern) - 1;
    bool matches = strlen(path) >= fixed && strncmp(path, pattern, start) == 0 &&
                   g_str_has_suffix(path, mark + 1);
    return matches ? g_strndup(path + start, strlen(path) - fixed) : nullptr;
}

typedef struct {
    const Farm *farm;
    const Snapshot *old;
    const Tour *new;
    GHashTable *used;    // the sources of all builds, and the .exp files that gave a result
    GHashTable *folders; // of those .exp files
    Roster *stale;
} Survey;

static gint64 time_of(const Survey *survey, const char *path)
{
    g_autofree char *whole = g_build_filename(farm_checkout(survey->farm)->root, path, nullptr);
    struct stat status;
    if (stat(whole, &status) != 0)
        return 0;
    return status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
}

// Returns whether SOURCE is used by way of files that are generated from it.
static bool check_generated(const Survey *survey, const char *source)
{
    bool is_used = false;
    for (size_t i = 0; i < G_N_ELEMENTS(generators); i++) {
        g_autofree char *stem = stem_of(generators[i].source, source);
        g_autoptr(GString) names = g_string_new(nullptr);
        gint64 oldest = G_MAXINT64, newest = 0;
        bool has_changed = false, feeds_a_build = false;
        for (const char *const *pattern = generators[i].products; stem && *pattern; pattern++) {
            g_autoptr(GString) path = g_string_new(*pattern);
            g_string_replace(path, "%", stem, 1);
            const SourceFile *now = snapshot_find(survey->new->snapshot, path->str);
            const SourceFile *before = snapshot_find(survey->old, path->str);
            if (!now || now->is_unused)
                continue;
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", now->path);
            has_changed |= !before || strcmp(before->digest, now->digest) != 0;
            feeds_a_build |= g_hash_table_contains(survey->used, now->path) ||
                             source_is_for_configure(now->path);
            oldest = MIN(oldest, time_of(survey, now->path));
            newest = MAX(newest, time_of(survey, now->path));
        }
        gint64 changed = time_of(survey, source);
        if (names->len > 0 && (has_changed ? newest + CHECKOUT_SPAN : oldest) <= changed) {
            g_string_append_printf(names, ": older than %s", source);
            roster_add(survey->stale, names->str, nullptr);
        }
        is_used |= feeds_a_build && has_changed;
    }
    return is_used;
}

static void note_results(const Survey *survey, guint index, const ResultSet *set)
{
    for (guint i = 0; set && i < set->suites->len; i++) {
        const Suite *suite = set->suites->pdata[i];
        const Group *last = nullptr;
        for (guint j = 0; j < suite->entries->len; j++) {
            const Entry *entry = suite_entry(suite, j);
            if (entry->group == last || outcome_kind(entry->outcome) == KIND_SKIP)
                continue;
            last = entry->group;
            char *path = g_build_filename(suite_names[index], "testsuite", last->label, nullptr);
            g_hash_table_add(survey->folders, g_path_get_dirname(path));
            g_hash_table_add(survey->used, path);
            g_hash_table_add(survey->folders,
                             g_strconcat(suite_names[index], "/testsuite/lib", nullptr));
            g_hash_table_add(survey->folders,
                             g_strconcat(suite_names[index], "/testsuite/config", nullptr));
        }
    }
}

static void note_target(const Survey *survey, guint target)
{
    g_autofree char *text = farm_sources_used(survey->farm, survey->new, target);
    g_auto(GStrv) paths = g_strsplit(text ? text : "", "\n", -1);
    for (char **path = paths; *path; path++) {
        if (!g_hash_table_contains(survey->used, *path))
            g_hash_table_add(survey->used, g_strdup(*path));
    }
    for (guint suite = 0; suite < SUITE_COUNT; suite++)
        note_results(survey, suite, survey->new->visits[target].runs[suite].results);
}

static bool is_test_used(const Survey *survey, const SourceFile *file)
{
    const Work *work = farm_checkout(survey->farm)->work;
    // One that is in a folder of tests and gave no result is for other targets.
    if (path_has_suffix(file->path, ".exp") && !strstr(file->path, "/lib/") &&
        !strstr(file->path, "/config/"))
        return false;
    g_autofree char *folder = g_strdup(file->path);
    for (char *slash; (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        if (g_hash_table_contains(survey->folders, folder))
            return !watch_says_unopened(work, file, farm_scope(survey->farm));
    }
    return watch_says_opened(work, file, farm_scope(survey->farm));
}

// A grammar is compiled under another name, and no dependency file says so.
static bool is_grammar_used(const Survey *survey, const char *path)
{
    const char *trees = farm_checkout(survey->farm)->work->trees;
    for (guint i = 0; i < survey->new->count; i++) {
        g_autofree char *parser = g_strdup_printf(
            "%s/%s/%.*sc", trees, farm_target(survey->farm, i), (int)strlen(path) - 1, path);
        if (g_file_test(parser, G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
}

static bool is_used(const Survey *survey, const SourceFile *file)
{
    const char *path = file->path;
    if (check_generated(survey, path) || g_hash_table_contains(survey->used, path))
        return true;
    if (file->is_unused)
        return false;
    if (source_is_test(path))
        return is_test_used(survey, file);
    if (path_has_suffix(path, ".y .l"))
        return is_grammar_used(survey, path);
    // No dependency file names libiberty's sources, or what make only runs or fills in.
    return source_is_for_configure(path) || (tree_shares(path) && path_has_suffix(path, ".c .h")) ||
           matches_any((const char *[]){"*/genscr*.sh", "bfd/*-target.h", "bfd/bfd-in2.h",
                                        "bfd/version.h", "bfd/*.sed", nullptr},
                       path);
}

void blind_spots_print(const Farm *farm, const Snapshot *old, const Tour *new, bool verbose)
{
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(Roster) stale = roster_new();
    g_autoptr(Roster) unused = roster_new();
    Survey survey = {farm, old, new, used, folders, stale};
    bool has_failed_build = false;
    for (guint i = 0; i < new->count; i++) {
        note_target(&survey, i);
        has_failed_build |= new->visits[i].build.end == BUILD_FAILED;
    }
    g_autoptr(GPtrArray) changes = snapshot_changes(new->snapshot, old);
    guint count = 0;
    for (guint i = 0; i < changes->len; i++) {
        const SourceFile *file = changes->pdata[i];
        if (!is_used(&survey, file) && (++count <= MAX_FILES_SHOWN || verbose))
            roster_add(unused, file->path, nullptr);
    }
    // A build that failed does not say what it read.
    if (!has_failed_build) {
        roster_print(unused, STYLE_NOTABLE, "Changed files that no swept target used", true);
        if (count > MAX_FILES_SHOWN && !verbose)
            printf("There are %u more, which --verbose names.\n\n", count - MAX_FILES_SHOWN);
    }
    roster_print(stale, STYLE_NOTABLE, "Generated files that were not made again", true);
}
