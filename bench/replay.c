// The floor for "dotd run": replay JOBS FILE runs FILE's commands with posix_spawn and nothing
// else. A line is one test: words between spaces, and commands between semicolons.
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    WORD_LIMIT = 64
};

static bool run_command(char *command)
{
    char *words[WORD_LIMIT + 1] = {};
    for (int count = 0; command && count < WORD_LIMIT; count++)
        words[count] = strsep(&command, " ");
    pid_t pid = 0;
    int status = 1;
    return !command && words[0] &&
           posix_spawn(&pid, words[0], nullptr, nullptr, words, environ) == 0 &&
           waitpid(pid, &status, 0) == pid && status == 0;
}

static bool run_line(char *line)
{
    while (line) {
        if (!run_command(strsep(&line, ";")))
            return false;
    }
    return true;
}

static bool run_share(const char *path, long share, long share_count)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char line[4096];
    bool succeeded = freopen("/dev/null", "w", stdout) != nullptr;
    for (long number = 0; succeeded && fgets(line, sizeof line, file); number++) {
        *strchrnul(line, '\n') = '\0';
        succeeded = number % share_count != share || run_line(line);
    }
    fclose(file);
    return succeeded;
}

int main(int argc, char **argv)
{
    long jobs = argc == 3 ? strtol(argv[1], nullptr, 10) : 0;
    if (jobs < 1)
        return 2;
    bool succeeded = true;
    for (long share = 1; share < jobs; share++) {
        pid_t pid = fork();
        if (pid == 0)
            return !run_share(argv[2], share, jobs);
        succeeded = succeeded && pid > 0;
    }
    succeeded = run_share(argv[2], 0, jobs) && succeeded;
    for (int status = 0; wait(&status) > 0;)
        succeeded = succeeded && status == 0;
    return !succeeded;
}
