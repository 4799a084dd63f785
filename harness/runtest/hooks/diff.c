#include "runtest/hooks/diff.h"

#include "runtest/hooks/procs.h"
#include "runtest/role.h"

#include <string.h>

// Of upstream's body.
static const char known_checksum[] =
    "1bf2c45cd54aab2f13552231a28f55d2da24bcf66e337e0b331dd42463d3eb95";

static int on_regexp_diff(const Call *call)
{
    g_auto(DiffCall) diff = {.is_known = call->data != nullptr};
    Role *role = role_current();
    return diff_call_parse(&diff, call) ? role->compare(role, &diff) : call_original(call);
}

void diff_hook(Tcl_Interp *interp, const char *name, const char *body)
{
    if (strcmp(name, "regexp_diff") == 0)
        hook_add(interp, name, on_regexp_diff,
                 proc_has_checksum(body, known_checksum) ? known_checksum : nullptr);
}
