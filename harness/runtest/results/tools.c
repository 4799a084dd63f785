#include "runtest/results/tools.h"

#include "exec/wrap.h"
#include "report/kept.h"
#include "runtest/request.h"
#include "runtest/role.h"
#include "runtest/select/selection.h"

#include <string.h>

static const struct {
    const char *suite, *variable;
} tools[] = {
    {"ld", "LD"},
    {"ld", "ld"},
    {"gas", "AS"},
    {"gas", "as"},
    {"binutils", "ADDR2LINE"},
    {"binutils", "AR"},
    {"binutils", "CXXFILT"},
    {"binutils", "DLLTOOL"},
    {"binutils", "ELFEDIT"},
    {"binutils", "NM"},
    {"binutils", "OBJCOPY"},
    {"binutils", "OBJDUMP"},
    {"binutils", "READELF"},
    {"binutils", "SIZE"},
    {"binutils", "STRINGS"},
    {"binutils", "STRIP"},
    {"binutils", "WINDRES"},
};

// What the suite wrote -> what stands in for it: a script that runs the tool inside the wrapper.
static GHashTable *stand_ins;

static bool names(Tcl_Interp *interp, const char *variable, const char *program)
{
    const char *value = tcl_global(interp, variable);
    value += strspn(value, " ");
    return *value && g_str_has_prefix(value, program) && strchr(" \t", value[strlen(program)]);
}

static ToolUse classify_program(Tcl_Interp *interp, const char *program)
{
    const char *suite = tcl_global(interp, "tool");
    ToolUse use = USES_NO_TOOL;
    bool is_known_suite = false;
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        bool is_own = strcmp(tools[i].suite, suite) == 0;
        is_known_suite |= is_own && *tcl_global(interp, tools[i].variable);
        if (names(interp, tools[i].variable, program))
            use = MAX(use, is_own ? USES_TOOL_UNDER_TEST : USES_HELPER);
    }
    if (is_known_suite || use != USES_NO_TOOL)
        return use;
    // By DejaGnu's custom, the tool "foo" is in FOO. Without that, any program may be the one.
    g_autofree char *variable = g_ascii_strup(suite, -1);
    if (*tcl_global(interp, variable))
        return names(interp, variable, program) ? USES_TOOL_UNDER_TEST : USES_NO_TOOL;
    g_autofree char *found = g_find_program_in_path(program);
    return found ? USES_TOOL_UNDER_TEST : USES_NO_TOOL;
}

static char *linker_under_test(Tcl_Interp *interp, const char *word)
{
    return g_str_has_prefix(word, "-B") && strcmp(tcl_global(interp, "tool"), "ld") == 0
               ? wrap_find_linker(word, request.root)
               : nullptr;
}

ToolUse tools_used_by(Tcl_Interp *interp, const char *line)
{
    g_auto(GStrv) words = nullptr;
    if (!g_shell_parse_argv(line, nullptr, &words, nullptr))
        return USES_NO_TOOL;
    bool links = !g_strv_contains((const char *const *)words, "-c") &&
                 !g_strv_contains((const char *const *)words, "-S");
    for (char **word = words; links && *word; word++) {
        g_autofree char *linker = linker_under_test(interp, *word);
        if (linker)
            return USES_TOOL_UNDER_TEST;
    }
    return classify_program(interp, words[0]);
}

// Returns what stands in for WORD, which names PROGRAM, or is the -B option that finds it.
static const char *stand_in_for(const char *word, const char *program)
{
    if (!stand_ins)
        stand_ins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    char *stand_in = g_hash_table_lookup(stand_ins, word);
    if (stand_in)
        return stand_in;
    g_autofree char *folder =
        g_strdup_printf("%s/wrap-%u", request.scratch, g_hash_table_size(stand_ins));
    g_autofree char *name = g_path_get_basename(program);
    g_autofree char *wrapped = wrap_program(request.wrapper, program);
    GString *script = g_string_new(nullptr);
    g_string_printf(script, "#!/bin/sh\nexec env %s \"$@\"\n", wrapped);
    g_mkdir_with_parents(folder, 0700);
    kept_script_save(script, folder, name);
    stand_in = word == program ? g_build_filename(folder, name, nullptr)
                               : g_strconcat("-B", folder, "/ ", word, nullptr);
    g_hash_table_insert(stand_ins, g_strdup(word), stand_in);
    return stand_in;
}

// Returns what is to replace WORD, as shell text, or nullptr.
static const char *replacement(Tcl_Interp *interp, const char *word, bool is_program)
{
    if (is_program && !g_str_has_prefix(word, request.scratch) &&
        classify_program(interp, word) == USES_TOOL_UNDER_TEST)
        return stand_in_for(word, word);
    g_autofree char *linker = linker_under_test(interp, word);
    return linker ? stand_in_for(word, linker) : nullptr;
}

