#include "sweep/roster.h"

#include "report/display.h"

#include <string.h>

constexpr guint MAX_TARGETS_SHOWN = 8;

struct Roster {
    GPtrArray *texts;    // in order of first mention
    GHashTable *targets; // an array for each text
};

Roster *roster_new(void)
{
    Roster *roster = g_new(Roster, 1);
    roster->texts = g_ptr_array_new_with_free_func(g_free);
    roster->targets =
        g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, (GDestroyNotify)g_ptr_array_unref);
    return roster;
}

void roster_free(Roster *roster)
{
    g_hash_table_unref(roster->targets);
    g_ptr_array_unref(roster->texts);
    g_free(roster);
}

void roster_add(Roster *roster, const char *text, const char *target)
{
    GPtrArray *targets = g_hash_table_lookup(roster->targets, text);
    if (!targets) {
        char *own = g_strdup(text);
        g_ptr_array_add(roster->texts, own);
        g_hash_table_insert(roster->targets, own, targets = g_ptr_array_new());
    }
    if (target && !g_ptr_array_find(targets, target, nullptr))
        g_ptr_array_add(targets, (gpointer)target);
}

bool roster_print(const Roster *roster, Style style, const char *heading, bool verbose)
{
    if (roster->texts->len == 0)
        return false;
    style_print(stdout, style_wanted(stdout), style, heading);
    printf(" (%u):\n", roster->texts->len);
    for (guint i = 0; i < roster->texts->len; i++) {
        const GPtrArray *targets = g_hash_table_lookup(roster->targets, roster->texts->pdata[i]);
        g_autoptr(GString) text = g_string_new(roster->texts->pdata[i]);
        g_string_replace(text, "\n", "\n    ", 0);
        for (guint j = 0; j < targets->len; j++) {
            if (j == MAX_TARGETS_SHOWN && !verbose) {
                g_string_append_printf(text, " and %u more", targets->len - j);
                break;
            }
            g_string_append(g_string_append(text, j == 0 ? "\n      on " : ", "),
                            targets->pdata[j]);
        }
        fputs("  ", stdout);
        display_print(stdout, text->str);
        putchar('\n');
    }
    putchar('\n');
    return true;
}
