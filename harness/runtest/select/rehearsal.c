#include "runtest/select/rehearsal.h"

#include "report/filter.h"
#include "runtest/dejagnu.h"
#include "runtest/notes.h"
#include "runtest/real-files.h"
#include "runtest/request.h"
#include "runtest/select/selection.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *file, *key; // interned
    bool in_shard, matches, failed;
    GPtrArray *needs; // of Test
} Test;

typedef struct {
    Role role;
    GPtrArray *tests;
    GHashTable *makers;      // a file's base name -> the last Test that wrote it
    GPtrArray *placeholders; // empty files that stand for outputs
} Rehearsal;

static void begin_test(Rehearsal *rehearsal)
{
    Test *test = g_new0(Test, 1);
    test->file = g_intern_string(selection_file_key());
    test->key = g_intern_string(selection_test_key());
    test->in_shard = selection_is_in_shard();
    test->failed = selection_failed_before("");
    test->needs = g_ptr_array_new();
    g_ptr_array_add(rehearsal->tests, test);
}

static Test *current_test(const Rehearsal *rehearsal)
{
    return rehearsal->tests->pdata[rehearsal->tests->len - 1];
}

static void note_name(Role *role, const char *name)
{
    const Rehearsal *rehearsal = (Rehearsal *)role;
    current_test(rehearsal)->matches |= filter_matches_tail(request.filters, name);
    current_test(rehearsal)->failed |= selection_failed_before(name);
}

static bool need(Rehearsal *rehearsal, const char *name)
{
    Test *maker = g_hash_table_lookup(rehearsal->makers, name);
    if (maker && maker != current_test(rehearsal))
        g_ptr_array_add(current_test(rehearsal)->needs, maker);
    return maker != nullptr;
}

// Returns whether WORD names a test's source or what a pretended command made.
static bool note_input(Rehearsal *rehearsal, const char *word)
{
    if (g_str_has_prefix(word, "-l")) {
        g_autofree char *shared = g_strconcat("lib", word + 2, ".so", nullptr);
        g_autofree char *archive = g_strconcat("lib", word + 2, ".a", nullptr);
        bool found = need(rehearsal, shared);
        return need(rehearsal, archive) || found || (word[2] == ':' && need(rehearsal, word + 3));
    }
    bool found = false;
    g_auto(GStrv) parts = g_strsplit_set(word, ",=@", -1);
    for (char **part = parts; *part; part++) {
        const char *slash = strrchr(*part, '/');
        found |= need(rehearsal, slash ? slash + 1 : *part) ||
                 (strstr(*part, "/testsuite/") && g_file_test(*part, G_FILE_TEST_IS_REGULAR));
    }
    return found;
}

static void make_output(Rehearsal *rehearsal, const char *path)
{
    if (g_str_has_prefix(path, "/dev/"))
        return;
    g_hash_table_insert(rehearsal->makers, g_path_get_basename(path), current_test(rehearsal));
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) {
        close(fd);
        g_ptr_array_add(rehearsal->placeholders, g_strdup(path));
    }
}

// Without -o, as for ar and objcopy, any word that could be an output is taken for one.
static bool is_output(char *const *argv, guint index)
{
    if (g_strv_contains((const char *const *)argv, "-o"))
        return strcmp(argv[index - 1], "-o") == 0;
    const char *word = argv[index];
    if (*word == '-' || *word == '/' || !strchr(word, '/') || strstr(word, "/testsuite/"))
        return false;
    return !argv[index + 1] ? index > 1 && argv[index - 1][0] != '-' : g_str_has_suffix(word, ".a");
}

// Returns false for a command that must really run, as one that asks what a tool supports.
static bool pretend(Rehearsal *rehearsal, char *const *argv, const GArray *redirections)
{
    bool pretends = note_input(rehearsal, argv[0]);
    for (guint i = 1; argv[i]; i++) {
        if (strcmp(argv[i - 1], "-o") != 0)
            pretends |= note_input(rehearsal, argv[i]);
    }
    for (guint i = 0; redirections && i < redirections->len; i++) {
        const Redirection *to = &g_array_index(redirections, Redirection, i);
        pretends |= to->path && to->fd == STDIN_FILENO && note_input(rehearsal, to->path);
    }
    for (guint i = 1; pretends && argv[i]; i++) {
        if (is_output(argv, i))
            make_output(rehearsal, argv[i]);
    }
    for (guint i = 0; pretends && redirections && i < redirections->len; i++) {
        const Redirection *to = &g_array_index(redirections, Redirection, i);
        if (to->path && to->fd != STDIN_FILENO) {
            make_output(rehearsal, to->path);
            // What an earlier run left there would pass for this command's messages.
            if ((to->open_flags & O_TRUNC) && truncate(to->path, 0) != 0)
                continue;
        }
    }
    return pretends;
}

