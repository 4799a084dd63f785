#include "replay/preloaded.h"

#include "exec/standby.h"
#include "replay/record.h"
#include "replay/timing.h"
#include "replay/trap.h"
#include "replay/view.h"

enum {
    STANDBY_LIMIT = 16 // for one scout
};

typedef struct {
    Standby standby;
    GByteArray *facts;
} Preloaded;

static const StandbyHost trapped = {trap_call, trap_serve_until, timing_add_child_time};
static GHashTable *programs; // by name and environment
static guint standby_count;

static void program_free(gpointer data)
{
    Preloaded *program = data;
    g_clear_pointer(&program->facts, g_byte_array_unref);
    g_free(program);
}

void preloaded_reset(void)
{
    if (!programs)
        programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, program_free);
    g_hash_table_remove_all(programs);
    standby_count = 0;
}

static void load(Preloaded *program, char *name)
{
    view_watch((char *[]){name, nullptr});
    bool loaded = standby_load(&program->standby, name, &(ProcessOptions){});
    program->facts = view_take_facts();
    if (loaded && program->facts && record_facts_are_old(program->facts))
        standby_count++;
    else
        standby_dismiss(&program->standby);
}

Launcher *preloaded_find(char *const *argv, const ProcessOptions *options, const GByteArray **facts)
{
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %s", record_environment(), argv[0]);
    Preloaded *program = g_hash_table_lookup(programs, key);
    if (!program) {
        program = g_new0(Preloaded, 1);
        program->standby.host = &trapped;
        g_hash_table_insert(programs, g_steal_pointer(&key), program);
    }
    if (standby_is_due(&program->standby) && standby_count < STANDBY_LIMIT)
        load(program, argv[0]);
    Launcher *launcher = standby_launcher(&program->standby, argv, options);
    if (launcher)
        *facts = program->facts;
    return launcher;
}
