#include "runtest/select/rehearsal.h"

#include "runtest/dejagnu.h"
#include "runtest/notes.h"
#include "runtest/real-files.h"
#include "runtest/request.h"
#include "runtest/select/index.h"
#include "runtest/select/selection.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Role role;
    Census *census;
    GPtrArray *placeholders; // empty files that stand for outputs
    guint earlier_writes;    // by Tcl before the current test, or 0 outside a test
} Rehearsal;

static void note_name(Role *role, const char *name)
{
    census_note_name(((Rehearsal *)role)->census, name);
}

static void note_header(Role *role, const char *text)
{
    census_note_header(((Rehearsal *)role)->census, text);
}

static bool need(Rehearsal *rehearsal, const char *name)
{
    return census_note_input(rehearsal->census, name);
}

// Whether PATH is a test's source, which the .exp file may also have generated for it. A probe
// writes its own just before it runs.
static bool is_source(const Rehearsal *rehearsal, const char *path)
{
    if (inputs_was_written(path, rehearsal->earlier_writes))
        return true;
    // gas's suite runs in a folder of that name, and finds the tools from there.
    g_autofree char *plain =
        strstr(path, "/testsuite/") ? g_canonicalize_filename(path, nullptr) : nullptr;
    if (!plain || !strstr(plain, "/testsuite/"))
        return false;
    bool is_file = g_file_test(path, G_FILE_TEST_IS_REGULAR) || (*path != '-' && strchr(path, '$'));
    if (!is_file && *path != '-')
        inputs_note_path(path);
    return is_file;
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
        found |= need(rehearsal, slash ? slash + 1 : *part) || is_source(rehearsal, *part);
    }
    return found;
}

static void make_output(Rehearsal *rehearsal, const char *path)
{
    if (g_str_has_prefix(path, "/dev/"))
        return;
    g_autofree char *name = g_path_get_basename(path);
    census_note_output(rehearsal->census, name);
    inputs_ignore(path);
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
    if (command->output_path)
        inputs_ignore(command->output_path);
    if (!command->invocation || !pretend_invocation((Rehearsal *)role, command->invocation)) {
        inputs_note_command(command->line);
        return call_original(command->call);
    }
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
    Rehearsal *rehearsal = (Rehearsal *)role;
    Census *census = rehearsal->census;
    for (int i = 0; request.pass == PASS_REHEARSE && i < tests->count; i++) {
        g_autofree char *text = test_call_text(tests, i);
        census_begin_test(census, text, tests->table != nullptr);
        // A test that expects an error compares no file, and is still known by its .d file.
        g_autofree char *file = test_call_dump_file(tests);
        if (!tests->table)
            note_name(role, file);
        rehearsal->earlier_writes = inputs_count_writes();
        test_call_run_one(tests, i);
        rehearsal->earlier_writes = 0;
    }
    if (request.pass == PASS_REHEARSE)
        census_begin_test(census, nullptr, false);
    else
        dejagnu_skip_result(tests->call->interp);
    return call_ignore(tests->call);
}

// Errors in a file that is left out are not this run's.
static void go_through(Rehearsal *rehearsal, const Call *call)
{
    static const char script[] =
        "apply {{} {list [list set ::exit_status $::exit_status] {*}[lmap name"
        " [info vars ::dejagnu::error::list] {list set $name [set $name]}]}}";
    Tcl_Interp *interp = call->interp;
    if (Tcl_EvalEx(interp, script, -1, 0) != TCL_OK)
        Tcl_ResetResult(interp);
    Tcl_Obj *restorations = Tcl_GetObjResult(interp), **commands;
    Tcl_IncrRefCount(restorations);
    Role *before = role_assume(&rehearsal->role);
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
}

static int run_file(Role *role, const Call *call, guint file, bool)
{
    Rehearsal *rehearsal = (Rehearsal *)role;
    // Nothing reads what the files after the last selected one would leave.
    if (request.pass != PASS_REHEARSE &&
        file > g_ascii_strtoull(notes_find(NOTE_LAST_FILE), nullptr, 10))
        return call_ignore(call);
    census_begin_file(rehearsal->census, file);
    if (!index_repeat(call->interp, rehearsal->census, selection_file(), file)) {
        go_through(rehearsal, call);
        index_add(call->interp, rehearsal->census);
    }
    return call_ignore(call);
}

Role *rehearsal_new(void)
{
    Rehearsal *rehearsal = g_new(Rehearsal, 1);
    *rehearsal = (Rehearsal){.role = {.run_file = run_file,
                                      .run_tests = run_tests,
                                      .run_command = run_command,
                                      .compare = compare,
                                      .note_name = note_name,
                                      .note_header = note_header,
                                      .write_file = real_write_file,
                                      .remove_file = real_remove_file,
                                      .is_empty_file = real_is_empty_file},
                             .census = census_new(),
                             .placeholders = g_ptr_array_new_with_free_func(g_free)};
    return &rehearsal->role;
}

void rehearsal_finish(Role *role)
{
    if (request.pass == PASS_REHEARSE)
        census_select(((Rehearsal *)role)->census);
    index_save();
}
