#include "exec/standby-set.h"

constexpr guint USES_BEFORE_STANDBY = 2;

struct StandbySet {
    guint size, loaded;
    StandbyLoader load;
    gconstpointer owner;
    GHashTable *programs; // Program by key
};

typedef struct {
    Standby standby;
    guint uses;
} Program;

static void program_free(gpointer data)
{
    Program *program = data;
    standby_dismiss(&program->standby);
    g_clear_pointer(&program->standby.notes, g_bytes_unref);
    g_free(program);
}

StandbySet *standby_set_new(guint size, StandbyLoader load)
{
    StandbySet *set = g_new(StandbySet, 1);
    *set = (StandbySet){.size = size,
                        .load = load,
                        .programs =
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, program_free)};
    return set;
}

void standby_set_free(StandbySet *set)
{
    g_hash_table_unref(set->programs);
    g_free(set);
}

void standby_set_lend(StandbySet *set, gconstpointer owner)
{
    if (set->owner == owner)
        return;
    g_hash_table_remove_all(set->programs);
    set->loaded = 0;
    set->owner = owner;
}

Standby *standby_set_find(StandbySet *set, const char *key, char *name,
                          const ProcessOptions *options, gpointer data)
{
    Program *program = g_hash_table_lookup(set->programs, key);
    if (!program) {
        program = g_new0(Program, 1);
        g_hash_table_insert(set->programs, g_strdup(key), program);
    }
    if (program->uses++ == USES_BEFORE_STANDBY && set->loaded < set->size) {
        if (set->load(&program->standby, name, options, data))
            set->loaded++;
        else
            standby_dismiss(&program->standby);
    }
    return program->standby.pid != 0 ? &program->standby : nullptr;
}
