#include "exec/shell.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>

static bool is_plain(char c)
{
    return g_ascii_isalnum(c) || (guchar)c >= 0x80 || (c != '\0' && strchr("_-+=/.,:@%", c));
}

static bool ends_word(char c)
{
    return c == '\0' || c == ' ' || c == '\t' || c == '<' || c == '>';
}

// Returns the end of the word at TEXT, or nullptr if a shell would do more to it than unquote it.
static const char *skip_word(const char *text)
{
    char quote = '\0';
    for (; quote || !ends_word(*text); text++) {
        if (*text == '\0')
            return nullptr;
        if (*text == quote) {
            quote = '\0';
        } else if (quote == '\'') {
            continue;
        } else if (*text == '\\') {
            text++;
            if (*text == '\0' || *text == '\n')
                return nullptr;
        } else if (quote) {
            if (*text == '$' || *text == '`')
                return nullptr;
        } else if (*text == '\'' || *text == '"') {
            quote = *text;
        } else if (!is_plain(*text)) {
            return nullptr;
        }
    }
    return text;
}

static char *take_word(const char **text)
{
    const char *start = *text + strspn(*text, " \t");
    const char *end = skip_word(start);
    if (!end || end == start)
        return nullptr;
    *text = end;
    g_autofree char *word = g_strndup(start, (gsize)(end - start));
    return strpbrk(word, "'\"\\") ? g_shell_unquote(word, nullptr) : g_steal_pointer(&word);
}

static bool take_redirection(const char **text, GArray *redirections)
{
    const char *next = *text;
    int fd = g_ascii_isdigit(*next) ? *next++ - '0' : *next == '>';
    Redirection redirection = {.fd = fd, .open_flags = O_RDONLY};
    if (*next++ == '>') {
        if (next[0] == '&' && (next[1] == '1' || next[1] == '2') && ends_word(next[2])) {
            redirection.source_fd = next[1] - '0';
            g_array_append_val(redirections, redirection);
            *text = next + 2;
            return true;
        }
        bool append = *next == '>';
        next += append;
        redirection.open_flags = O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC);
    }
    redirection.path = take_word(&next);
    g_array_append_val(redirections, redirection);
    *text = next;
    return redirection.path != nullptr;
}

static void redirection_clear(gpointer redirection)
{
    g_free((char *)((Redirection *)redirection)->path);
}

GArray *shell_redirections_new(void)
{
    GArray *redirections = g_array_new(false, false, sizeof(Redirection));
    g_array_set_clear_func(redirections, redirection_clear);
    return redirections;
}

// Assignments, keywords and built-in commands mean something else to a shell than to execve.
static bool names_a_program(const char *word)
{
    static const char *const shell_words[] = {
        ".",     ":",      "alias",  "case", "cd",       "command", "echo",   "eval",
        "exec",  "exit",   "export", "for",  "if",       "kill",    "printf", "pwd",
        "read",  "return", "set",    "test", "readonly", "trap",    "type",   "ulimit",
        "umask", "unset",  "until",  "wait", "while",    nullptr};
    return word[strcspn(word, "=/")] != '=' && !g_strv_contains(shell_words, word);
}

bool shell_parse(const char *line, ShellCommand *command)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GArray) redirections = shell_redirections_new();
    while (*(line += strspn(line, " \t"))) {
        char after_fd = line[g_ascii_isdigit(*line) ? 1 : 0];
        if (after_fd == '<' || after_fd == '>') {
            if (!take_redirection(&line, redirections))
                return false;
        } else {
            g_autofree char *word = take_word(&line);
            if (!word)
                return false;
            g_strv_builder_add(words, word);
        }
    }
    g_auto(GStrv) argv = g_strv_builder_end(words);
    if (!argv[0] || !names_a_program(argv[0]))
        return false;
    *command = (ShellCommand){g_steal_pointer(&argv), g_steal_pointer(&redirections)};
    return true;
}

void shell_command_clear(ShellCommand *command)
{
    g_clear_pointer(&command->argv, g_strfreev);
    g_clear_pointer(&command->redirections, g_array_unref);
}

ProcessResult shell_decode_status(ProcessResult result)
{
    if (result.end == PROCESS_EXITED && result.code > 128 && result.code < 128 + NSIG) {
        result.end = PROCESS_SIGNALED;
        result.code -= 128;
    }
    return result;
}

ProcessResult shell_run(const char *line, const ProcessOptions *options)
{
    g_assert(options->redirection_count == 0);
    g_auto(ShellCommand) command = {};
    if (shell_parse(line, &command)) {
        ProcessOptions direct = *options;
        direct.redirections = (const Redirection *)command.redirections->data;
        direct.redirection_count = command.redirections->len;
        return process_run(command.argv, &direct);
    }
    const char *argv[] = {"/bin/sh", "-c", line, nullptr};
    ProcessResult result = process_run((char *const *)argv, options);
    return shell_decode_status(result);
}

void shell_append_word(GString *line, const char *word)
{
    const char *rest = word;
    while (is_plain(*rest))
        rest++;
    if (rest > word && *rest == '\0') {
        g_string_append(line, word);
    } else {
        g_autofree char *quoted = g_shell_quote(word);
        g_string_append(line, quoted);
    }
}
