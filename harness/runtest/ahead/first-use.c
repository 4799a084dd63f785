#include "runtest/ahead/first-use.h"

#include "exec/process.h"
#include "replay/libtool.h"
#include "replay/shared.h"
#include "replay/state.h"
#include "runtest/ahead/schedule.h"

#include <string.h>

constexpr gint64 PATIENCE_MICROSECONDS = (gint64)5 * G_USEC_PER_SEC;
constexpr double TIMEOUT_SECONDS = 300;

typedef struct Script {
    struct Script *next;
    _Atomic bool is_done;
    char path[];
} Script;

static Script *_Atomic *scripts;

bool first_use_open(void)
{
    scripts = shared_alloc(sizeof *scripts);
    return scripts != nullptr;
}

void first_use_request(const char *path)
{
    shared_lock();
    Script *script = *scripts;
    while (script && strcmp(script->path, path) != 0)
        script = script->next;
    if (!script && (script = shared_alloc(sizeof *script + strlen(path) + 1))) {
        g_stpcpy(script->path, path);
        script->next = *scripts;
        *scripts = script;
    }
    shared_unlock();
    const gint64 end = g_get_monotonic_time() + PATIENCE_MICROSECONDS;
    while (script && !script->is_done && g_get_monotonic_time() < end) {
        schedule_wake_lead();
        g_usleep(2000);
    }
}

bool first_use_is_requested(void)
{
    const Script *script = *scripts;
    while (script && script->is_done)
        script = script->next;
    return script != nullptr;
}

bool first_use_serve(void)
{
    bool served = false;
    for (Script *script = *scripts; script; script = script->next) {
        if (script->is_done)
            continue;
        g_auto(GStrv) argv = libtool_question(script->path);
        if (argv) {
            ProcessResult result = process_run(argv, &(ProcessOptions){.timeout = TIMEOUT_SECONDS});
            process_result_clear(&result);
        }
        // A file can be known by its times once the clock has moved on.
        for (gint64 now = state_now(); state_now() == now;)
            g_usleep(500);
        script->is_done = served = true;
    }
    return served;
}
