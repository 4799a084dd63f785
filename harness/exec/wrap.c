#include "exec/wrap.h"

#include "exec/shell.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// libtool's scripts are about 6 KiB.
constexpr size_t SCRIPT_LIMIT = 32 << 10;

static bool refuse(GError **error, const char *message, const char *detail)
{
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--wrap%s%s", message, detail);
    return false;
}

bool wrap_check(char **wrapper, GError **error)
{
    g_auto(GStrv) words = nullptr;
    if (!g_shell_parse_argv(*wrapper, nullptr, &words, nullptr))
        return refuse(error, " needs a command, with each quote closed", "");
    // Only a shell can tell what these mean.
    if (strpbrk(words[0], "=$`") || *words[0] == '~')
        return true;
    g_autofree char *found = g_find_program_in_path(words[0]);
    if (!found)
        return refuse(error, ": there is no program ", words[0]);
    if (!strchr(words[0], '/') || *words[0] == '/')
        return true;
    g_autofree char *here = g_get_current_dir();
    GString *line = g_string_new(nullptr);
    shell_append_word(line, here);
    g_string_append_printf(line, "/%s", g_strchug(*wrapper));
    g_free(*wrapper);
    *wrapper = g_string_free(line, false);
    return true;
}

// Returns the text of the file PATH if it is a script.
static char *read_script(const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return nullptr;
    g_autofree char *text = g_malloc0(SCRIPT_LIMIT + 1);
    size_t size = fread(text, 1, SCRIPT_LIMIT, file);
    fclose(file);
    return size > 2 && g_str_has_prefix(text, "#!") ? g_steal_pointer(&text) : nullptr;
}

// Returns the program that the libtool script PATH starts, or nullptr if it is no such script.
// Sets LIBRARIES to the folders that the script adds to LD_LIBRARY_PATH, or to nullptr.
static char *find_behind_libtool(const char *path, char **libraries)
{
    static const char assignment[] = "LD_LIBRARY_PATH=\"";
    *libraries = nullptr;
    g_autofree char *real = realpath(path, nullptr);
    g_autofree char *script = real ? read_script(real) : nullptr;
    if (!script || !strstr(script, "libtool"))
        return nullptr;
    g_autofree char *folder = g_path_get_dirname(real), *name = g_path_get_basename(real);
    g_autofree char *program =
        g_strconcat(folder, "/.libs/", strstr(script, "program=lt-") ? "lt-" : "", name, nullptr);
    // The script links its lt- program on first use, and again after each build.
    const char *argv[] = {real, "--version", nullptr};
    g_auto(ProcessResult) ignored =
        process_run((char *const *)argv, &(ProcessOptions){.timeout = 300});
    if (!g_file_test(program, G_FILE_TEST_IS_EXECUTABLE))
        return nullptr;
    const char *value = strstr(script, assignment);
    if (value) {
        value += strlen(assignment);
        size_t length = strcspn(value, "$\"\n");
        const char *inherited = g_getenv("LD_LIBRARY_PATH");
        g_autofree char *own = g_strndup(value, length - (length > 0 && value[length - 1] == ':'));
        *libraries = g_strjoin(":", own, inherited && *inherited ? inherited : nullptr, nullptr);
    }
    return g_steal_pointer(&program);
}

char *wrap_program(const char *wrapper, const char *program)
{
    g_autofree char *libraries = nullptr;
    g_autofree char *behind = find_behind_libtool(program, &libraries);
    GString *line = g_string_new(nullptr);
    if (libraries) {
        shell_append_word(g_string_append(line, "LD_LIBRARY_PATH="), libraries);
        g_string_append_c(line, ' ');
    }
    g_string_append_printf(line, "%s ", wrapper);
    shell_append_word(line, behind ? behind : program);
    return g_string_free(line, false);
}

