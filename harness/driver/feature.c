#include "driver/feature.h"

#include "driver/error.h"
#include "driver/words.h"

#include <fnmatch.h>
#include <string.h>

enum {
    NESTING_LIMIT = 16
};

// How deep this thread is in predicates that are defined by other predicates.
static _Thread_local guint depth;

static bool matches_triplet(const Toolchain *toolchain, const char *glob)
{
    return fnmatch(glob, toolchain_target(toolchain)->triplet, 0) == 0;
}

static bool evaluate_term(Toolchain *toolchain, const char *term, bool *holds, GError **error)
{
    if (strpbrk(term, "-*?["))
        *holds = matches_triplet(toolchain, term);
    else if (strcmp(term, "true") == 0 || strcmp(term, "false") == 0)
        *holds = *term == 't';
    else
        return feature_predicate(toolchain, term, holds, error);
    return true;
}

// Holds if no "!" term holds, and some other term does or there is no other.
static bool evaluate(Toolchain *toolchain, char *const *terms, bool *holds, GError **error)
{
    bool has_choices = false, chosen = false, excluded = false;
    for (guint i = 0; terms[i] && !excluded; i++) {
        bool negated = terms[i][0] == '!', term_holds = false;
        if (!evaluate_term(toolchain, terms[i] + negated, &term_holds, error))
            return false;
        has_choices |= !negated;
        *(negated ? &excluded : &chosen) |= term_holds;
    }
    *holds = terms[0] && !excluded && (chosen || !has_choices);
    return true;
}

static bool lookup_in(Toolchain *toolchain, const TargetFile *settings, const char *section,
                      const char *key, const char **value, GError **error)
{
    const GArray *list = settings ? target_file_find(settings, section, key) : nullptr;
    for (guint i = list ? list->len : 0; i-- > 0 && !*value;) {
        const Setting *setting = &g_array_index(list, Setting, i);
        bool holds = true;
        if (setting->condition && !evaluate(toolchain, setting->condition, &holds, error))
            return false;
        *value = holds ? setting->value : nullptr;
    }
    return true;
}

bool feature_lookup(Toolchain *toolchain, const char *section, const char *key, const char **value,
                    GError **error)
{
    const Target *target = toolchain_target(toolchain);
    *value = nullptr;
    return lookup_in(toolchain, target->settings, section, key, value, error) &&
           lookup_in(toolchain, target->defaults, section, key, value, error);
}

Scope feature_scope(Toolchain *toolchain)
{
    return (Scope){.toolchain = toolchain, .look_up = feature_lookup};
}

// Returns nullptr unless COMMAND exits.
static const ProcessResult *run_probe(Toolchain *toolchain, const char *command, GError **error)
{
    g_autoptr(GString) line = g_string_new(nullptr);
    const Scope scope = feature_scope(toolchain);
    if (!expand_all(line, command, &scope, error))
        return nullptr;
    const ProcessResult *answer = toolchain_probe(toolchain, line->str);
    if (answer->end == PROCESS_EXITED)
        return answer;
    g_autofree char *end = process_describe(answer);
    error_in_input(error, "'%s' %s", line->str, end);
    return nullptr;
}

// A probe has no input files, so it fails either way: only its words tell a refusal.
static bool ask_tool(Toolchain *toolchain, const char *command, bool *holds, GError **error)
{
    static const char *const refusals[] = {"not supported", "nrecognized", "unknown", " ignored",
                                           "cannot find"};
    const ProcessResult *answer = run_probe(toolchain, command, error);
    if (!answer)
        return false;
    const char *output = process_text(answer->output);
    *holds = true;
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        // The tool's own path starts each message, and may hold such a word.
        for (const char *at = output; *holds && (at = strstr(at, refusals[i]));) {
            at += strlen(refusals[i]);
            *holds = *at != '\0' && !strchr(" :\r\n", *at);
        }
    }
    return true;
}

static bool try_command(Toolchain *toolchain, const char *command, bool *holds, GError **error)
{
    const ProcessResult *answer = run_probe(toolchain, command, error);
    *holds = answer && answer->code == 0;
    return answer != nullptr;
}

static bool answer(Toolchain *toolchain, const char *name, bool *holds, GError **error)
{
    const char *definition = nullptr;
    if (!feature_lookup(toolchain, "predicates", name, &definition, error))
        return false;
    if (definition) {
        g_auto(GStrv) terms = words_split(definition, error);
        return terms && evaluate(toolchain, terms, holds, error);
    }
    if (!feature_lookup(toolchain, "probes", name, &definition, error))
        return false;
    if (definition)
        return ask_tool(toolchain, definition, holds, error);
    if (!feature_lookup(toolchain, "trials", name, &definition, error))
        return false;
    if (definition)
        return try_command(toolchain, definition, holds, error);
    return error_in_input(error, "unknown predicate [%s]; a target file can answer it", name);
}

bool feature_predicate(Toolchain *toolchain, const char *name, bool *holds, GError **error)
{
    if (depth == NESTING_LIMIT)
        return error_in_input(error, "predicate [%s] is defined in a circle, or over %d deep", name,
                              NESTING_LIMIT);
    depth++;
    bool answered = answer(toolchain, name, holds, error);
    depth--;
    return answered;
}

bool feature_match(Toolchain *toolchain, const char *term, bool *holds, GError **error)
{
    bool negated = term[0] == '!';
    if (term[negated] != '[' || !g_str_has_suffix(term, "]")) {
        if (term[negated] == '[' && !strchr(term, ']'))
            return error_in_input(error, "a predicate takes no arguments: %s", term);
        *holds = matches_triplet(toolchain, term);
        return true;
    }
    g_autofree char *name = g_strndup(term + negated + 1, strlen(term + negated) - 2);
    if (g_str_has_prefix(name, "ishost "))
        *holds = fnmatch(g_strstrip(name + strlen("ishost ")), HOST_TRIPLET, 0) == 0;
    else if (g_str_has_prefix(name, "istarget "))
        *holds = matches_triplet(toolchain, g_strstrip(name + strlen("istarget ")));
    else if (!feature_predicate(toolchain, name, holds, error))
        return false;
    *holds = *holds != negated;
    return true;
}
