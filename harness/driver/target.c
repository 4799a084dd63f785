#include "driver/target.h"

#include "driver/error.h"
#include "exec/process.h"
#include "exec/self.h"

#include <string.h>

static void target_free(gpointer data)
{
    Target *target = data;
    g_free(target->name);
    g_free(target->path);
    g_free(target->triplet);
    g_free(target->prefix);
    g_clear_pointer(&target->settings, target_file_free);
    g_free(target);
}

static const char *get_fixed(const TargetFile *settings, const char *key)
{
    const GArray *list = settings ? target_file_find(settings, "target", key) : nullptr;
    return list ? g_array_index(list, Setting, 0).value : nullptr;
}

const char *target_get(const Target *target, const char *key)
{
    const char *value = get_fixed(target->settings, key);
    return value && *value ? value : nullptr;
}

// Takes SETTINGS.
static Target *target_new(const Targets *targets, const char *name, const char *triplet,
                          TargetFile *settings)
{
    const char *prefix = get_fixed(settings, "prefix");
    Target *target = g_new(Target, 1);
    *target =
        (Target){g_strdup(name),    nullptr,
                 g_strdup(triplet), prefix ? g_strdup(prefix) : g_strconcat(name, "-", nullptr),
                 settings,          targets->defaults};
    return target;
}

// Tests match globs such as *-*-linux*, so "arm-linux-gnueabi" must gain its vendor. A name that
// config.sub does not know stays as it is.
static char *canonical_triplet(const Targets *targets, const char *name)
{
    g_autofree char *script = g_build_filename(targets->data_folder, "config.sub", nullptr);
    const char *argv[] = {"/bin/sh", script, name, nullptr};
    g_auto(ProcessResult) result = process_run((char *const *)argv, &(ProcessOptions){});
    if (name[0] == '-' || !process_succeeded(&result))
        return g_strdup(name);
    return g_strstrip(g_strdup(process_text(result.output)));
}

static Target *target_load(const Targets *targets, const char *path, GError **error)
{
    TargetFile *settings = target_file_load(path, error);
    if (!settings)
        return nullptr;
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_has_suffix(name, ".ini"))
        *strrchr(name, '.') = '\0';
    const char *triplet = get_fixed(settings, "triplet");
    g_autofree char *derived = triplet && *triplet ? nullptr : canonical_triplet(targets, name);
    return target_new(targets, name, derived ? derived : triplet, settings);
}

static GStrv search_path(const Targets *targets)
{
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    const char *chosen = g_getenv("DOTD_TARGET_PATH");
    g_auto(GStrv) first = g_strsplit(chosen ? chosen : "", ":", -1);
    g_autofree char *own = g_build_filename(g_get_user_config_dir(), "dotd", "targets", nullptr);
    g_autofree char *shipped = g_build_filename(targets->data_folder, "targets", nullptr);
    g_strv_builder_addv(folders, (const char **)first);
    g_strv_builder_add_many(folders, "targets", own, shipped, nullptr);
    return g_strv_builder_end(folders);
}

static const Target *find_by(const GPtrArray *list, bool by_triplet, const char *wanted)
{
    for (guint i = 0; i < list->len; i++) {
        const Target *target = list->pdata[i];
        if (strcmp(by_triplet ? target->triplet : target->name, wanted) == 0)
            return target;
    }
    return nullptr;
}

static bool load_folder(Targets *targets, const char *folder, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        if (file[0] == '.' || !g_str_has_suffix(file, ".ini"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".ini"));
        if (find_by(targets->all, false, name))
            continue;
        g_autofree char *path = g_build_filename(folder, file, nullptr);
        Target *target = target_load(targets, path, error);
        if (!target)
            return false;
        g_ptr_array_add(targets->all, target);
    }
    return true;
}

static gint compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Target *const *)a)->name, (*(Target *const *)b)->name);
}

Targets *targets_load(GError **error)
{
    g_autoptr(Targets) targets = g_new(Targets, 1);
    *targets = (Targets){.all = g_ptr_array_new_with_free_func(target_free),
                         .unlisted = g_ptr_array_new_with_free_func(target_free),
                         .data_folder = self_find("dotd-data", PKGDATADIR)};
    g_autofree char *defaults =
        g_build_filename(targets->data_folder, "targets", "defaults", nullptr);
    targets->defaults = target_file_load(defaults, error);
    if (!targets->defaults)
        return nullptr;
    g_auto(GStrv) folders = search_path(targets);
    for (guint i = 0; folders[i]; i++) {
        if (!load_folder(targets, folders[i], error))
            return nullptr;
    }
    g_ptr_array_sort(targets->all, compare_names);
    return g_steal_pointer(&targets);
}

void targets_free(Targets *targets)
{
    g_ptr_array_unref(targets->all);
    g_ptr_array_unref(targets->unlisted);
    g_clear_pointer(&targets->defaults, target_file_free);
    g_free(targets->data_folder);
    g_free(targets);
}

static const Target *adopt(Targets *targets, Target *target)
{
    if (target)
        g_ptr_array_add(targets->unlisted, target);
    return target;
}

const Target *targets_find(Targets *targets, const char *name, GError **error)
{
    if (strchr(name, '/') || g_str_has_suffix(name, ".ini")) {
        Target *target = target_load(targets, name, error);
        if (target)
            target->path = g_strdup(name);
        return adopt(targets, target);
    }
    const Target *known = find_by(targets->all, false, name);
    if (known || (known = find_by(targets->all, true, name)) ||
        (known = find_by(targets->unlisted, false, name)))
        return known;
    if (!strchr(name, '-')) {
        error_in_input(error, "unknown target '%s': give a triplet, or a name from 'dotd targets'",
                       name);
        return nullptr;
    }
    g_autofree char *triplet = canonical_triplet(targets, name);
    known = find_by(targets->all, true, triplet);
    return known ? known : adopt(targets, target_new(targets, name, triplet, nullptr));
}

const Target *targets_host(Targets *targets)
{
    const Target *known = find_by(targets->all, true, HOST_TRIPLET);
    return known ? known : adopt(targets, target_new(targets, HOST_TRIPLET, HOST_TRIPLET, nullptr));
}

bool target_claims(const Target *target, const char *folder)
{
    const char *suites = target_get(target, "suites");
    g_auto(GStrv) names = g_strsplit_set(suites ? suites : "", " \t", -1);
    return g_strv_contains((const char *const *)names, folder);
}

bool targets_claim(const Targets *targets, const char *folder)
{
    for (guint i = 0; i < targets->all->len; i++) {
        if (target_claims(targets->all->pdata[i], folder))
            return true;
    }
    return false;
}

bool target_is_native(const Target *target)
{
    static const char host[] = HOST_TRIPLET;
    size_t cpu_length = strcspn(host, "-") + 1;
    return strncmp(target->triplet, host, cpu_length) == 0 && strstr(target->triplet, "-linux");
}
