#include "repair/unrename.h"

#include "repair/literal.h"
#include "repair/unit.h"

#include <string.h>

static bool renames_to(PatternCompiler *compiler, const GString *regex, Span wanted)
{
    Span renamed;
    return pattern_rename(compiler, span_of_buffer(regex), &renamed, nullptr) &&
           span_equal(renamed, wanted);
}

// Puts NAME back in the place of the first whole word VALUE that the renames would restore.
static void restore(PatternCompiler *compiler, GString *regex, Span wanted, const char *name,
                    const char *value)
{
    gsize length = strlen(value);
    for (const char *found = regex->str; length && (found = strstr(found, value)); found++) {
        gsize at = (gsize)(found - regex->str);
        Span text = span_of_buffer(regex);
        if (!piece_starts(text, at) || !piece_starts(text, at + length))
            continue;
        g_autoptr(GString) trial = g_string_new_len(regex->str, (gssize)at);
        g_string_append(g_string_append(trial, name), found + length);
        if (renames_to(compiler, trial, wanted)) {
            g_string_assign(regex, trial->str);
            return;
        }
    }
}

// Returns a text that the regex of a rename matches, or nullptr.
static GString *sample_name(const char *rename)
{
    g_autoptr(Syntax) syntax = syntax_new();
    if (!syntax_parse(syntax, span_of_string(rename), nullptr))
        return nullptr;
    GString *name = g_string_new(nullptr);
    units_sample(syntax, 0, syntax->count, name);
    return name;
}

void unrename(PatternCompiler *compiler, GString *regex, Span old)
{
    if (!compiler->renames)
        return;
    // Output that really says ".text" is matched by ".tex[t]", which no rename touches.
    for (const char *const *pair = compiler->renames; pair[0]; pair += 2) {
        g_autoptr(GString) name = sample_name(pair[0]);
        if (!name || name->len < 2 || !g_ascii_isalnum(name->str[name->len - 1]) ||
            renames_to(compiler, regex, span_of_buffer(regex)))
            continue;
        g_autofree char *guarded =
            g_strdup_printf("%.*s[%c]", (int)name->len - 1, name->str, name->str[name->len - 1]);
        g_string_replace(regex, name->str, guarded, 0);
    }
    g_autofree char *wanted = g_strdup(regex->str);
    for (const char *const *pair = compiler->renames; pair[0]; pair += 2) {
        g_autoptr(GString) name = sample_name(pair[0]);
        if (!name)
            continue;
        g_autoptr(GString) escaped = g_string_new(nullptr);
        literal_append(escaped, &(Quotable){.text = span_of_buffer(name)}, 0, name->len);
        bool bare = span_contains(old, span_of_buffer(name)) &&
                    !span_contains(old, span_of_buffer(escaped));
        restore(compiler, regex, span_of_string(wanted), bare ? name->str : escaped->str, pair[1]);
    }
}
