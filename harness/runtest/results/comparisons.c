#include "runtest/results/comparisons.h"

#include "repair/explain.h"
#include "runtest/dejagnu.h"
#include "runtest/request.h"
#include "runtest/results/evidence.h"
#include "runtest/results/repairs.h"

static void explain(DiffCall *diff, MatchVerdict verdict, bool differs)
{
    g_autofree char *explanation = nullptr;
    if (differs && request.pass == PASS_FINAL && diff_call_read(diff) &&
        (verdict == MATCH_NO || comparison_verdict(&diff->comparison, nullptr) == MATCH_NO))
        explanation = explain_mismatch(&diff->comparison);
    // The proc has logged its own account.
    if (explanation && verdict == MATCH_NO)
        dejagnu_log(diff->call->interp,
                    Tcl_ObjPrintf("regexp_diff match failure\n%s", explanation));
    evidence_note_comparison(diff, explanation);
}

int comparisons_finish(DiffCall *diff, MatchVerdict verdict)
{
    const Call *call = diff->call;
    int differs = verdict == MATCH_NO;
    if (verdict == MATCH_ERROR) {
        int code = call_original(call);
        if (code != TCL_OK ||
            Tcl_GetBooleanFromObj(nullptr, Tcl_GetObjResult(call->interp), &differs) != TCL_OK)
            return code;
    }
    if (repairs_excuse(diff, differs))
        return call_return(call, Tcl_NewIntObj(0));
    explain(diff, verdict, differs);
    return verdict == MATCH_ERROR ? TCL_OK : call_return(call, Tcl_NewIntObj(differs));
}
