#include "driver/reproduce.h"

#include "exec/shell.h"

static const char *find_suspect(const GPtrArray *verdicts)
{
    const char *suspect = nullptr;
    for (guint i = 0; i < verdicts->len; i++) {
        const Verdict *verdict = verdicts->pdata[i];
        suspect = verdict->suspect ? verdict->suspect : suspect;
        if (verdict->suspect && outcome_is_unexpected(verdict->outcome))
            break;
    }
    return suspect;
}

void reproduce_write(const char *kept, const Choice *choice, const GPtrArray *verdicts,
                     const char *wrapper)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *self = g_file_read_link("/proc/self/exe", nullptr);
    GString *script = kept_script_new(
        "Runs the test again. Exits 0 if it passes, 1 if not, and 125 if it cannot run.", here);
    // The run leaves the record for --failed alone.
    g_string_append(script, "state=$(mktemp -d) || exit 125\n"
                            "trap 'rm -rf \"$state\"' EXIT\n"
                            "XDG_STATE_HOME=$state ");
    shell_append_word(script, self ? self : PACKAGE);
    g_string_append_printf(script, " run --no-keep%s", toolchain_options(choice->toolchain));
    if (wrapper)
        shell_append_word(g_string_append(script, " --wrap "), wrapper);
    shell_append_word(g_string_append(script, " \"$@\" -- "), choice->file->path);
    g_string_append(script, "\ncase $? in 0) exit 0 ;; 1) exit 1 ;; *) exit 125 ;; esac\n");
    kept_script_save(script, kept, KEPT_REPRODUCE);
    const char *suspect = find_suspect(verdicts);
    if (suspect)
        kept_write_gdb(kept, suspect);
}
