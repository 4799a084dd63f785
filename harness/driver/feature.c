#include "driver/feature.h"

#include "driver/error.h"
#include "driver/expand.h"
#include "driver/words.h"

#include <fnmatch.h>
#include <string.h>

enum {
    NESTING_LIMIT = 16
};

// How deep this thread is in predicates that are defined by other predicates.
static _Thread_local guint depth;

static gboolean matches_triplet(const Toolchain *toolchain, const char *glob)
{
    return fnmatch(glob, toolchain_target(toolchain)->triplet, 0) == 0;
}

static gboolean evaluate_term(Toolchain *toolchain, const char *term, gboolean *holds,
                              GError **error)
{
    if (strpbrk(term, "-*?["))
        *holds = matches_triplet(toolchain, term);
    else if (strcmp(term, "true") == 0 || strcmp(term, "false") == 0)
        *holds = *term == 't';
    else
        return feature_predicate(toolchain, term, holds, error);
    return TRUE;
}

// Holds if no "!" term holds, and some other term does or there is no other.
static gboolean evaluate(Toolchain *toolchain, char *const *terms, gboolean *holds, GError **error)
{
    gboolean has_choices = FALSE, chosen = FALSE, excluded = FALSE;
    for (guint i = 0; terms[i] && !excluded; i++) {
        gboolean negated = terms[i][0] == '!', term_holds = FALSE;
        if (!evaluate_term(toolchain, terms[i] + negated, &term_holds, error))
            return FALSE;
        has_choices |= !negated;
        *(negated ? &excluded : &chosen) |= term_holds;
    }
    *holds = terms[0] && !excluded && (chosen || !has_choices);
    return TRUE;
}

static gboolean lookup_in(Toolchain *toolchain, const TargetFile *settings, const char *section,
                          const char *key, const char **value, GError **error)
{
    const GArray *list = settings ? target_file_find(settings, section, key) : NULL;
    for (guint i = list ? list->len : 0; i-- > 0 && !*value;) {
        const Setting *setting = &g_array_index(list, Setting, i);
        gboolean holds = TRUE;
        if (setting->condition && !evaluate(toolchain, setting->condition, &holds, error))
            return FALSE;
        *value = holds ? setting->value : NULL;
    }
    return TRUE;
}

gboolean feature_lookup(Toolchain *toolchain, const char *section, const char *key,
                        const char **value, GError **error)
{
    const Target *target = toolchain_target(toolchain);
    *value = NULL;
    return lookup_in(toolchain, target->settings, section, key, value, error) &&
           lookup_in(toolchain, target->defaults, section, key, value, error);
}

// A probe has no input files, so it fails either way: only its words tell a refusal.
static gboolean ask_tool(Toolchain *toolchain, const char *command, gboolean *holds, GError **error)
{
    static const char *const refusals[] = {"not supported", "nrecognized", "unknown", " ignored",
                                           "cannot find"};
    g_autoptr(GString) line = g_string_new(NULL);
    if (!expand_all(line, command, &(Scope){.toolchain = toolchain}, error))
        return FALSE;
    const ProcessResult *answer = toolchain_probe(toolchain, line->str);
    if (answer->end != PROCESS_EXITED) {
        g_autofree char *end = process_describe(answer);
        return error_in_input(error, "'%s' %s", line->str, end);
    }
    const char *output = process_text(answer->output);
    *holds = TRUE;
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        // The tool's own path starts each message, and may hold such a word.
        for (const char *at = output; *holds && (at = strstr(at, refusals[i]));) {
            at += strlen(refusals[i]);
            *holds = *at != '\0' && !strchr(" :\r\n", *at);
        }
    }
    return TRUE;
}

static gboolean answer(Toolchain *toolchain, const char *name, gboolean *holds, GError **error)
{
    const char *definition = NULL;
    if (!feature_lookup(toolchain, "predicates", name, &definition, error))
        return FALSE;
    if (definition) {
        g_auto(GStrv) terms = words_split(definition, error);
        return terms && evaluate(toolchain, terms, holds, error);
    }
    if (!feature_lookup(toolchain, "probes", name, &definition, error))
        return FALSE;
    if (definition)
        return ask_tool(toolchain, definition, holds, error);
    return error_in_input(error, "unknown predicate [%s]; a target file can answer it", name);
}

gboolean feature_predicate(Toolchain *toolchain, const char *name, gboolean *holds, GError **error)
{
    if (depth == NESTING_LIMIT)
        return error_in_input(error, "predicate [%s] is defined in a circle, or over %d deep", name,
                              NESTING_LIMIT);
    depth++;
    gboolean answered = answer(toolchain, name, holds, error);
    depth--;
    return answered;
}

gboolean feature_match(Toolchain *toolchain, const char *term, gboolean *holds, GError **error)
{
    gboolean negated = term[0] == '!';
    if (term[negated] != '[' || !g_str_has_suffix(term, "]")) {
        if (term[negated] == '[' && !strchr(term, ']'))
            return error_in_input(error, "a predicate takes no arguments: %s", term);
        *holds = matches_triplet(toolchain, term);
        return TRUE;
    }
    g_autofree char *name = g_strndup(term + negated + 1, strlen(term + negated) - 2);
    if (!feature_predicate(toolchain, name, holds, error))
        return FALSE;
    *holds = *holds != negated;
    return TRUE;
}
