#include "runtest/dejagnu.h"

#include "runtest/role.h"

int dejagnu_log_words(Tcl_Interp *interp, int count, Tcl_Obj *const *words)
{
    static Tcl_CmdInfo send_log;
    if (!send_log.objProc)
        Tcl_GetCommandInfo(interp, "send_log", &send_log);
    return role_current()->guesses ? TCL_OK
                                   : send_log.objProc(send_log.objClientData, interp, count, words);
}

void dejagnu_log(Tcl_Interp *interp, Tcl_Obj *text)
{
    Tcl_Obj *words[] = {Tcl_NewStringObj("send_log", -1), Tcl_NewStringObj("--", -1), text};
    Tcl_Obj *owner = Tcl_NewListObj(3, words);
    if (*Tcl_GetString(text))
        dejagnu_log_words(interp, 3, words);
    Tcl_DecrRefCount(owner);
}

int dejagnu_verbosity(Tcl_Interp *interp)
{
    static Tcl_Obj *name;
    if (!name) {
        name = Tcl_NewStringObj("verbose", -1);
        Tcl_IncrRefCount(name);
    }
    Tcl_Obj *value = Tcl_ObjGetVar2(interp, name, nullptr, TCL_GLOBAL_ONLY);
    int level;
    return value && Tcl_GetIntFromObj(nullptr, value, &level) == TCL_OK ? level : G_MAXINT;
}

void dejagnu_skip_result(Tcl_Interp *interp)
{
    static const char *const flags[] = {"warncnt",    "errcnt",     "xfail_flag",
                                        "xfail_prms", "kfail_flag", "kfail_prms"};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        Tcl_SetVar2Ex(interp, flags[i], nullptr, Tcl_NewIntObj(0), TCL_GLOBAL_ONLY);
}
