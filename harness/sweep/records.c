#include "sweep/records.h"

#include "sweep/products.h"

#define GROUP "build"

static char *record_of_build(const Site *site, const Tree *tree, const Snapshot *snapshot,
                             const char *suffix)
{
    g_autofree char *key =
        key_of(snapshot->build_key, site->settings->build_key, tree->key, tree->folder);
    return work_record(site->checkout->work, key, suffix);
}

void record_save_build(const Site *site, const Tree *tree, const Tree *shared,
                       const Snapshot *snapshot, const Build *build)
{
    if (build->end == BUILD_FAILED || build->end == BUILD_TROUBLE)
        return;
    g_autoptr(GKeyFile) record = g_key_file_new();
    g_key_file_set_integer(record, GROUP, "end", (gint)build->end);
    g_key_file_set_integer(record, GROUP, "suites", (gint)build->suites);
    g_key_file_set_boolean(record, GROUP, "warnings", build->has_warnings);
    g_key_file_set_string(record, GROUP, build->tools ? "tools" : "message",
                          build->tools ? build->tools : build->message);
    g_autoptr(GString) used = g_string_new(nullptr);
    if (build->end == BUILD_DONE) {
        products_add_sources(tree->folder, site->checkout->work->source, used);
        products_add_sources(shared->folder, site->checkout->work->source, used);
    }
    g_autofree char *sources = record_of_build(site, tree, snapshot, ".sources");
    g_autofree char *path = record_of_build(site, tree, snapshot, ".build");
    if (g_file_set_contents(sources, used->str, -1, nullptr))
        g_key_file_save_to_file(record, path, nullptr);
}

bool record_load_build(const Site *site, const Tree *tree, const Snapshot *snapshot, Build *build)
{
    g_autofree char *sources = record_of_build(site, tree, snapshot, ".sources");
    g_autofree char *path = record_of_build(site, tree, snapshot, ".build");
    g_autoptr(GKeyFile) record = g_key_file_new();
    if (!work_has_record(sources) || !work_has_record(path) ||
        !g_key_file_load_from_file(record, path, G_KEY_FILE_NONE, nullptr))
        return false;
    *build = (Build){
        .end = (BuildEnd)g_key_file_get_integer(record, GROUP, "end", nullptr),
        .message = g_key_file_get_string(record, GROUP, "message", nullptr),
        .tools = g_key_file_get_string(record, GROUP, "tools", nullptr),
        .suites = (guint)g_key_file_get_integer(record, GROUP, "suites", nullptr),
        .has_warnings = g_key_file_get_boolean(record, GROUP, "warnings", nullptr),
    };
    return (build->end == BUILD_DONE ? build->tools : build->message) != nullptr;
}

char *record_load_sources(const Site *site, const Tree *tree, const Snapshot *snapshot)
{
    g_autofree char *path = record_of_build(site, tree, snapshot, ".sources");
    char *text = nullptr;
    g_file_get_contents(path, &text, nullptr, nullptr);
    return text;
}

char *record_of_run(const Site *site, const Tree *tree, const Build *build, const char *reach,
                    char *const *arguments, bool is_repeat)
{
    const Settings *settings = site->settings;
    GChecksum *sum = key_new();
    const char *const parts[] = {build->tools,       reach,     settings->build_key,
                                 settings->test_key, tree->key, is_repeat ? "again" : "first"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        key_add(sum, parts[i]);
    for (; *arguments; arguments++)
        key_add(sum, *arguments);
    g_autofree char *key = key_finish(sum);
    return work_record(site->checkout->work, key, "");
}