char *wrap_find_linker(const char *word, const char *folder)
{
    if (!g_str_has_prefix(word, "-B") || !strchr(word, '/'))
        return nullptr;
    g_autofree char *place = g_canonicalize_filename(word + strlen("-B"), folder);
    g_autofree char *linker = g_build_filename(place, "ld", nullptr);
    return g_file_test(linker, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer(&linker) : nullptr;
}

// ARGUMENTS is shell text. With FOR_GDB, gdb's own shell reads it, so that its redirections apply
// to the program.
static void append_gdb(GString *script, const char *program, const char *arguments, bool for_gdb,
                       const char *folder)
{
    g_autofree char *path = strchr(program, '/') ? g_canonicalize_filename(program, folder)
                                                 : g_find_program_in_path(program);
    g_autofree char *libraries = nullptr;
    g_autofree char *behind = path ? find_behind_libtool(path, &libraries) : nullptr;
    g_autofree char *other_script = path && !behind ? read_script(path) : nullptr;
    if (behind) {
        shell_append_word(script, path);
        g_string_append(script, " --version >/dev/null\n");
    }
    g_string_append(script, "exec gdb -q");
    if (libraries) {
        g_autofree char *command =
            g_strconcat("set environment LD_LIBRARY_PATH ", libraries, nullptr);
        shell_append_word(g_string_append(script, " -ex "), command);
    }
    // gdb cannot load a script, but follows "env" into whatever that script ends by running.
    g_autoptr(GString) words = g_string_new(nullptr);
    if (other_script) {
        g_string_append(script, " -ex 'set breakpoint pending on'");
        shell_append_word(words, program);
    }
    g_string_append(words, arguments);
    if (for_gdb)
        shell_append_word(g_string_append(script, " -ex "),
                          g_string_prepend(words, "set args ")->str);
    shell_append_word(g_string_append(script, " --args "), behind         ? behind
                                                           : other_script ? "env"
                                                                          : program);
    g_string_append_printf(script, "%s%s\n", other_script && !for_gdb ? " " : "",
                           for_gdb ? "" : words->str);
}

// The compiler makes the linker's arguments, so it is given a linker that starts gdb.
static void append_gdb_as_linker(GString *script, char *const *argv, const char *linker,
                                 const char *folder)
{
    g_string_append(script, "mkdir -p under-gdb\ncat >under-gdb/ld <<\\END\n#!/bin/sh\n");
    append_gdb(script, linker, " \"$@\"", false, folder);
    g_string_append(script, "END\nchmod +x under-gdb/ld\nexec");
    for (guint i = 0; argv[i]; i++) {
        shell_append_word(g_string_append_c(script, ' '), argv[i]);
        g_string_append(script, i == 0 ? " -Bunder-gdb/" : "");
    }
    g_string_append_c(script, '\n');
}

static bool reads_a_file(const ShellCommand *command)
{
    for (guint i = 0; i < command->redirections->len; i++) {
        if (g_array_index(command->redirections, Redirection, i).fd == STDIN_FILENO)
            return true;
    }
    return false;
}

char *wrap_in_gdb(const char *line, const char *folder)
{
    g_autoptr(GString) script = g_string_new(nullptr);
    g_auto(ShellCommand) command = {};
    if (shell_parse(line, &command) && !reads_a_file(&command)) {
        g_autoptr(GString) arguments = g_string_new(nullptr);
        g_autofree char *linker = nullptr;
        for (char **word = command.argv + 1; *word; word++) {
            shell_append_word(g_string_append_c(arguments, ' '), *word);
            linker = linker ? linker : wrap_find_linker(*word, folder);
        }
        if (linker && !g_strv_contains((const char *const *)command.argv, "-c") &&
            !g_strv_contains((const char *const *)command.argv, "-S"))
            append_gdb_as_linker(script, command.argv, linker, folder);
        else
            append_gdb(script, command.argv[0], arguments->str, false, folder);
        return g_string_free(g_steal_pointer(&script), false);
    }
    // The program is the shortest start of the line that is a whole word.
    for (const char *end = line; (end = strchr(end + 1, ' '));) {
        g_autofree char *start = g_strndup(line, (gsize)(end - line));
        if (shell_parse(start, &command)) {
            append_gdb(script, command.argv[0], end, true, folder);
            return g_string_free(g_steal_pointer(&script), false);
        }
    }
    return nullptr;
}

static void do_nothing(int)
{
}

bool wrap_run_attached(const char *path, GError **error)
{
    // Unlike an ignored signal, a caught one is the child's own to deal with.
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = do_nothing, .sa_flags = SA_RESTART},
              &before);
    fflush(nullptr);
    const char *argv[] = {"/bin/sh", path, nullptr};
    bool started = g_spawn_sync(nullptr, (char **)argv, nullptr, G_SPAWN_CHILD_INHERITS_STDIN,
                                nullptr, nullptr, nullptr, nullptr, nullptr, error);
    sigaction(SIGINT, &before, nullptr);
    return started;
}
