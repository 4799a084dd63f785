#include "runtest/hooks/regsub.h"

#include "match/syntax.h"
#include "runtest/hook.h"

#include <string.h>

enum {
    PATTERN_LIMIT = 2000 // a suite may also make patterns as it goes
};

// Marks the tokens that a match can do without.
static void mark_optional(const Syntax *syntax, bool *optional)
{
    guint starts[SYNTAX_MAX_DEPTH + 2] = {}, depth = 0;
    bool branches[SYNTAX_MAX_DEPTH + 2] = {false};
    for (guint i = 0; i < syntax->count; i++) {
        const Token *token = &syntax->tokens[i];
        if (token->kind == TOKEN_OPEN && depth <= SYNTAX_MAX_DEPTH) {
            starts[++depth] = i;
            branches[depth] = false;
        } else if (token->kind == TOKEN_BAR) {
            branches[depth] = true;
        } else if (token->kind == TOKEN_CLOSE && depth > 0) {
            for (guint j = starts[depth]; j < i; j++)
                optional[j] |= branches[depth] || token->min == 0;
            depth--;
        }
    }
    for (guint i = 0; i < syntax->count; i++)
        optional[i] |= branches[0];
}

// Returns the longest text that every match of PATTERN holds, which may be "".
static char *required_text(const char *pattern)
{
    g_autoptr(Syntax) syntax = syntax_new();
    if (!g_str_is_ascii(pattern) || strstr(pattern, "(?") || *pattern == '*' ||
        !syntax_parse(syntax, span_of_string(pattern), nullptr))
        return g_strdup("");
    g_autofree bool *optional = g_new0(bool, syntax->count + 1);
    mark_optional(syntax, optional);
    g_autoptr(GString) run = g_string_new(nullptr);
    GString *longest = g_string_new(nullptr);
    for (guint i = 0; i < syntax->count; i++) {
        const Token *token = &syntax->tokens[i];
        if (token_is_literal(token) && !optional[i] && token->value > 0 && token->value < 0x80)
            g_string_append_c(run, (char)token->value);
        else
            g_string_truncate(run, 0);
        if (run->len > longest->len)
            g_string_assign(longest, run->str);
    }
    return g_string_free(longest, false);
}

// regsub ?-all? ?--? PATTERN TEXT REPLACEMENT VARIABLE
static int on_regsub(const Call *call)
{
    static GHashTable *required;
    int at = 1;
    at += strcmp(call_word(call, at), "-all") == 0;
    bool options_end = strcmp(call_word(call, at), "--") == 0;
    at += options_end;
    const char *pattern = call_word(call, at);
    if (call->count != at + 4 || (*pattern == '-' && !options_end))
        return call_original(call);
    if (!required)
        required = g_hash_table_new(g_str_hash, g_str_equal);
    char *text = g_hash_table_lookup(required, pattern);
    if (!text && g_hash_table_size(required) < PATTERN_LIMIT)
        g_hash_table_insert(required, g_strdup(pattern), text = required_text(pattern));
    if (!text || strstr(call_word(call, at + 1), text))
        return call_original(call);
    return Tcl_ObjSetVar2(call->interp, call->words[at + 3], nullptr, call->words[at + 1],
                          TCL_LEAVE_ERR_MSG)
               ? call_return(call, Tcl_NewIntObj(0))
               : TCL_ERROR;
}

void regsub_hook(Tcl_Interp *interp)
{
    hook_add(interp, "regsub", on_regsub, nullptr);
}
