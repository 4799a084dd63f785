#include "runtest/select/tcl-state.h"

#include "runtest/select/digest.h"

#include <string.h>
#include <unistd.h>

// A variable's key is one of these, then its name.
constexpr char KEY_SCALAR = 's';
constexpr char KEY_ARRAY = 'a';
constexpr char KEY_ELEMENT = 'e';
constexpr char BEFORE_INDEX = '\xff'; // which no Tcl string holds

static struct {
    GHashTable *variables; // key -> Tcl_Obj, which Tcl does not change while we hold it
    guint64 of_variables, of_definitions;
    GPtrArray *definitions; // scripts; nullptr unless a file is being watched
    char *shape;
    bool is_spoilt;
} state;

// Gives the rest of the state, which cannot be restored, then each variable as "NAME IS-ARRAY
// VALUE".
static const char state_script[] =
    "apply {{} {\n"
    "  set spaces ::\n"
    "  set variables {}\n"
    "  for {set i 0} {$i < [llength $spaces]} {incr i} {\n"
    "    set space [lindex $spaces $i]\n"
    "    lappend spaces {*}[namespace children $space]\n"
    "    if {[string match ::tcl* $space]} continue\n"
    "    foreach name [info vars ${space}::*] {\n"
    "      if {$name in {::errorInfo ::errorCode}} continue\n"
    "      if {[array exists $name]} {lappend variables $name 1 [array get $name]\n"
    "      } elseif {[info exists $name]} {lappend variables $name 0 [set $name]}}}\n"
    "  set commands [expr {[llength [info commands ::*]] - [llength [info procs ::*]]}]\n"
    "  list [list [pwd] [lsort [chan names]] [llength $spaces] $commands] {*}$variables}}";

// make passes the selection itself on in these, and the shell's change for no reason.
static bool is_incidental(const char *array, const char *index)
{
    static const char *const names[] = {"MAKEFLAGS", "MFLAGS", "MAKELEVEL", "RUNTESTFLAGS",
                                        "OLDPWD",    "SHLVL",  "_",         nullptr};
    return strcmp(array, "::env") == 0 && g_strv_contains(names, index);
}

static void release(gpointer value)
{
    Tcl_DecrRefCount((Tcl_Obj *)value);
}

static void add_variable(GHashTable *variables, char *key, Tcl_Obj *value)
{
    Tcl_IncrRefCount(value);
    g_hash_table_insert(variables, key, value);
}

static GHashTable *read_variables(Tcl_Interp *interp, char **shape)
{
    static Tcl_Obj *script;
    if (!script) {
        script = Tcl_NewStringObj(state_script, -1);
        Tcl_IncrRefCount(script);
    }
    GHashTable *variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, release);
    Tcl_Obj **words = nullptr, **pairs = nullptr;
    int count = 0, pair_count = 0;
    if (Tcl_EvalObjEx(interp, script, TCL_EVAL_GLOBAL) == TCL_OK)
        Tcl_ListObjGetElements(nullptr, Tcl_GetObjResult(interp), &count, &words);
    *shape = count > 0 ? g_strdup(Tcl_GetString(words[0])) : nullptr;
    for (int i = 1; i + 2 < count; i += 3) {
        const char *name = Tcl_GetString(words[i]);
        bool is_array = *Tcl_GetString(words[i + 1]) == '1';
        add_variable(variables, g_strdup_printf("%c%s", is_array ? KEY_ARRAY : KEY_SCALAR, name),
                     words[is_array ? i + 1 : i + 2]);
        if (!is_array)
            continue;
        Tcl_ListObjGetElements(nullptr, words[i + 2], &pair_count, &pairs);
        for (int j = 0; j + 1 < pair_count; j += 2) {
            const char *index = Tcl_GetString(pairs[j]);
            if (!is_incidental(name, index))
                add_variable(variables,
                             g_strdup_printf("%c%s%c%s", KEY_ELEMENT, name, BEFORE_INDEX, index),
                             pairs[j + 1]);
        }
    }
    Tcl_ResetResult(interp);
    return variables;
}

static bool is_same(Tcl_Obj *one, Tcl_Obj *other)
{
    return other && (one == other || strcmp(Tcl_GetString(one), Tcl_GetString(other)) == 0);
}

// DejaGnu ends the name of a board's folder with the process id.
static guint64 digest_variable(const char *key, const char *value)
{
    g_autofree char *suffix = g_strdup_printf(".%d", getpid());
    gsize length = strlen(value) - (g_str_has_suffix(value, suffix) ? strlen(suffix) : 0);
    return digest_bytes(digest_text(0, key), value, length);
}

// Takes the variables of THESE that OTHERS lack into or out of the digest, and lists the keys.
static GPtrArray *toggle_differences(GHashTable *these, GHashTable *others)
{
    GPtrArray *keys = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, these);
    for (gpointer key, value; g_hash_table_iter_next(&each, &key, &value);) {
        if (is_same(value, g_hash_table_lookup(others, key)))
            continue;
        state.of_variables ^= digest_variable(key, Tcl_GetString(value));
        g_ptr_array_add(keys, key);
    }
    return keys;
}

