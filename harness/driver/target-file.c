#include "driver/target-file.h"

#include "driver/error.h"
#include "driver/tool.h"
#include "driver/words.h"
#include "match/text.h"

#include <string.h>

enum {
    SIZE_LIMIT = 64 << 10
};

struct TargetFile {
    GHashTable *by_name; // "SECTION/KEY" to a GArray of Setting
};

static void setting_clear(gpointer data)
{
    Setting *setting = data;
    g_free(setting->value);
    g_strfreev(setting->condition);
}

static bool is_known_key(const char *section, const char *key, bool conditional)
{
    static const char *const fixed_keys[] = {
        "triplet", "prefix",          "package", "cc-package",       "cc-tests", "emulator",
        "sysroot", "sysroot-package", "suites",  "emulator-package", nullptr};
    static const char *const quirks[] = {"section-names", "source-filter", nullptr};
    if (strcmp(section, "target") == 0)
        return g_strv_contains(quirks, key) || (!conditional && g_strv_contains(fixed_keys, key));
    if (strcmp(section, "flags") == 0)
        return tool_by_name(key) != TOOL_NONE ||
               (g_str_has_prefix(key, "ld.") && tool_is_linker_name(key + strlen("ld.")));
    return true;
}

static bool add_group(TargetFile *settings, GKeyFile *file, const char *group, GError **error)
{
    static const char *const sections[] = {"target", "flags",     "predicates", "probes",
                                           "trials", "variables", "procs",      nullptr};
    g_auto(GStrv) words = words_split(group, nullptr);
    if (!words || !words[0] || !g_strv_contains(sections, words[0]) ||
        (words[1] && (strcmp(words[1], "if") != 0 || !words[2])))
        return error_in_input(error, "unknown section [%s]", group);
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, nullptr, nullptr);
    for (guint i = 0; keys[i]; i++) {
        if (!is_known_key(words[0], keys[i], words[1] != nullptr))
            return error_in_input(error, "unknown key '%s' in [%s]", keys[i], group);
        char *name = g_strconcat(words[0], "/", keys[i], nullptr);
        GArray *list = g_hash_table_lookup(settings->by_name, name);
        if (list) {
            g_free(name);
        } else {
            list = g_array_new(false, false, sizeof(Setting));
            g_array_set_clear_func(list, setting_clear);
            g_hash_table_insert(settings->by_name, name, list);
        }
        Setting setting = {g_strstrip(g_key_file_get_value(file, group, keys[i], nullptr)),
                           words[1] ? g_strdupv(words + 2) : nullptr};
        g_array_append_val(list, setting);
    }
    return true;
}

static TargetFile *parse(const char *text, gsize size, GError **error)
{
    if (memchr(text, '\0', size)) {
        error_in_input(error, "a NUL byte; save the file as UTF-8, not UTF-16");
        return nullptr;
    }
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_key_file_load_from_data(file, text, size, G_KEY_FILE_KEEP_TRANSLATIONS, error))
        return nullptr;
    g_autoptr(TargetFile) settings = g_new(TargetFile, 1);
    settings->by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    g_auto(GStrv) groups = g_key_file_get_groups(file, nullptr);
    for (guint i = 0; groups[i]; i++) {
        if (!add_group(settings, file, groups[i], error))
            return nullptr;
    }
    return g_steal_pointer(&settings);
}

// GKeyFile keeps no line numbers, so this bisects for the first line that cannot be added, and
// gives that line's error.
static void explain(const char *path, const char *text, gsize size, GError **error)
{
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(gsize));
    for (gsize end = 1; end <= size; end++) {
        if (end == size || text[end - 1] == '\n')
            g_array_append_val(ends, end);
    }
    guint sound = 0, faulty = ends->len;
    while (faulty - sound > 1) {
        guint middle = (sound + faulty) / 2;
        g_autoptr(TargetFile) part = parse(text, g_array_index(ends, gsize, middle - 1), nullptr);
        *(part ? &sound : &faulty) = middle;
    }
    g_autoptr(TargetFile) none = parse(text, g_array_index(ends, gsize, faulty - 1), error);
    g_assert(!none);
    g_prefix_error(error, "%s:%u: ", path, faulty);
}

TargetFile *target_file_load(const char *path, GError **error)
{
    g_autofree char *contents = nullptr;
    gsize size = 0;
    if (!g_file_get_contents(path, &contents, &size, error))
        return nullptr;
    if (size > SIZE_LIMIT) {
        error_in_input(error, "%s: a target file can hold at most %d KiB", path, SIZE_LIMIT >> 10);
        return nullptr;
    }
    Span text = span_without_bom((Span){contents, size});
    TargetFile *settings = parse(text.bytes, text.length, nullptr);
    if (!settings)
        explain(path, text.bytes, text.length, error);
    return settings;
}

void target_file_free(TargetFile *settings)
{
    g_hash_table_unref(settings->by_name);
    g_free(settings);
}

const GArray *target_file_find(const TargetFile *settings, const char *section, const char *key)
{
    g_autofree char *name = g_strconcat(section, "/", key, nullptr);
    return g_hash_table_lookup(settings->by_name, name);
}
