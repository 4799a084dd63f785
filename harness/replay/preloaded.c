#include "replay/preloaded.h"

#include "replay/record.h"
#include "replay/timing.h"
#include "replay/trap.h"
#include "replay/view.h"

constexpr guint STANDBY_LIMIT = 16;

static bool load(Standby *standby, char *name, const ProcessOptions *, gpointer)
{
    view_watch((char *[]){name, nullptr});
    bool loaded = standby_load(standby, name, &(ProcessOptions){});
    GByteArray *facts = view_take_facts();
    bool is_old = facts && record_facts_are_old(facts);
    standby->notes = facts ? g_byte_array_free_to_bytes(facts) : nullptr;
    return loaded && is_old;
}

StandbySet *preloaded_new(void)
{
    static const StandbyHost trapped = {trap_call, trap_serve_until, timing_add_child_time};
    return standby_set_new(STANDBY_LIMIT, &trapped, load);
}

Launcher *preloaded_find(StandbySet *set, char *const *argv, const ProcessOptions *options,
                         GBytes **facts)
{
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %s", record_environment(), argv[0]);
    Standby *standby = standby_set_find(set, key, argv[0], options, nullptr);
    Launcher *launcher = standby ? standby_launcher(standby, argv, options) : nullptr;
    if (launcher)
        *facts = standby->notes;
    return launcher;
}
