#include "driver/expand.h"

#include "driver/error.h"
#include "driver/words.h"
#include "exec/shell.h"

#include <string.h>

enum {
    NESTING_LIMIT = 16,
    LINE_LIMIT = 1 << 20,
};

// A shell line that knows which quote is open in its first "scanned" bytes.
typedef struct {
    GString *text;
    gsize scanned;
    char quote;
} Line;

static void scan(Line *line)
{
    for (; line->scanned < line->text->len; line->scanned++) {
        char c = line->text->str[line->scanned];
        if (line->quote && c == line->quote)
            line->quote = '\0';
        else if (c == '\\' && line->quote != '\'')
            line->scanned++;
        else if (!line->quote && (c == '\'' || c == '"'))
            line->quote = c;
    }
}

// Closes any open quote around the path, which has quotes of its own.
static void append_path(Line *line, const char *path)
{
    scan(line);
    const char quote[] = {line->quote, '\0'};
    g_string_append(line->text, quote);
    shell_append_word(line->text, path);
    g_string_append(line->text, quote);
}

// Reads "$name" or "${name}" at *TEXT and moves past it. Returns nullptr if there is neither.
static char *take_variable(const char **text)
{
    if (**text != '$')
        return nullptr;
    const char *start = *text + 1;
    bool braced = *start == '{';
    const char *end = start += braced;
    while (g_ascii_isalnum(*end) || *end == '_')
        end++;
    if (end == start || (braced && *end != '}'))
        return nullptr;
    *text = end + braced;
    return g_strndup(start, (gsize)(end - start));
}

static const char *folder_variable(const char *name, const Scope *scope)
{
    if (g_strcmp0(name, "srcdir") == 0)
        return scope->srcdir;
    return g_strcmp0(name, "subdir") == 0 ? scope->subdir : nullptr;
}

static void replace_folders(Line *out, const char *text, const Scope *scope, bool quoted)
{
    while (*text) {
        const char *after = text;
        g_autofree char *name = take_variable(&after);
        const char *folder = folder_variable(name, scope);
        if (!folder)
            g_string_append_c(out->text, *text);
        else if (quoted)
            append_path(out, folder);
        else
            g_string_append(out->text, folder);
        text = folder ? after : text + 1;
    }
}

void expand_folders(GString *line, const char *text, const Scope *scope)
{
    replace_folders(&(Line){.text = line}, text, scope, true);
}

char *expand_file_name(const char *text, const Scope *scope)
{
    GString *name = g_string_new(nullptr);
    replace_folders(&(Line){.text = name}, text, scope, false);
    return g_string_free(name, false);
}

static bool expand_nested(Line *line, const char *text, const Scope *scope, guint depth,
                          GError **error);

static bool expand_definition(Line *line, const char *name, const char *value, const Scope *scope,
                              guint depth, GError **error)
{
    if (depth == NESTING_LIMIT)
        return error_in_input(error, "%s is defined in a circle, or over %d deep", name,
                              NESTING_LIMIT);
    return expand_nested(line, value, scope, depth + 1, error);
}

static bool append_predefined(Line *line, const char *name, const Scope *scope, guint depth,
                              GError **error)
{
    const Target *target = toolchain_target(scope->toolchain);
    const char *path = folder_variable(name, scope);
    if (strcmp(name, "SYSROOT") == 0) {
        path = target_get(target, "sysroot");
        // The host's own libraries serve a native target.
        if (target_is_native(target) && !(path && g_file_test(path, G_FILE_TEST_IS_DIR)))
            path = "/";
    }
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT && !path; tool++) {
        if (strcmp(name, tool_info[tool].variable) == 0 &&
            !(path = toolchain_path(scope->toolchain, tool, error)))
            return false;
    }
    // $ASFLAGS and its like are the target's [flags] for that tool.
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT && !path; tool++) {
        const char *variable = tool_info[tool].variable, *flags = nullptr;
        if (g_str_has_prefix(name, variable) && strcmp(name + strlen(variable), "FLAGS") == 0)
            return scope->look_up(scope->toolchain, "flags", tool_info[tool].name, &flags, error) &&
                   (!flags || expand_definition(line, name, flags, scope, depth, error));
    }
    if (!path)
        return error_in_input(error, "target %s has no variable $%s", target->name, name);
    append_path(line, path);
    return true;
}

static bool append_defined(Line *line, const char *name, bool is_proc, const Scope *scope,
                           guint depth, GError **error)
{
    const char *value = nullptr;
    if (!scope->look_up(scope->toolchain, is_proc ? "procs" : "variables", name, &value, error))
        return false;
    if (value)
        return expand_definition(line, name, value, scope, depth, error);
    if (!is_proc)
        return append_predefined(line, name, scope, depth, error);
    return error_in_input(error, "target %s has no proc [%s]",
                          toolchain_target(scope->toolchain)->name, name);
}

static bool expand_nested(Line *line, const char *text, const Scope *scope, guint depth,
                          GError **error)
{
    while (*text) {
        if (line->text->len > LINE_LIMIT)
            return error_in_input(error, "the command is longer than %d MiB", LINE_LIMIT >> 20);
        bool is_proc = *text == '[';
        g_autofree char *name = take_variable(&text);
        if (is_proc) {
            const char *end = strchr(text, ']');
            if (!end)
                return error_in_input(error, "missing ']' after '%s'", text);
            name = g_strstrip(g_strndup(text + 1, (gsize)(end - text - 1)));
            text = end + 1;
        }
        if (name) {
            if (!append_defined(line, name, is_proc, scope, depth, error))
                return false;
        } else if (*text == '\\') {
            text = words_unescape(line->text, text);
        } else {
            g_string_append_c(line->text, *text++);
        }
    }
    return true;
}

bool expand_all(GString *line, const char *text, const Scope *scope, GError **error)
{
    return expand_nested(&(Line){.text = line}, text, scope, 0, error);
}