// Whether a program can follow WORD, where IS_PROGRAM says that WORD is in a program's place.
static bool leads_to_program(const char *word, bool is_program)
{
    static const char *const joints[] = {"|", "|&", "||", "&&", ";", nullptr};
    return g_strv_contains(joints, word) || g_str_has_suffix(word, ";") ||
           (is_program && (!*word || *word == '-' || strchr(word, '=') ||
                           strcmp(word, "env") == 0 || strcmp(word, "exec") == 0));
}

static char *wrap_line(Tcl_Interp *interp, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    bool is_program = true;
    for (char **word = words; *word; word++) {
        bool leads = leads_to_program(*word, is_program);
        const char *other = leads ? nullptr : replacement(interp, *word, is_program);
        if (other) {
            g_free(*word);
            *word = g_strdup(other);
        }
        is_program = leads;
    }
    return g_strjoinv(" ", words);
}

// Returns a list of the COUNT WORDS of a pipeline, wrapped.
static Tcl_Obj *wrap_words(Tcl_Interp *interp, int count, Tcl_Obj *const *words)
{
    Tcl_Obj *list = Tcl_NewObj();
    bool is_program = true;
    for (int i = 0; i < count; i++) {
        const char *word = Tcl_GetString(words[i]);
        if (is_program && i + 2 < count && strcmp(word, "sh") == 0 &&
            strcmp(Tcl_GetString(words[i + 1]), "-c") == 0) {
            g_autofree char *line = wrap_line(interp, Tcl_GetString(words[i + 2]));
            Tcl_ListObjAppendElement(nullptr, list, words[i]);
            Tcl_ListObjAppendElement(nullptr, list, words[i + 1]);
            Tcl_ListObjAppendElement(nullptr, list, Tcl_NewStringObj(line, -1));
            i += 2;
            is_program = false;
            continue;
        }
        bool leads = leads_to_program(word, is_program);
        const char *other = leads ? nullptr : replacement(interp, word, is_program);
        // A compiler's option stays, after ours.
        bool is_added = other && g_str_has_prefix(other, "-B");
        if (other)
            Tcl_ListObjAppendElement(
                nullptr, list,
                Tcl_NewStringObj(other, (int)(strlen(other) - (is_added ? strlen(word) + 1 : 0))));
        if (!other || is_added)
            Tcl_ListObjAppendElement(nullptr, list, words[i]);
        is_program = leads;
    }
    return list;
}

// Calls the original with the COUNT words after its name replaced by those of LIST.
static int call_with(const Call *call, int count, Tcl_Obj *list)
{
    Tcl_Obj *all = Tcl_NewListObj(call->count, call->words), **words;
    Tcl_IncrRefCount(all);
    Tcl_IncrRefCount(list);
    int length;
    Tcl_ListObjGetElements(nullptr, list, &length, &words);
    Tcl_ListObjReplace(nullptr, all, 1, count, length, words);
    Tcl_ListObjGetElements(nullptr, all, &length, &words);
    int code = call_original_with(call, length, words);
    Tcl_DecrRefCount(list);
    Tcl_DecrRefCount(all);
    return code;
}

// DejaGnu's own commands, such as whoami, are outside the .exp files.
static bool is_testing(const Call *call)
{
    return role_current()->reports && call->count > 1 && selection_file();
}

static int on_exec(const Call *call)
{
    return is_testing(call) ? call_with(call, call->count - 1,
                                        wrap_words(call->interp, call->count - 1, call->words + 1))
                            : call_original(call);
}

static int on_local_exec(const Call *call)
{
    int count;
    Tcl_Obj **words;
    if (!is_testing(call) ||
        Tcl_ListObjGetElements(nullptr, call->words[1], &count, &words) != TCL_OK)
        return call_original(call);
    Tcl_Obj *pipeline = wrap_words(call->interp, count, words);
    return call_with(call, 1, Tcl_NewListObj(1, &pipeline));
}

static int on_system(const Call *call)
{
    if (!is_testing(call))
        return call_original(call);
    g_autofree char *line = wrap_line(call->interp, call_word(call, 1));
    Tcl_Obj *word = Tcl_NewStringObj(line, -1);
    return call_with(call, 1, Tcl_NewListObj(1, &word));
}

void tools_hook(Tcl_Interp *interp, const char *name)
{
    HookFunction function = strcmp(name, "exec") == 0         ? on_exec
                            : strcmp(name, "local_exec") == 0 ? on_local_exec
                            : strcmp(name, "system") == 0     ? on_system
                                                              : nullptr;
    if (function && request.wrapper)
        hook_add(interp, name, function, nullptr);
}

char *tools_unwrap(const char *line)
{
    if (!stand_ins)
        return g_strdup(line);
    GString *text = g_string_new(line);
    GHashTableIter each;
    g_hash_table_iter_init(&each, stand_ins);
    for (gpointer word, stand_in; g_hash_table_iter_next(&each, &word, &stand_in);)
        g_string_replace(text, stand_in, word, 0);
    return g_string_free(text, false);
}

bool tools_wrap_is_idle(void)
{
    return request.wrapper && !stand_ins;
}
