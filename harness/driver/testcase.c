#include "driver/testcase.h"

#include "driver/inspect.h"
#include "driver/program.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

static const char *run_suffix(const Plan *plan)
{
    return plan->goals.inspects || value_is_set(plan->test->map) ? " (run)" : "";
}

// A test that broke down says nothing of what its files should hold, so they are left alone.
static void protect_files(const Attempt *attempt)
{
    const TestFile *file = attempt->plan->file;
    g_autofree char *who = inspect_who(attempt);
    update_refuse(attempt->update, file->path, who, attempt->reason);
    for (guint i = 0; file->pattern_files && file->pattern_files[i]; i++)
        update_refuse(attempt->update, file->pattern_files[i], who, attempt->reason);
}

static void conclude(Attempt *attempt, const char *suffix)
{
    if (attempt->update && !attempt_is_alive(attempt))
        protect_files(attempt);
    attempt_conclude(attempt, suffix);
}

static void inspect(Attempt *attempt, const Product *product)
{
    const Plan *plan = attempt->plan;
    inspect_messages(attempt, product);
    bool messages_matched = attempt->blame == BLAME_NONE;
    // One --update repairs the dumps along with the messages.
    if (plan->goals.expects_failure || !attempt_is_alive(attempt) ||
        (!messages_matched && !attempt->update)) {
        conclude(attempt, "");
        return;
    }
    if (value_is_set(plan->test->map)) {
        inspect_map(attempt, product);
        conclude(attempt, " (map file check)");
    }
    if (plan->goals.inspects) {
        inspect_dumps(attempt, product);
        conclude(attempt, "");
    }
}

static void build_and_check(Attempt *attempt)
{
    const Plan *plan = attempt->plan;
    g_auto(Product) product = {};
    build_product(attempt, &product);
    bool built = attempt_is_alive(attempt) && product.status == 0;
    if (!*run_suffix(plan) && plan->goals.runs) {
        (plan->not_inspected ? inspect_status : inspect_messages)(attempt, &product);
    } else if (plan->not_inspected) {
        attempt_skip(attempt, plan->goals.inspects ? "" : " (map file check)", plan->not_inspected);
        inspect_status(attempt, &product);
    } else {
        inspect(attempt, &product);
        if (!built && plan->goals.runs && !plan->not_run)
            attempt_fail(attempt, BLAME_STEP, nullptr, "there is no program to run");
    }
    if (plan->not_run) {
        attempt_skip(attempt, run_suffix(plan), plan->not_run);
    } else if (plan->goals.runs) {
        if (attempt_is_alive(attempt))
            program_check(attempt, &product);
        conclude(attempt, run_suffix(plan));
    }
}

// A tool's crash or hang is never what "expected to fail" meant.
static void apply_xfail(const Plan *plan, GPtrArray *verdicts)
{
    guint count = plan->xfail_any ? verdicts->len : MIN(verdicts->len, 1);
    bool failed = false;
    for (guint i = 0; i < count; i++)
        failed |= ((Verdict *)verdicts->pdata[i])->blame != BLAME_NONE;
    for (guint i = 0; i < count; i++) {
        Verdict *verdict = verdicts->pdata[i];
        if (verdict->outcome == OUTCOME_FAIL && verdict->blame < BLAME_TOOL)
            verdict->outcome = OUTCOME_XFAIL;
        else if (verdict->outcome == OUTCOME_PASS && !failed)
            verdict->outcome = OUTCOME_XPASS;
        else
            continue;
        g_free(verdict->reason);
        verdict->reason = g_strdup(plan->xfail);
    }
}

// A later "#as:" line must not find the files of the one before, which stay in tmpdir.N.
static void start_afresh(Attempt *attempt, guint number)
{
    g_autofree char *current = g_build_filename(attempt->folder, "tmpdir", nullptr);
    g_autofree char *earlier = g_strdup_printf("%s.%u", current, number);
    if (rename(current, earlier) != 0 || mkdir(current, 0700) != 0)
        attempt_fail(attempt, BLAME_MACHINE, nullptr, "cannot make %s: %s", current,
                     g_strerror(errno));
}

GPtrArray *testcase_run(const TestFile *file, Toolchain *toolchain, const Workplace *workplace)
{
    GPtrArray *verdicts = g_ptr_array_new_with_free_func(verdict_free);
    g_autoptr(GError) error = nullptr;
    g_auto(Plan) plan;
    bool runs = plan_make(&plan, file, toolchain, &error) && plan.kind == PLAN_RUN;
    for (guint i = 0; i < (runs ? plan.test->as_lines->len : 1); i++) {
        g_auto(Attempt) attempt = {.plan = &plan,
                                   .as_flags = runs ? g_array_index(plan.test->as_lines, Value, i)
                                                    : (Value){"", 0},
                                   .folder = workplace->folder,
                                   .wrapper = workplace->wrapper,
                                   .standby = workplace->standby,
                                   .update = workplace->update,
                                   .verdicts = verdicts,
                                   .keeps_passes = workplace->keeps_passes};
        attempt_begin(&attempt);
        if (error) {
            attempt_fail_with(&attempt, 0, error);
            conclude(&attempt, "");
        } else if (plan.kind == PLAN_UNSUPPORTED) {
            attempt_skip(&attempt, "", plan.reason);
            if (plan.goals.runs && *run_suffix(&plan))
                attempt_skip(&attempt, run_suffix(&plan),
                             plan.not_run ? plan.not_run : plan.reason);
        } else if (runs) {
            if (i > 0)
                start_afresh(&attempt, i);
            build_and_check(&attempt);
        }
    }
    if (runs && plan.xfail)
        apply_xfail(&plan, verdicts);
    return verdicts;
}
