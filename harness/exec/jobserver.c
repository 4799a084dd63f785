#include "exec/jobserver.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

struct Jobserver {
    int fd;
    guint held;
    char tokens[1024]; // make wants the same bytes back
};

static bool is_pipe_end(int fd, int wrong_access, ino_t *inode)
{
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0 || !S_ISFIFO(status.st_mode))
        return false;
    *inode = status.st_ino;
    return (fcntl(fd, F_GETFL) & O_ACCMODE) != wrong_access;
}

static char *path_of(const char *name)
{
    if (g_str_has_prefix(name, "fifo:"))
        return g_strdup(name + strlen("fifo:"));
    char *end;
    int in = (int)strtol(name, &end, 10),
        out = *end == ',' ? (int)strtol(end + 1, nullptr, 10) : -1;
    ino_t in_inode, out_inode;
    if (!is_pipe_end(in, O_WRONLY, &in_inode) || !is_pipe_end(out, O_RDONLY, &out_inode) ||
        in_inode != out_inode)
        return nullptr;
    // Opened anew, so that it can be non-blocking for us alone.
    return g_strdup_printf("/proc/self/fd/%d", in);
}

Jobserver *jobserver_open(guint *jobs)
{
    const char *flags = g_getenv("MAKEFLAGS");
    g_auto(GStrv) words = g_strsplit(flags ? flags : "", " ", -1);
    g_autofree char *path = nullptr;
    *jobs = 0;
    // Variables follow the "--".
    for (char **word = words; *word && strcmp(*word, "--") != 0; word++) {
        if (g_str_has_prefix(*word, "-j")) {
            *jobs = (guint)strtoul(*word + 2, nullptr, 10);
        } else if (g_str_has_prefix(*word, "--jobserver-auth=") ||
                   g_str_has_prefix(*word, "--jobserver-fds=")) {
            g_free(path);
            path = path_of(strchr(*word, '=') + 1);
        }
    }
    int fd = path ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
    if (fd < 0)
        return nullptr;
    ino_t inode;
    Jobserver *jobserver = is_pipe_end(fd, O_RDONLY, &inode)
                               ? mmap(nullptr, sizeof *jobserver, PROT_READ | PROT_WRITE,
                                      MAP_SHARED | MAP_ANONYMOUS, -1, 0)
                               : MAP_FAILED;
    if (jobserver == MAP_FAILED) {
        close(fd);
        return nullptr;
    }
    jobserver->fd = fd;
    return jobserver;
}

guint jobserver_resize(Jobserver *jobserver, guint wanted)
{
    // Make has already counted one job for us.
    guint tokens = MIN(MAX(wanted, 1) - 1, (guint)sizeof jobserver->tokens);
    if (jobserver->held < tokens) {
        ssize_t taken =
            read(jobserver->fd, jobserver->tokens + jobserver->held, tokens - jobserver->held);
        jobserver->held += (guint)MAX(taken, 0);
    } else if (jobserver->held > tokens &&
               write(jobserver->fd, jobserver->tokens + tokens, jobserver->held - tokens) > 0) {
        jobserver->held = tokens;
    }
    return jobserver->held + 1;
}
