#include "report/kept.h"

#include "exec/shell.h"
#include "exec/wrap.h"
#include "report/filter.h"

#include <stdio.h>
#include <string.h>

GString *kept_script_new(const char *purpose, const char *folder)
{
    // Not the whole environment, which may hold secrets.
    static const char *const variables[] = {"PATH",
                                            "LANG",
                                            "LC_*",
                                            "LD_*",
                                            "DEJAGNU*",
                                            "EXPECT",
                                            "TCL_LIBRARY",
                                            "CC",
                                            "CXX",
                                            "C*FLAGS",
                                            "*_FOR_TARGET",
                                            "*SAN_OPTIONS",
                                            "MALLOC_*",
                                            "QEMU_*",
                                            "DOTD_TARGET_PATH",
                                            "DOTD_CACHE",
                                            "XDG_CONFIG_HOME",
                                            "SOURCE_DATE_EPOCH",
                                            nullptr};
    GString *script = g_string_new(nullptr);
    g_string_printf(script, "#!/bin/sh\n# %s\ncd ", purpose);
    shell_append_word(script, folder);
    g_string_append_printf(script, " || exit %d\n", KEPT_CANNOT_TELL);
    g_auto(GStrv) environment = g_get_environ();
    for (char **entry = environment; *entry; entry++) {
        g_autofree char *name = g_strndup(*entry, strcspn(*entry, "="));
        if (filter_matches((char *const *)variables, name) &&
            g_regex_match_simple("^\\w+=", *entry, G_REGEX_RAW, 0)) {
            shell_append_word(g_string_append(script, "export "), *entry);
            g_string_append_c(script, '\n');
        }
    }
    return script;
}

void kept_script_save(GString *script, const char *kept, const char *name)
{
    g_autofree char *path = g_build_filename(kept, name, nullptr);
    g_autoptr(GError) error = nullptr;
    if (!g_file_set_contents_full(
            path, script->str, (gssize)script->len,
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0777, &error))
        complain("warning: %s", error->message);
    g_string_free(script, true);
}

void kept_write_gdb(const char *kept, const char *line)
{
    g_autofree char *commands = wrap_in_gdb(line, kept);
    if (!commands)
        return;
    GString *script = kept_script_new("Starts the test's tool under gdb.", kept);
    g_string_append_printf(script, "export LC_ALL=C\n%s", commands);
    kept_script_save(script, kept, KEPT_GDB);
}

bool kept_can_debug(void)
{
    g_autofree char *gdb = g_find_program_in_path("gdb");
    if (!gdb)
        complain("--gdb: gdb is not on PATH: install Debian's gdb");
    return gdb != nullptr;
}

Status kept_debug(const char *kept, Status status)
{
    g_autofree char *script = kept ? g_build_filename(kept, KEPT_GDB, nullptr) : nullptr;
    if (!script || !g_file_test(script, G_FILE_TEST_EXISTS))
        return complain("--gdb: the test ran no tool");
    printf("\nStarting %s; \"run\" runs the tool.\n", script);
    g_autoptr(GError) error = nullptr;
    return wrap_run_attached(script, &error) ? status : complain("%s", error->message);
}
