#include "replay/interpreter.h"

#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A program of another class cannot make a system call in a scout.
static char *read_elf_interpreter(int fd, const ElfW(Ehdr) * header)
{
    ElfW(Phdr) segment;
    char path[PATH_MAX] = "";
    for (guint i = 0; i < header->e_phnum && header->e_phentsize == sizeof segment; i++) {
        if (pread(fd, &segment, sizeof segment, (off_t)(header->e_phoff + i * sizeof segment)) !=
            sizeof segment)
            break;
        if (segment.p_type == PT_INTERP)
            return pread(fd, path, MIN(segment.p_filesz, sizeof path - 1),
                         (off_t)segment.p_offset) > 0
                       ? g_strdup(path)
                       : nullptr;
    }
    return nullptr;
}

char *interpreter_of(const char *path, bool *is_ordinary)
{
    // As much as the kernel reads of a script.
    union {
        char text[257];
        ElfW(Ehdr) header;
    } start = {};
    struct stat status;
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    *is_ordinary = fd >= 0 && fstat(fd, &status) == 0 && !(status.st_mode & (S_ISUID | S_ISGID)) &&
                   read(fd, start.text, sizeof start.text - 1) >= 0;
    char *interpreter = nullptr;
    if (g_str_has_prefix(start.text, "#!")) {
        const char *name = start.text + 2 + strspn(start.text + 2, " \t");
        interpreter = g_strndup(name, strcspn(name, " \t\n"));
    } else if (g_str_has_prefix(start.text, ELFMAG)) {
        interpreter = read_elf_interpreter(fd, &start.header);
    }
    if (fd >= 0)
        close(fd);
    return interpreter;
}
