#include "runtest/hooks/diff.h"

#include "runtest/hooks/known.h"
#include "runtest/role.h"

#include <string.h>

static int on_regexp_diff(const Call *call)
{
    g_auto(DiffCall) diff = {.is_known =
                                 call->data && known_are(KNOWN_REGEXP_DIFF | KNOWN_VERBOSE)};
    Role *role = role_current();
    return diff_call_parse(&diff, call) ? role->compare(role, &diff) : call_original(call);
}

void diff_hook(Tcl_Interp *interp, const char *name)
{
    if (strcmp(name, "regexp_diff") == 0)
        hook_add(interp, name, on_regexp_diff,
                 GINT_TO_POINTER(hook_is_global(interp) && known_are(KNOWN_REGEXP_DIFF)));
}
