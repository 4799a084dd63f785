#include "runtest/invocation.h"

#include "replay/record.h"
#include "runtest/ahead/lead.h"
#include "runtest/ahead/scout.h"
#include "runtest/results/evidence.h"
#include "runtest/select/rehearsal.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

void invocation_clear(Invocation *command)
{
    shell_command_clear(&command->words);
}

void invocation_redirect(Invocation *command, int fd, const char *path, int open_flags)
{
    if (!command->words.redirections)
        command->words.redirections = shell_redirections_new();
    const Redirection redirection = {fd, g_strdup(path), open_flags, STDOUT_FILENO};
    g_array_append_val(command->words.redirections, redirection);
}

static guint count_redirections(const Invocation *command)
{
    return command->words.redirections ? command->words.redirections->len : 0;
}

static const Redirection *redirection_at(const Invocation *command, guint index)
{
    return &g_array_index(command->words.redirections, Redirection, index);
}

// Returns the LINE of "sh -c LINE", or nullptr.
static const char *shell_line(const Invocation *command)
{
    char *const *argv = command->words.argv;
    return g_strv_length(command->words.argv) == 3 && strcmp(argv[0], "sh") == 0 &&
                   strcmp(argv[1], "-c") == 0
               ? argv[2]
               : nullptr;
}

bool invocation_needs_dejagnu(const Invocation *command)
{
    for (char *const *word = command->words.argv; *word; word++) {
        if (strstr(*word, "/dev/std") || strstr(*word, "/dev/fd/"))
            return true;
    }
    const char *line = shell_line(command);
    for (const char *sign = line; sign && (sign = strchr(sign, '&')); sign += strspn(sign, "&")) {
        if (sign[1] != '&' && (sign == line || !strchr("<>", sign[-1])))
            return true;
    }
    return false;
}

char *invocation_line(const Invocation *command)
{
    if (shell_line(command) && count_redirections(command) == 0)
        return g_strstrip(g_strdup(shell_line(command)));
    GString *line = g_string_new(nullptr);
    for (char *const *word = command->words.argv; *word; word++) {
        g_string_append(line, line->len > 0 ? " " : "");
        shell_append_word(line, *word);
    }
    for (guint i = 0; i < count_redirections(command); i++) {
        const Redirection *to = redirection_at(command, i);
        if (!to->path) {
            g_string_append_printf(line, " %d>&%d", to->fd, to->source_fd);
            continue;
        }
        bool reads = (to->open_flags & O_ACCMODE) == O_RDONLY;
        g_string_append_c(line, ' ');
        if (to->fd != (reads ? STDIN_FILENO : STDOUT_FILENO))
            g_string_append_printf(line, "%d", to->fd);
        g_string_append(line, reads ? "< " : to->open_flags & O_APPEND ? ">> " : "> ");
        shell_append_word(line, to->path);
    }
    return g_string_free(line, false);
}

// Fills DIRECT and returns true if COMMAND has a shell that it can do without.
static bool drop_shell(const Invocation *command, Invocation *direct)
{
    direct->merge_errors = command->merge_errors;
    direct->timeout = command->timeout;
    return shell_line(command) && count_redirections(command) == 0 &&
           shell_parse(shell_line(command), &direct->words);
}

bool invocation_pretend(const Invocation *command)
{
    if (!rehearsal_is_pretending())
        return false;
    g_auto(Invocation) direct = {};
    if (drop_shell(command, &direct))
        return rehearsal_pretend(direct.words.argv, direct.words.redirections);
    g_auto(GStrv) words = shell_line(command) ? g_strsplit(shell_line(command), " ", -1) : nullptr;
    return rehearsal_pretend(words ? words : command->words.argv, command->words.redirections);
}

static ProcessOptions options_of(const Invocation *command)
{
    guint count = count_redirections(command);
    return (ProcessOptions){.timeout = command->timeout,
                            .merge_errors = command->merge_errors,
                            .redirections = count > 0 ? redirection_at(command, 0) : nullptr,
                            .redirection_count = count};
}

// Describes all that the command is given, files apart.
static GString *key_of(const Invocation *command, const char *line)
{
    GString *key = g_string_new(line);
    g_string_append_printf(key, "\n%d %d %g %" G_GINT64_MODIFIER "x",
                           shell_line(command) != nullptr, command->merge_errors, command->timeout,
                           record_environment());
    return key;
}

static ProcessResult run_here(const Invocation *command)
{
    const ProcessOptions options = options_of(command);
    lead_set_busy(true);
    ProcessResult result = process_run(command->words.argv, &options);
    lead_set_busy(false);
    return result;
}

// A shell has its own words for a crash or a missing program, and tests read them.
static void rerun_with_shell(const Invocation *command, ProcessResult *result)
{
    g_auto(ProcessResult) again = run_here(command);
    const ProcessResult told = shell_decode_status(again);
    if (result->end == PROCESS_NOT_STARTED || again.end == PROCESS_SIGNALED ||
        (told.end == PROCESS_SIGNALED && told.code == result->code)) {
        ProcessResult first = *result;
        *result = again;
        again = first;
    }
}

ProcessResult invocation_run(const Invocation *command)
{
    if (invocation_pretend(command))
        return (ProcessResult){PROCESS_EXITED, 0, g_bytes_new("", 0), g_bytes_new("", 0)};
    g_auto(Invocation) direct = {};
    const Invocation *simplest = drop_shell(command, &direct) ? &direct : command;
    g_autofree char *line = invocation_line(command);
    g_autoptr(GString) key = key_of(command, line);
    if (scout_is_active()) {
        const ProcessOptions options = options_of(simplest);
        // A trapped call fails if a signal comes first, as one does when a pipeline's child ends.
        bool is_exact = !command->is_estimate && !(shell_line(simplest) && strchr(line, '|'));
        return scout_run(simplest->words.argv, &options, is_exact ? key : nullptr);
    }
    ProcessResult result;
    if (!lead_replay(key, &result))
        result = run_here(simplest);
    const ProcessResult as_told = shell_line(simplest) ? shell_decode_status(result) : result;
    evidence_note_command(line, &as_told);
    if (simplest != command &&
        (result.end == PROCESS_SIGNALED || result.end == PROCESS_NOT_STARTED))
        rerun_with_shell(command, &result);
    return result;
}
