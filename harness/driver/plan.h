// One test as it applies to one toolchain: whether it runs, and what is expected of it.
#pragma once

#include "driver/catalog.h"
#include "driver/goals.h"
#include "driver/toolchain.h"

typedef enum {
    PLAN_RUN,
    PLAN_SKIP, // no result at all
    PLAN_UNSUPPORTED,
} PlanKind;

typedef struct {
    const TestFile *file;
    Toolchain *toolchain;
    GBytes *text;
    Directives *test;
    Goals goals;
    PlanKind kind;
    char *reason;        // why it is not PLAN_RUN
    char *not_inspected; // why the messages and dumps are not checked here, or nullptr
    char *not_run;       // why the program cannot run here, or nullptr
    char *xfail;         // why it is expected to fail, or nullptr
    bool xfail_any;      // by any of its results, and not only the first as upstream has it
} Plan;

// Reads FILE and fills PLAN. Fails, with file and line, on a fault in its header.
bool plan_make(Plan *plan, const TestFile *file, Toolchain *toolchain, GError **error);

void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
