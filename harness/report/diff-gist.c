#include "report/diff-gist.h"

#include "match/text.h"

#include <string.h>

// Beyond this, two diffs are not worth comparing.
constexpr size_t DETAIL_LIMIT = 1 << 20;

static bool is_number(const char *word)
{
    word += g_str_has_prefix(word, "0x") ? 2 : 0;
    return !word[strspn(word, "0123456789abcdef")];
}

// Returns the words of LINE after its sign and any address. Of a pattern, only the fixed ones.
static GPtrArray *words_of(const char *line, bool is_pattern)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    bool is_first = true;
    for (const char *at = line + 1; *at;) {
        const char *end = at;
        while (g_ascii_isalnum(*end) || *end == '_' || (guchar)*end >= 0x80)
            end++;
        if (end > at) {
            g_autofree char *word = g_strndup(at, (gsize)(end - at));
            if (!is_first || *end != ':' || !is_number(word))
                g_ptr_array_add(words, g_steal_pointer(&word));
            is_first = false;
        } else if (is_pattern && (*at == '[' || *at == '{')) {
            end = strchrnul(at, *at == '[' ? ']' : '}');
        } else {
            end += is_pattern && *at == '\\' && at[1] ? 2 : 1;
        }
        at = end;
    }
    return words;
}

// Takes one WORD out of WORDS, and returns whether there was one.
static bool take_word(GPtrArray *words, const char *word)
{
    guint index;
    bool found = g_ptr_array_find_with_equal_func(words, word, g_str_equal, &index);
    if (found)
        g_ptr_array_remove_index(words, index);
    return found;
}

// Returns the word or other character of LINE that the "^" in CARET is under.
static char *marked_word(const char *line, const char *caret)
{
    size_t column = caret ? strspn(caret, " \t") : 0;
    if (!caret || caret[column] != '^' || column >= strlen(line))
        return nullptr;
    if (caret[column + 1])
        return g_strdup(caret + column);
    const char *start = line + column, *end = start + 1;
    while (g_ascii_isalnum(*start) && g_ascii_isalnum(start[-1]))
        start--;
    while (g_ascii_isalnum(*start) && g_ascii_isalnum(*end))
        end++;
    return g_strndup(start, (gsize)(end - start));
}

// One of PATTERN and LINE may be nullptr, and so may CARET.
static char *describe_change(const char *pattern, const char *line, const char *caret)
{
    g_autoptr(GPtrArray) old = words_of(pattern ? pattern : "-", true);
    g_autoptr(GPtrArray) new = words_of(line ? line : "+", false);
    g_autofree char *marked = pattern && line ? marked_word(line, caret) : nullptr;
    GString *change = g_string_new(marked);
    g_string_append(change, pattern ? "\n-" : "\n");
    bool has_wildcards = marked && strpbrk(pattern + 1, "[.*");
    for (guint i = 0; i < old->len; i++) {
        if (!take_word(new, old->pdata[i]))
            g_string_append_printf(change, " %s", (const char *)old->pdata[i]);
    }
    g_string_append(change, line ? "\n+" : "\n");
    // A wildcard has probably taken the other numbers.
    for (guint i = 0; i < new->len; i++) {
        if (!has_wildcards || !is_number(new->pdata[i]))
            g_string_append_printf(change, " %s", (const char *)new->pdata[i]);
    }
    return g_string_free(change, false);
}

char *diff_gist(const Result *result)
{
    if (!result->detail || !result->file || !g_str_has_prefix(result->detail, result->file) ||
        strlen(result->detail) > DETAIL_LIMIT)
        return nullptr;
    g_autoptr(GHashTable) changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_auto(GStrv) lines = g_strsplit(result->detail, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *pattern = g_str_has_prefix(*line, "- ") ? *line : nullptr;
        char **next = pattern ? line + 1 + (line[1] && g_str_has_prefix(line[1], "  (")) : line;
        const char *shift = strstr(*line, " differ only by ");
        if (*next && g_str_has_prefix(*next, "+ ")) {
            g_hash_table_add(changes, describe_change(pattern, *next, next[1]));
            line = next;
        } else if (pattern) {
            g_hash_table_add(changes, describe_change(pattern, nullptr, nullptr));
        } else if (shift) {
            g_hash_table_add(changes, g_strdup(shift));
        }
    }
    guint count;
    g_autofree char **sorted = (char **)g_hash_table_get_keys_as_array(changes, &count);
    qsort(sorted, count, sizeof *sorted, text_compare_pointers);
    g_autofree char *all = g_strjoinv("\n", sorted);
    return count > 0 ? g_compute_checksum_for_string(G_CHECKSUM_SHA1, all, -1) : nullptr;
}
