#include "driver/plan.h"

#include "driver/feature.h"
#include "match/text.h"

#include <string.h>

// How one kind of target list came out: its first word that held and its first that did not.
typedef struct {
    const Rule *held, *missed;
} Tally;

// Every word is tried, so that an unknown predicate is reported on each target.
static bool tally_rules(const Plan *plan, Tally *tallies, GError **error)
{
    for (guint i = 0; i < plan->test->rules->len; i++) {
        const Rule *rule = &g_array_index(plan->test->rules, Rule, i);
        bool holds = false;
        if (!feature_match(plan->toolchain, rule->term.text, &holds, error)) {
            g_prefix_error(error, "%s:%u: ", plan->file->path, rule->term.line);
            return false;
        }
        const Rule **first = holds ? &tallies[rule->kind].held : &tallies[rule->kind].missed;
        *first = *first ? *first : rule;
    }
    return true;
}

static char *quote_rule(const Plan *plan, const Rule *rule, bool whole_list)
{
    GString *quote = g_string_new(nullptr);
    g_string_printf(quote, "#%s:", rule_name(rule->kind));
    for (guint i = 0; i < plan->test->rules->len; i++) {
        const Rule *other = &g_array_index(plan->test->rules, Rule, i);
        if (other == rule || (whole_list && other->kind == rule->kind))
            g_string_append_printf(quote, " %s", other->term.text);
    }
    return g_string_free(quote, false);
}

static void apply_rules(Plan *plan, const Tally *tallies)
{
    static const struct {
        RuleKind rule;
        enum {
            NEEDS_ONE,
            NEEDS_ALL,
            NEEDS_NONE
        } demand;
        PlanKind otherwise;
    } order[] = {
        {RULE_NOSKIP, NEEDS_ONE, PLAN_SKIP},
        {RULE_ANYSKIP, NEEDS_ALL, PLAN_SKIP},
        {RULE_SKIP, NEEDS_NONE, PLAN_SKIP},
        {RULE_TARGET, NEEDS_ONE, PLAN_UNSUPPORTED},
        {RULE_ALLTARGETS, NEEDS_ALL, PLAN_UNSUPPORTED},
        {RULE_NOTARGET, NEEDS_NONE, PLAN_UNSUPPORTED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        const Tally *tally = &tallies[order[i].rule];
        const Rule *against = order[i].demand == NEEDS_NONE ? tally->held : tally->missed;
        if (!against || (order[i].demand == NEEDS_ONE && tally->held))
            continue;
        g_autofree char *quote = quote_rule(plan, against, order[i].demand == NEEDS_ONE);
        plan->kind = order[i].otherwise;
        plan->reason = g_strconcat("ruled out by ", quote, nullptr);
        return;
    }
    if (tallies[RULE_XFAIL].held && !tallies[RULE_NOXFAIL].held) {
        plan->xfail = quote_rule(plan, tallies[RULE_XFAIL].held, false);
        plan->xfail_any = plan->goals.runs;
    }
}

static bool note_applies(const Plan *plan, const LinkerNote *note, bool *applies, GError **error)
{
    *applies = false;
    if (strcmp(note->words[0], toolchain_linker(plan->toolchain)) != 0)
        return true;
    *applies = !note->words[1];
    for (guint i = 1; note->words[i] && !*applies; i++) {
        if (!feature_match(plan->toolchain, note->words[i], applies, error)) {
            g_prefix_error(error, "%s:%u: ", plan->file->path, note->line);
            return false;
        }
    }
    return true;
}

static bool apply_linker_notes(Plan *plan, GError **error)
{
    const LinkerNote *pin = nullptr;
    bool pinned_here = false;
    for (guint i = 0; i < plan->test->linker_notes->len; i++) {
        const LinkerNote *note = &g_array_index(plan->test->linker_notes, LinkerNote, i);
        bool applies = false;
        if (!note_applies(plan, note, &applies, error))
            return false;
        if (note->pins) {
            pin = note;
            pinned_here |= applies;
        } else if (applies) {
            g_free(plan->xfail);
            plan->xfail = g_strdup_printf("%s: %s", note->words[0], note->reason);
            plan->xfail_any = true;
        }
    }
    if (pin && !pinned_here)
        plan->not_inspected = g_strdup_printf("only for ld.%s: %s", pin->words[0], pin->reason);
    return true;
}

static void rule_out_idle(Plan *plan)
{
    const Target *target = toolchain_target(plan->toolchain);
    if (plan->goals.runs && !target_is_native(target) && !target_get(target, "emulator"))
        plan->not_run = g_strdup_printf("%s has no emulator to run programs", target->name);
    bool inspects = plan->goals.inspects || value_is_set(plan->test->map);
    if ((inspects && !plan->not_inspected) || (plan->goals.runs && !plan->not_run))
        return;
    plan->kind = PLAN_UNSUPPORTED;
    plan->reason = g_strdup(inspects ? plan->not_inspected : plan->not_run);
}

bool plan_make(Plan *plan, const TestFile *file, Toolchain *toolchain, GError **error)
{
    *plan = (Plan){.file = file, .toolchain = toolchain};
    Tally tallies[RULE_COUNT] = {};
    if (!(plan->text = text_read(file->path, error)) ||
        !(plan->test = directives_parse(file->path, plan->text, error)) ||
        !tally_rules(plan, tallies, error))
        return false;
    // As upstream, which never looks at how a test for another target is put together.
    g_autoptr(GError) fault = nullptr;
    goals_derive(&plan->goals, file->path, plan->test, &fault);
    apply_rules(plan, tallies);
    if (plan->kind != PLAN_RUN)
        return true;
    if (fault) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    if (!apply_linker_notes(plan, error))
        return false;
    rule_out_idle(plan);
    return true;
}

void plan_clear(Plan *plan)
{
    g_clear_pointer(&plan->text, g_bytes_unref);
    g_clear_pointer(&plan->test, directives_free);
    g_free(plan->reason);
    g_free(plan->not_inspected);
    g_free(plan->not_run);
    g_free(plan->xfail);
}