static bool pretend_invocation(Rehearsal *rehearsal, const Invocation *invocation)
{
    g_auto(Invocation) direct = {};
    if (invocation_drop_shell(invocation, &direct))
        return pretend(rehearsal, direct.words.argv, direct.words.redirections);
    const char *line = invocation_shell_line(invocation);
    g_auto(GStrv) words = line ? g_strsplit(line, " ", -1) : nullptr;
    return pretend(rehearsal, words ? words : invocation->words.argv,
                   invocation->words.redirections);
}

static int run_command(Role *role, const CommandCall *command)
{
    if (!command->invocation || !pretend_invocation((Rehearsal *)role, command->invocation))
        return call_original(command->call);
    g_auto(ProcessResult) silence = {PROCESS_EXITED, 0, g_bytes_new("", 0), g_bytes_new("", 0)};
    return command->deliver(command, &silence);
}

static int compare(Role *role, DiffCall *diff)
{
    note_name(role, diff->path);
    return call_return(diff->call, Tcl_NewIntObj(0));
}

static int run_tests(Role *role, TestCall *tests)
{
    for (int i = 0; request.pass == PASS_REHEARSE && i < tests->count; i++) {
        g_autofree char *text = test_call_text(tests, i);
        selection_enter_test(text, tests->table != nullptr);
        begin_test((Rehearsal *)role);
        current_test((Rehearsal *)role)->matches |=
            notes_find_shared_file(span_of_string(text)) != nullptr;
        // A test that expects an error compares no file, and is still known by its .d file.
        g_autofree char *file = test_call_dump_file(tests);
        if (!tests->table)
            note_name(role, file);
        test_call_run_one(tests, i);
    }
    if (request.pass != PASS_REHEARSE)
        dejagnu_skip_result(tests->call->interp);
    selection_enter_test(nullptr, false);
    begin_test((Rehearsal *)role);
    return call_ignore(tests->call);
}

// Errors in a file that is left out are not this run's.
static int run_file(Role *role, const Call *call, guint, bool)
{
    static const char script[] =
        "apply {{} {list [list set ::exit_status $::exit_status] {*}[lmap name"
        " [info vars ::dejagnu::error::list] {list set $name [set $name]}]}}";
    Rehearsal *rehearsal = (Rehearsal *)role;
    Tcl_Interp *interp = call->interp;
    if (Tcl_EvalEx(interp, script, -1, 0) != TCL_OK)
        return TCL_ERROR;
    Tcl_Obj *restorations = Tcl_GetObjResult(interp), **commands;
    Tcl_IncrRefCount(restorations);
    Role *before = role_assume(role);
    begin_test(rehearsal);
    call_original(call);
    role_assume(before);
    for (guint i = 0; i < rehearsal->placeholders->len; i++)
        unlink(rehearsal->placeholders->pdata[i]);
    g_ptr_array_set_size(rehearsal->placeholders, 0);
    dejagnu_skip_result(interp);
    int count = 0;
    Tcl_ListObjGetElements(nullptr, restorations, &count, &commands);
    for (int i = 0; i < count; i++)
        Tcl_EvalObjEx(interp, commands[i], 0);
    Tcl_DecrRefCount(restorations);
    return call_ignore(call);
}

Role *rehearsal_new(void)
{
    Rehearsal *rehearsal = g_new(Rehearsal, 1);
    *rehearsal =
        (Rehearsal){.role = {.run_file = run_file,
                             .run_tests = run_tests,
                             .run_command = run_command,
                             .compare = compare,
                             .note_name = note_name,
                             .write_file = real_write_file,
                             .remove_file = real_remove_file,
                             .is_empty_file = real_is_empty_file},
                    .tests = g_ptr_array_new(),
                    .makers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                    .placeholders = g_ptr_array_new_with_free_func(g_free)};
    return &rehearsal->role;
}

static bool is_selected(const Test *test)
{
    return (!request.filters || test->matches) && (!request.failed || test->failed);
}

void rehearsal_finish(Role *role)
{
    const Rehearsal *rehearsal = (Rehearsal *)role;
    for (guint i = 0; i < rehearsal->tests->len; i++) {
        const Test *test = rehearsal->tests->pdata[i];
        if (is_selected(test))
            notes_add(NOTE_SHOWN, test->in_shard ? test->key : "");
    }
    // Backwards, since a test needs only earlier ones. A file's other code is many tests with one
    // key, so a later part may turn out to be wanted after it was passed.
    for (bool grew = true; grew;) {
        grew = false;
        for (guint i = rehearsal->tests->len; i-- > 0;) {
            const Test *test = rehearsal->tests->pdata[i];
            if (!notes_have(NOTE_SHOWN, test->key) && !notes_have(NOTE_NEEDED, test->key))
                continue;
            notes_add(NOTE_FILE, test->file);
            for (guint j = 0; j < test->needs->len; j++) {
                const Test *needed = test->needs->pdata[j];
                grew |= !notes_have(NOTE_NEEDED, needed->key);
                notes_add(NOTE_NEEDED, needed->key);
            }
        }
    }
}
