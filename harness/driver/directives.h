// What the header of a .d file asks for, on any target.
#pragma once

#include "driver/tool.h"

typedef struct {
    const char *text; // nullptr if the directive is absent
    guint line;
} Value;

typedef struct {
    Value file, flags;
    bool run_objcopy;
} Source;

typedef enum {
    RULE_NOSKIP,
    RULE_ANYSKIP,
    RULE_SKIP,
    RULE_TARGET,
    RULE_ALLTARGETS,
    RULE_NOTARGET,
    RULE_XFAIL,
    RULE_NOXFAIL,
    RULE_COUNT,
} RuleKind;

// One glob or [predicate] of a target list.
typedef struct {
    RuleKind kind;
    Value term;
} Rule;

// A file in tmpdir/ that is made before the test's own sources are assembled.
typedef struct {
    Tool maker; // as, ld or ar
    const char *path;
    GStrv inputs;
    Value flags;
} Prerequisite;

typedef struct {
    Tool tool;
    const char *file; // nullptr for the .d file itself
    Value flags;
} Dump;

// "LINKER [TARGET...]: REASON"
typedef struct {
    GStrv words;
    const char *reason;
    guint line;
    bool pins; // #pins-linker: and not #xfail-linker:
} LinkerNote;

typedef struct {
    guint count; // of the header's "#name: value" lines
    Value name, dump, map, section_subst;
    Value error, warning, error_output, warning_output;
    Value ld_after_inputfiles, objcopy_objects, objcopy_linked_file;
    Value prog, dumpprog, run_status, run_output;
    Value flags[TOOL_COUNT]; // but for those of "as"
    GArray *as_lines;        // of Value; never empty
    GArray *sources;         // of Source
    GArray *rules;           // of Rule
    GArray *prerequisites;   // of Prerequisite
    GArray *also_dumps;      // of Dump
    GArray *linker_notes;    // of LinkerNote

    // Where the strings live, and the prerequisites' paths so far.
    GStringChunk *strings;
    GString *messages[2];
    GHashTable *built;
} Directives;

// Reads the header of TEXT. Returns nullptr, with PATH and line in ERROR, if a directive is
// unknown, repeated or malformed.
Directives *directives_parse(const char *path, GBytes *text, GError **error);
void directives_free(Directives *test);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Directives, directives_free)

// Upstream treats an empty value as an absent one, but for "#ld:" and "#objcopy_linked_file:".
bool value_is_set(Value value);

// The directive that a rule of KIND comes from.
const char *rule_name(RuleKind kind);
