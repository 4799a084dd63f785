// Linked into the mutated linker, which has two uses.
//
// With DOTD_MUTANT=N it is mutant N.
//
// With DOTD_MUTANT_MARKS=FILE, a file of one byte for each mutant, it links correctly. But first it
// tries the same link as each wanted mutant that the link reaches, and marks those that change its
// outcome. That costs a fork, where running a test again costs all of the test's tools.
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// As in linker.py.
enum {
    WANTED = 1,
    REACHED = 2,
    CHANGED = 4
};
enum {
    NO_MUTANT = -1,
    STATUS_BROKEN = 98
};

static int chosen = NO_MUTANT;
// Set only in the trial that finds what the link reaches.
static bool *reached;

int dotd_mutant_is(int number)
{
    if (reached)
        reached[number] = true;
    return number == chosen;
}

// A condition that has the forced value anyway does not reach the mutant.
int dotd_mutant_forces(int number, int forced, int value)
{
    return value != forced && dotd_mutant_is(number) ? forced : value;
}

static void limit(int resource, rlim_t most)
{
    struct rlimit limits;
    if (getrlimit(resource, &limits) != 0)
        err(STATUS_BROKEN, "getrlimit");
    if (most < limits.rlim_cur)
        limits.rlim_cur = most;
    if (setrlimit(resource, &limits) != 0)
        err(STATUS_BROKEN, "setrlimit");
}

static void become(int number)
{
    chosen = number;
    // Many mutants crash, and none is worth a core dump.
    prctl(PR_SET_DUMPABLE, 0);
    limit(RLIMIT_CPU, 3);
    limit(RLIMIT_FSIZE, 256 << 20);
    limit(RLIMIT_AS, 1 << 30);
}

static uint64_t digest_of(int fd, uint64_t digest)
{
    uint64_t words[4096];
    ssize_t size;
    for (off_t at = 0; (size = pread(fd, words, sizeof words, at)) > 0; at += size) {
        memset((char *)words + size, 0, -(size_t)size % sizeof *words);
        digest += (uint64_t)size;
        for (size_t i = 0; i * sizeof *words < (size_t)size; i++) {
            digest = (digest ^ words[i]) * 0x9e3779b97f4a7c15;
            digest ^= digest >> 29;
        }
    }
    return digest;
}

// The file that the argument at WORD tells ld to write, if any.
static const char *output_named(char **word)
{
    if (strcmp(*word, "-o") == 0 || strcmp(*word, "-Map") == 0)
        return word[1];
    return strncmp(*word, "-Map=", 5) == 0 ? *word + 5 : nullptr;
}

// Returns true in a child, which goes on to link. In the parent, OUTCOME gets a digest of the
// child's status, messages and files.
static bool fork_trial(char **argv, uint64_t *outcome)
{
    int messages = memfd_create("messages", 0);
    pid_t child = messages < 0 ? -1 : fork();
    if (child == 0) {
        if (dup2(messages, STDOUT_FILENO) < 0 || dup2(messages, STDERR_FILENO) < 0)
            err(STATUS_BROKEN, "dup2");
        return true;
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0)
        err(STATUS_BROKEN, "cannot try a mutant");
    *outcome = digest_of(messages, (uint64_t)status << 32);
    close(messages);
    for (char **word = argv; *word && status == 0; word++) {
        const char *path = output_named(word);
        int fd = path ? open(path, O_RDONLY) : -1;
        if (fd >= 0) {
            *outcome = digest_of(fd, *outcome);
            close(fd);
        }
    }
    return false;
}

static void try_mutants(char **argv, const char *path)
{
    struct stat about;
    int fd = open(path, O_RDWR);
    if (fd < 0 || fstat(fd, &about) != 0)
        err(STATUS_BROKEN, "%s", path);
    size_t count = (size_t)about.st_size;
    uint8_t *marks = mmap(nullptr, count, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    bool *here = mmap(nullptr, count, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (marks == MAP_FAILED || here == MAP_FAILED)
        err(STATUS_BROKEN, "mmap");
    close(fd);

    uint64_t correct, outcome;
    if (fork_trial(argv, &correct)) {
        reached = here;
        return;
    }
    for (size_t number = 0; number < count; number++) {
        if (!here[number] || (marks[number] & (WANTED | CHANGED)) != WANTED)
            continue;
        if (fork_trial(argv, &outcome)) {
            become((int)number);
            return;
        }
        marks[number] |= outcome == correct ? REACHED : REACHED | CHANGED;
    }
}

// glibc gives a constructor main's arguments.
[[gnu::constructor]] static void start(int, char **argv)
{
    const char *number = getenv("DOTD_MUTANT");
    const char *marks = getenv("DOTD_MUTANT_MARKS");
    // ld writes out some memory that it never set, so every mutant would seem to change such a
    // link. This has malloc fill its blocks with zeros.
    mallopt(M_PERTURB, 0xff);
    if (number)
        become((int)strtol(number, nullptr, 10));
    else if (marks)
        try_mutants(argv, marks);
}
