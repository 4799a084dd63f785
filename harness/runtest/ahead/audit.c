#include "runtest/ahead/audit.h"

#include "exec/interrupt.h"
#include "replay/facts.h"
#include "runtest/request.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int SHOWN_BYTES = 200;

// It holds the path of the run's .sum file, once a record has differed.
static char *note_path(void)
{
    return g_build_filename(request.scratch, "audit", nullptr);
}

static void report(Tcl_Interp *interp, const char *what, const char *difference)
{
    g_autofree char *lines = g_strchomp(g_strdup(difference));
    complain("audit: a record differs from the real run of: %s\n%s", what, lines);
    g_autofree char *note = note_path();
    g_autofree char *sum =
        g_strdup_printf("%s/%s.sum", tcl_global(interp, "outdir"), tcl_global(interp, "tool"));
    g_autoptr(GError) error = nullptr;
    if (!g_file_set_contents(note, sum, -1, &error))
        Tcl_Exit(complain("%s", error->message));
}

static void append_line_at(GString *lines, const char *label, GBytes *text, gsize start)
{
    const char *line = process_text(text) + start;
    gsize rest = g_bytes_get_size(text) - start;
    const char *end = memchr(line, '\n', rest);
    g_string_append_printf(lines, "  %s: %.*s\n", label,
                           (int)MIN(end ? (gsize)(end - line) : rest, SHOWN_BYTES), line);
}

// Shows the first line in which they differ.
static void append_difference(GString *lines, GBytes *ahead, GBytes *real)
{
    const char *left = process_text(ahead), *right = process_text(real);
    gsize start = 0, size = MIN(g_bytes_get_size(ahead), g_bytes_get_size(real));
    for (gsize i = 0; i < size && left[i] == right[i]; i++) {
        if (left[i] == '\n')
            start = i + 1;
    }
    append_line_at(lines, "ahead", ahead, start);
    append_line_at(lines, "real", real, start);
}

void audit_command(const CommandCall *command, const Record *record, const ProcessResult *actual)
{
    g_autoptr(GString) lines = g_string_new(nullptr);
    if (record->result.end != actual->end || record->result.code != actual->code) {
        g_autofree char *ahead = process_describe(&record->result),
                        *real = process_describe(actual);
        g_string_append_printf(lines, "  ahead: it %s\n  real: it %s\n", ahead, real);
    }
    g_autoptr(GBytes) text = command->render(command, &record->result);
    if (!g_bytes_equal(text, actual->output))
        append_difference(lines, text, actual->output);
    g_autofree char *files = facts_find_unmet(record->facts);
    g_string_append(lines, files ? files : "");
    if (lines->len > 0)
        report(command->call->interp, command->line, lines->str);
}

void audit_comparison(Tcl_Interp *interp, const char *path, bool is_same)
{
    if (!is_same)
        report(interp, path, "  the comparison has another verdict");
}

// The first line has the time.
static GStrv read_results(const char *path)
{
    g_autofree char *text = nullptr;
    const char *rest =
        g_file_get_contents(path, &text, nullptr, nullptr) ? strchr(text, '\n') : nullptr;
    return rest ? g_strsplit(rest, "\n", -1) : nullptr;
}

// Runs the suite as it would run without --audit, unheard, with its .sum file in FOLDER.
static void run_ordinarily(char *folder, int (*run_pass)(void))
{
    fflush(nullptr);
    const int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0),
              errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (output < 0 || errors < 0)
        return;
    spawn_silence(STDOUT_FILENO);
    spawn_silence(STDERR_FILENO);
    const Request asked = request;
    request.audit = request.statistics = false;
    request.report = (ReportOptions){};
    request.tally = nullptr;
    request.to_debug = nullptr;
    request.keeps = false;
    request.is_trial = true;
    request.arguments = g_ptr_array_copy(asked.arguments, nullptr, nullptr);
    g_ptr_array_add(request.arguments, (char *)"--outdir");
    g_ptr_array_add(request.arguments, folder);
    run_pass();
    g_ptr_array_unref(request.arguments);
    request = asked;
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    close(output);
    close(errors);
}

int audit_conclude(int status, int (*run_pass)(void))
{
    g_autofree char *note = note_path(), *sum = nullptr;
    if (interrupt_signal())
        return status;
    if (!g_file_get_contents(note, &sum, nullptr, nullptr)) {
        puts("audit: no record differs from the real run");
        return status;
    }
    puts("audit: running again with the records, to see whether they change a result");
    g_autofree char *folder = g_build_filename(request.scratch, "ordinary", nullptr);
    g_autofree char *name = g_path_get_basename(sum),
                    *other = g_build_filename(folder, name, nullptr);
    g_auto(GStrv) real = read_results(sum);
    mkdir(folder, 0700);
    run_ordinarily(folder, run_pass);
    g_auto(GStrv) ahead = read_results(other);
    if (!real || !ahead)
        return complain("audit: cannot read %s", real ? other : sum);
    guint i = 0;
    while (real[i] && g_strcmp0(real[i], ahead[i]) == 0)
        i++;
    if (!real[i] && !ahead[i]) {
        puts("audit: the results are the same");
        return status;
    }
    complain(
        "audit: running ahead changes the results, first at line %u of %s\n  ahead: %s\n  real: %s",
        i + 1, name, ahead[i] ? ahead[i] : "", real[i] ? real[i] : "");
    return MAX(status, STATUS_UNEXPECTED);
}
