#include "sweep/target-list.h"

#include "exec/self.h"
#include "match/text.h"
#include "report/filter.h"

#define LIST_NAME "default-targets"

// It becomes a folder's name, and a word for configure and make.
static bool is_triplet(const char *word)
{
    return g_ascii_isalnum(*word) && strlen(word) < 100 &&
           !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-")];
}

static void add_once(GPtrArray *names, const char *name)
{
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, nullptr))
        g_ptr_array_add(names, g_strdup(name));
}

static bool read_list(const char *path, GPtrArray *names, GError **error)
{
    g_autoptr(GBytes) bytes = text_read(path, error);
    if (!bytes)
        return false;
    LineReader reader = line_reader(span_without_bom(span_of_bytes(bytes)));
    for (Span span; line_next(&reader, &span);) {
        if (memchr(span.bytes, '\0', span.length))
            return match_fail(error, "%s:%u: a NUL byte; save the file as UTF-8, not UTF-16", path,
                              reader.number);
        g_autofree char *line = g_strndup(span.bytes, span.length);
        line[strcspn(line, "#")] = '\0';
        g_auto(GStrv) words = g_strsplit_set(line, " \t", -1);
        for (char **word = words; *word; word++) {
            if (**word && !is_triplet(*word))
                return match_fail(error, "%s:%u: '%s' is not a triplet", path, reader.number,
                                  *word);
            if (**word)
                add_once(names, *word);
        }
    }
    return names->len > 0 || match_fail(error, "%s lists no target", path);
}

static bool grant(const char *wish, const GPtrArray *listed, GPtrArray *chosen, GError **error)
{
    if (is_triplet(wish)) {
        add_once(chosen, wish);
        return true;
    }
    bool is_found = false;
    for (guint i = 0; i < listed->len; i++) {
        if (filter_matches((char *[]){(char *)wish, nullptr}, listed->pdata[i])) {
            add_once(chosen, listed->pdata[i]);
            is_found = true;
        }
    }
    return is_found ||
           match_fail(error, "no target in the list matches '%s'; --list shows them", wish);
}

bool target_list_choose(TargetList *list, const char *file, char *const *wishes, Shard shard,
                        GError **error)
{
    g_autofree char *usual = self_find("dotd-data/" LIST_NAME, PKGDATADIR "/" LIST_NAME);
    g_autoptr(GPtrArray) listed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) chosen =
        wishes ? g_ptr_array_new_with_free_func(g_free) : g_ptr_array_ref(listed);
    if (!read_list(file ? file : usual, listed, error))
        return false;
    for (; wishes && *wishes; wishes++) {
        if (!grant(*wishes, listed, chosen, error))
            return false;
    }
    list->listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    for (guint i = 0; i < listed->len; i++)
        g_hash_table_add(list->listed, g_strdup(listed->pdata[i]));
    // Dealt out in turn, since there are too few for a hash to share them evenly.
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; i < chosen->len; i++) {
        if (shard.count == 0 || i % shard.count == shard.index - 1)
            g_strv_builder_add(names, chosen->pdata[i]);
    }
    list->names = g_strv_builder_end(names);
    return true;
}

void target_list_clear(TargetList *list)
{
    g_clear_pointer(&list->names, g_strfreev);
    g_clear_pointer(&list->listed, g_hash_table_unref);
}
