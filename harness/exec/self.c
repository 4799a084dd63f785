#include "exec/self.h"

#include <glib.h>

char *self_find(const char *name, const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/");
    g_autofree char *beside = g_build_filename(folder, name, nullptr);
    return g_strdup(g_file_test(beside, G_FILE_TEST_EXISTS) ? beside : installed);
}
