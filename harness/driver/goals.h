// What a test checks, worked out from its directives taken together.
#pragma once

#include "driver/directives.h"

typedef struct {
    bool links;
    bool expects_messages, expects_failure;
    bool inspects; // checks messages or dumps, for the result that bears the test's name
    bool runs;
    int run_status;
    Tool transformer; // PROG, or TOOL_NONE
    Tool dumper;      // DUMPPROG, or TOOL_NONE
    Tool under_test;  // the tool that makes the file that is checked
    guint tools;      // the TOOL_BIT of each tool that the test uses
} Goals;

// Fails, with PATH and line in ERROR, if the directives contradict each other or check nothing.
bool goals_derive(Goals *goals, const char *path, const Directives *test, GError **error);
