#include "runtest/results/locate.h"

#include <string.h>

char *locate_test(Tcl_Interp *interp, const char *exp, guint *line)
{
    static const char script[] =
        "apply {{exp} {\n"
        "    for {set i 1} {$i < [info level]} {incr i} {\n"
        "        set file [file join [file dirname $exp] [lindex [info level $i] 1].d]\n"
        "        if {[file isfile $file]} {return [list $file 1]}\n"
        "    }\n"
        "    for {set i [info frame]} {$i > 0} {incr i -1} {\n"
        "        set frame [dict merge {file {}} [info frame $i]]\n"
        "        if {[dict get $frame file] eq [file normalize $exp]} {\n"
        "            return [list $exp [dict get $frame line]]\n"
        "        }\n"
        "    }\n"
        "}}";
    Tcl_InterpState state = Tcl_SaveInterpState(interp, TCL_OK);
    Tcl_Obj *command = Tcl_NewStringObj(script, -1), **place;
    Tcl_ListObjAppendElement(nullptr, command, tcl_from_bytes(exp, strlen(exp)));
    int count = 0, number = 0;
    char *file = nullptr;
    if (Tcl_EvalObjEx(interp, command, 0) == TCL_OK &&
        Tcl_ListObjGetElements(nullptr, Tcl_GetObjResult(interp), &count, &place) == TCL_OK &&
        count == 2 && Tcl_GetIntFromObj(nullptr, place[1], &number) == TCL_OK)
        file = tcl_to_bytes(place[0]);
    *line = (guint)number;
    Tcl_RestoreInterpState(interp, state);
    return file;
}
