// Keeps the rehearsal of each .exp file from one run to the next. An entry serves only where the
// interpreter is as it was then, and so is every file and program that the rehearsal used.
#pragma once

#include "runtest/select/census.h"
#include "runtest/select/inputs.h"
#include "runtest/select/tcl-state.h"

// Does what the rehearsal of the file at PATH did last time. Otherwise returns false, and watches
// the caller do it until index_add. FILE counts the files of the run.
bool index_repeat(Tcl_Interp *interp, Census *census, const char *path, guint file);
void index_add(Tcl_Interp *interp, Census *census);

void index_save(void);
