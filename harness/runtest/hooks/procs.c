#include "runtest/hooks/procs.h"

#include <string.h>

static GHashTable *kinds;

typedef struct {
    bool reports, calls_test, returns_value;
} Traits;

static gsize word_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static void read_command(const char *command, Traits *traits)
{
    g_autofree char *name = g_strndup(command, word_length(command));
    const char *rest = command + strlen(name);
    rest += strspn(rest, " \t");
    ProcKind kind = (ProcKind)GPOINTER_TO_UINT(g_hash_table_lookup(kinds, name));
    traits->reports |= strcmp(name, "pass") == 0 || kind == PROC_REPORTER;
    traits->calls_test |= kind == PROC_TEST || kind == PROC_TABLE;
    // A 0 for an early way out is as good as no value.
    if (strcmp(name, "return") == 0)
        traits->returns_value |= !strchr(";}\r\n", rest[*rest == '0']) && rest[*rest == '0'] != ' ';
}

// Whether BODY's only use of its first parameter is to loop over it.
static bool loops_over_first(const char *parameters, const char *body)
{
    parameters += strspn(parameters, " \t\n");
    g_autofree char *variable = g_strdup_printf("$%.*s", (int)word_length(parameters), parameters);
    const char *use = strstr(body, variable);
    if (!use || strcmp(variable, "$args") == 0 || strstr(use + 1, variable))
        return false;
    const char *start = use;
    while (start > body && start[-1] != '\n')
        start--;
    start += strspn(start, " \t");
    if (!g_str_has_prefix(start, "foreach "))
        return false;
    start += strlen("foreach ");
    return start + word_length(start) + 1 == use;
}

ProcKind proc_classify(const char *name, const char *parameters, const char *body)
{
    if (!kinds)
        kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_hash_table_remove(kinds, name);
    Traits traits = {};
    for (const char *next = body; *(next += strspn(next, " \t\n;[{"));) {
        read_command(next, &traits);
        next += strcspn(next, *next == '#' ? "\n" : "\n;[{");
    }
    ProcKind kind = !traits.reports || traits.calls_test ? PROC_OTHER
                    : traits.returns_value               ? PROC_REPORTER
                    : loops_over_first(parameters, body) ? PROC_TABLE
                                                         : PROC_TEST;
    g_hash_table_insert(kinds, g_strdup(name), GUINT_TO_POINTER(kind));
    return kind;
}
