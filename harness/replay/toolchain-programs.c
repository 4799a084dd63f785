#include "replay/toolchain-programs.h"

#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

// Each of binutils' programs has the first in its --version; GCC's drivers read the second.
static const char *const marks[] = {"This program has absolutely no warranty", "COLLECT_GCC"};

static bool has_mark(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, nullptr);
    const char *bytes = file ? g_mapped_file_get_contents(file) : nullptr;
    for (gsize i = 0; bytes && i < G_N_ELEMENTS(marks); i++) {
        if (memmem(bytes, g_mapped_file_get_length(file), marks[i], strlen(marks[i])))
            return true;
    }
    return false;
}

bool process_is_of_toolchain(pid_t process)
{
    static GHashTable *answers;
    char link[32], key[64];
    g_snprintf(link, sizeof link, "/proc/%d/exe", process);
    struct stat status;
    if (stat(link, &status) != 0)
        return false;
    g_snprintf(key, sizeof key, "%jx %jx %lx", (uintmax_t)status.st_ino,
               (uintmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    if (!answers)
        answers = g_hash_table_new(g_str_hash, g_str_equal);
    gpointer answer;
    if (!g_hash_table_lookup_extended(answers, key, nullptr, &answer))
        g_hash_table_insert(answers, g_strdup(key), answer = GINT_TO_POINTER(has_mark(link)));
    return answer != nullptr;
}
