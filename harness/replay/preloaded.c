#include "replay/preloaded.h"

#include "replay/timing.h"
#include "replay/record.h"
#include "replay/trap.h"
#include "replay/view.h"
#include "exec/standby.h"

enum {
    STANDBY_LIMIT = 16 // for one scout
};

typedef struct {
    Standby standby;
    GByteArray *facts;
} Regular;

static const StandbyHost trapped = {trap_call, trap_serve_until, chain_add_child_time};
static GHashTable *programs; // by name and environment
static guint standby_count;

static void regular_free(gpointer data)
{
    Regular *regular = data;
    g_clear_pointer(&regular->facts, g_byte_array_unref);
    g_free(regular);
}

void regulars_reset(void)
{
    if (!programs)
        programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, regular_free);
    g_hash_table_remove_all(programs);
    standby_count = 0;
}

static void load(Regular *regular, char *name)
{
    view_watch((char *[]){name, NULL});
    gboolean loaded = standby_load(&regular->standby, name, &(ProcessOptions){0});
    regular->facts = view_take_facts();
    if (loaded && regular->facts && record_facts_are_old(regular->facts))
        standby_count++;
    else
        standby_dismiss(&regular->standby);
}

Launcher *regulars_find(char *const *argv, const ProcessOptions *options, const GByteArray **facts)
{
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %s", record_environment(), argv[0]);
    Regular *regular = g_hash_table_lookup(programs, key);
    if (!regular) {
        regular = g_new0(Regular, 1);
        regular->standby.host = &trapped;
        g_hash_table_insert(programs, g_steal_pointer(&key), regular);
    }
    if (standby_is_due(&regular->standby) && standby_count < STANDBY_LIMIT)
        load(regular, argv[0]);
    Launcher *launcher = standby_launcher(&regular->standby, argv, options);
    if (launcher)
        *facts = regular->facts;
    return launcher;
}
