// Knows the suite's tools by the variables that name them, and puts --wrap around the one under
// test.
#pragma once

#include "runtest/hook.h"

typedef enum {
    USES_NO_TOOL,
    USES_HELPER, // a tool of binutils that is not under test
    USES_TOOL_UNDER_TEST,
} ToolUse;

// Tells what the shell LINE starts. A compiler that is given the linker under test uses that.
ToolUse tools_used_by(Tcl_Interp *interp, const char *line);

// Hooks the command NAME, if it runs programs and there is a --wrap.
void tools_hook(Tcl_Interp *interp, const char *name);

// Returns LINE as the suite wrote it, before --wrap.
char *tools_unwrap(const char *line);

// Whether there is a --wrap, and it has found nothing to wrap.
bool tools_wrap_is_idle(void);
