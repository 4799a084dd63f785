#include "runtest/passes.h"

#include "exec/interrupt.h"
#include "exec/scratch.h"
#include "replay/timing.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/results/repairs.h"
#include "runtest/supervisor.h"

#include <stdlib.h>
#include <sys/statvfs.h>

constexpr guint64 PLENTY_OF_MEMORY = (guint64)3 << 30;

static char *make_views_folder(void)
{
    g_autofree char *folder = g_strdup("/dev/shm/dotd-XXXXXX");
    struct statvfs volume;
    return !g_getenv("TMPDIR") && statvfs("/dev/shm", &volume) == 0 &&
                   !(volume.f_flag & ST_NOEXEC) &&
                   volume.f_bavail * volume.f_frsize >= PLENTY_OF_MEMORY && g_mkdtemp(folder)
               ? g_steal_pointer(&folder)
               : request.scratch;
}

static bool run_early_pass(Pass pass, const char *purpose)
{
    printf("dotd-runtest: %s\n", purpose);
    request.pass = pass;
    bool done = supervise_pass() == EXIT_SUCCESS;
    if (!done && !interrupt_signal())
        complain("runtest stopped before the end of the suite");
    notes_load();
    return done;
}

static int run_all(void)
{
    bool updates = request.update || request.dry_run;
    if ((request_selects() && !run_early_pass(PASS_REHEARSE, "looking for the selected tests")) ||
        (updates && !run_early_pass(PASS_FIND, "looking for failures to repair")) ||
        (updates && notes_have(NOTE_FAILURE, "") && !run_early_pass(PASS_REPAIR, "repairing")))
        return STATUS_TROUBLE;
    request.pass = PASS_FINAL;
    int status = supervise_pass();
    if (updates && (!interrupt_signal() || notes_have(NOTE_FAILURE, "")))
        repairs_print_account();
    return status;
}

int passes_run(bool final_only)
{
    g_autoptr(GError) error = nullptr;
    request.scratch = scratch_create(&error);
    if (!request.scratch)
        return complain("%s", error->message);
    if (request.statistics)
        timing_enable();
    interrupt_catch();
    request.views = make_views_folder();
    request.pass = PASS_FINAL;
    int status = final_only ? supervise_pass() : run_all();
    if (request.views != request.scratch)
        scratch_remove(request.views);
    scratch_remove(request.scratch);
    fflush(stdout);
    interrupt_resend();
    return status;
}