// Returns the variables that went, then those that were set.
static GVariant *update_variables(Tcl_Interp *interp)
{
    g_autoptr(GHashTable) before =
        state.variables ? state.variables : g_hash_table_new(g_str_hash, g_str_equal);
    if (!state.variables)
        state.of_variables = 0;
    g_free(state.shape);
    state.variables = read_variables(interp, &state.shape);
    g_autoptr(GPtrArray) old = toggle_differences(before, state.variables);
    g_autoptr(GPtrArray) new = toggle_differences(state.variables, before);
    GVariantBuilder changes;
    g_variant_builder_init(&changes, G_VARIANT_TYPE("a(aymay)"));
    for (guint i = 0; state.definitions && i < old->len; i++) {
        if (!g_hash_table_contains(state.variables, old->pdata[i]))
            g_variant_builder_add(&changes, "(^aym@ay)", old->pdata[i], nullptr);
    }
    for (guint i = 0; state.definitions && i < new->len; i++) {
        Tcl_Obj *value = g_hash_table_lookup(state.variables, new->pdata[i]);
        g_variant_builder_add(&changes, "(^aym@ay)", new->pdata[i],
                              g_variant_new_bytestring(Tcl_GetString(value)));
    }
    return g_variant_ref_sink(g_variant_builder_end(&changes));
}

void tcl_state_refresh(Tcl_Interp *interp)
{
    g_variant_unref(update_variables(interp));
}

guint64 tcl_state_digest(void)
{
    return state.of_variables ^ state.of_definitions;
}

void tcl_state_watch(Tcl_Interp *interp)
{
    if (!state.variables)
        tcl_state_refresh(interp);
    state.definitions = g_ptr_array_new_with_free_func(g_free);
    state.is_spoilt = false;
}

GVariant *tcl_state_take_changes(Tcl_Interp *interp)
{
    g_autofree char *shape = g_steal_pointer(&state.shape);
    g_autoptr(GVariant) variables = update_variables(interp);
    g_autoptr(GPtrArray) definitions = g_steal_pointer(&state.definitions);
    if (state.is_spoilt || !shape || g_strcmp0(shape, state.shape) != 0)
        return nullptr;
    return g_variant_ref_sink(g_variant_new(
        "(@a(aymay)@aayt)", variables,
        g_variant_new_bytestring_array((const char *const *)definitions->pdata, definitions->len),
        state.of_variables));
}

static void apply_to_variable(Tcl_Interp *interp, const char *key, GVariant *value)
{
    const char *mark = strchrnul(key, BEFORE_INDEX), *index = *mark ? mark + 1 : nullptr;
    g_autofree char *name = g_strndup(key + 1, (gsize)(mark - key - 1));
    if (!value) {
        Tcl_UnsetVar2(interp, name, index, TCL_GLOBAL_ONLY);
    } else if (*key == KEY_ARRAY) {
        Tcl_Obj *words[] = {Tcl_NewStringObj("::tcl::array::set", -1), Tcl_NewStringObj(name, -1),
                            Tcl_NewObj()};
        Tcl_EvalObjEx(interp, Tcl_NewListObj(G_N_ELEMENTS(words), words), TCL_EVAL_GLOBAL);
    } else {
        Tcl_SetVar2(interp, name, index, g_variant_get_bytestring(value), TCL_GLOBAL_ONLY);
    }
}

void tcl_state_apply(Tcl_Interp *interp, GVariant *changes)
{
    g_autoptr(GVariantIter) variables = nullptr;
    g_autofree const char **definitions = nullptr;
    g_variant_get(changes, "(a(aymay)^a&ayt)", &variables, &definitions, &state.of_variables);
    g_clear_pointer(&state.variables, g_hash_table_unref);
    const char *key;
    for (GVariant *next; g_variant_iter_next(variables, "(^&aym@ay)", &key, &next);) {
        g_autoptr(GVariant) value = next;
        apply_to_variable(interp, key, value);
    }
    for (const char **script = definitions; *script; script++)
        Tcl_EvalEx(interp, *script, -1, TCL_EVAL_GLOBAL);
    Tcl_ResetResult(interp);
}

// Hooks ask which file a proc comes from, so its definition is repeated under that name.
static char *script_for(const Call *call)
{
    static const char repeat[] = "{file space command} {set outer [info script]; info script $file;"
                                 " catch {namespace eval $space $command}; info script $outer}";
    Tcl_Interp *interp = call->interp;
    Tcl_EvalEx(interp, "::tcl::info::script", -1, 0);
    Tcl_Obj *words[] = {Tcl_NewStringObj("apply", -1), Tcl_NewStringObj(repeat, -1),
                        Tcl_GetObjResult(interp),
                        Tcl_NewStringObj(Tcl_GetCurrentNamespace(interp)->fullName, -1),
                        Tcl_NewListObj(call->count, call->words)};
    Tcl_Obj *list = Tcl_NewListObj(G_N_ELEMENTS(words), words);
    char *script = g_strdup(Tcl_GetString(list));
    Tcl_DecrRefCount(list);
    Tcl_ResetResult(interp);
    return script;
}

static int on_definition(const Call *call)
{
    int code = call_original(call);
    for (int i = 0; code == TCL_OK && i < call->count; i++)
        state.of_definitions = digest_text(state.of_definitions, call_word(call, i));
    if (code == TCL_OK && state.definitions)
        g_ptr_array_add(state.definitions, script_for(call));
    return code;
}

static int on_other_change(const Call *call)
{
    state.is_spoilt = true;
    return call_original(call);
}

void tcl_state_hook_builtins(Tcl_Interp *interp)
{
    static const char *const others[] = {"trace",         "interp",       "load",
                                         "log_file",      "log_user",     "match_max",
                                         "expect_before", "expect_after", "expect_background"};
    hook_add(interp, "proc", on_definition, nullptr);
    hook_add(interp, "rename", on_definition, nullptr);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        hook_add(interp, others[i], on_other_change, nullptr);
}
