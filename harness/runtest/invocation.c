#include "runtest/invocation.h"

#include "exec/crash.h"
#include "replay/record.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

void invocation_clear(Invocation *invocation)
{
    shell_command_clear(&invocation->words);
}

void invocation_redirect(Invocation *invocation, int fd, const char *path, int open_flags)
{
    if (!invocation->words.redirections)
        invocation->words.redirections = shell_redirections_new();
    const Redirection redirection = {fd, g_strdup(path), open_flags, STDOUT_FILENO};
    g_array_append_val(invocation->words.redirections, redirection);
}

static guint count_redirections(const Invocation *invocation)
{
    return invocation->words.redirections ? invocation->words.redirections->len : 0;
}

static const Redirection *redirection_at(const Invocation *invocation, guint index)
{
    return &g_array_index(invocation->words.redirections, Redirection, index);
}

const char *invocation_shell_line(const Invocation *invocation)
{
    char *const *argv = invocation->words.argv;
    return g_strv_length(invocation->words.argv) == 3 && strcmp(argv[0], "sh") == 0 &&
                   strcmp(argv[1], "-c") == 0
               ? argv[2]
               : nullptr;
}

char *invocation_line(const Invocation *invocation)
{
    if (invocation_shell_line(invocation) && count_redirections(invocation) == 0)
        return g_strstrip(g_strdup(invocation_shell_line(invocation)));
    GString *line = g_string_new(nullptr);
    for (char *const *word = invocation->words.argv; *word; word++) {
        g_string_append(line, line->len > 0 ? " " : "");
        shell_append_word(line, *word);
    }
    for (guint i = 0; i < count_redirections(invocation); i++) {
        const Redirection *to = redirection_at(invocation, i);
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

bool invocation_drop_shell(const Invocation *invocation, Invocation *direct)
{
    direct->merge_errors = invocation->merge_errors;
    direct->is_tcls = invocation->is_tcls;
    direct->timeout = invocation->timeout;
    return invocation_shell_line(invocation) && count_redirections(invocation) == 0 &&
           shell_parse(invocation_shell_line(invocation), &direct->words);
}

ProcessOptions invocation_options(const Invocation *invocation)
{
    guint count = count_redirections(invocation);
    return (ProcessOptions){.timeout = invocation->timeout,
                            .merge_errors = invocation->merge_errors,
                            .errors_to_file = invocation->is_tcls,
                            .redirections = count > 0 ? redirection_at(invocation, 0) : nullptr,
                            .redirection_count = count};
}

GString *invocation_key(const Invocation *invocation, const char *line)
{
    GString *key = g_string_new(line);
    g_string_append_printf(key, "\n%d %d %d %g %" G_GINT64_MODIFIER "x",
                           invocation_shell_line(invocation) != nullptr, invocation->merge_errors,
                           invocation->needs_terminal, invocation->timeout, record_environment());
    return key;
}

// Through a shell, a short sleep is taken for a slow tool: only its files' times could show it.
bool invocation_is_pause(const Invocation *invocation)
{
    g_auto(Invocation) direct = {};
    const char *line = invocation_shell_line(invocation);
    bool is_in_shell = line && strstr(line, "sleep") && invocation_drop_shell(invocation, &direct);
    char *const *argv = (is_in_shell ? &direct : invocation)->words.argv;
    return (strcmp(argv[0], "sleep") == 0 || g_str_has_suffix(argv[0], "/bin/sleep")) && argv[1] &&
           (!is_in_shell || g_ascii_strtod(argv[1], nullptr) >= 1);
}

// Whether the shell's words for a crash may have gone to a file.
static bool hides_messages(const Invocation *invocation)
{
    const char *sign = invocation_shell_line(invocation);
    while ((sign = strchr(sign, '>')) && g_str_has_prefix(sign, ">&1"))
        sign++;
    return sign || count_redirections(invocation) > 0;
}

// A program may also exit with such a status, and then the shell says nothing.
ProcessResult invocation_decode(const Invocation *invocation, ProcessResult result)
{
    const ProcessResult told = shell_decode_status(result);
    if (told.end == result.end || !invocation_shell_line(invocation))
        return result;
    const char *words = sigdescr_np(told.code);
    bool is_named = words && (strstr(process_text(result.output), words) ||
                              strstr(process_text(result.errors), words));
    bool is_deadly = crash_is_fault(told.code) || told.code == SIGKILL;
    return is_named || (is_deadly && hides_messages(invocation)) ? told : result;
}
