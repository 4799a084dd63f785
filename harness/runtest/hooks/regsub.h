// A tool's every message passes through some fifty regsubs that remove other systems' warnings.
// Each has words that must be there, and looking for those is far quicker than Tcl's matcher.
#pragma once

#include <tcl.h>

void regsub_hook(Tcl_Interp *interp);
