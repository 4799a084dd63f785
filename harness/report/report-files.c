#include "report/report-files.h"

#include "report/formats.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *option;
    glong path_offset; // in ReportOptions
    void (*write)(FILE *out, const ResultSet *set);
    bool needs_notes;
    const char *help;
} formats[] = {
    {"sum", G_STRUCT_OFFSET(ReportOptions, sum), sum_write, false,
     "Write the results in DejaGnu's .sum format"},
    {"log", G_STRUCT_OFFSET(ReportOptions, log), log_write, true,
     "Write them with each failure's diff and commands"},
    {"junit", G_STRUCT_OFFSET(ReportOptions, junit), junit_write, true, "Write them as JUnit XML"},
    {"html", G_STRUCT_OFFSET(ReportOptions, html), html_write, true,
     "Write them as one self-contained web page"},
    {"write-known-failures", G_STRUCT_OFFSET(ReportOptions, failure_list), known_failures_write,
     false, "Write the unexpected ones as a list for --known-failures"},
};

#define FORMAT_COUNT G_N_ELEMENTS(formats)
#define FORMAT_PATH(options, i) G_STRUCT_MEMBER(char *, options, formats[i].path_offset)

struct ReportFiles {
    char *paths[FORMAT_COUNT];
    FILE *streams[FORMAT_COUNT];
};

GArray *report_options_entries(ReportOptions *options)
{
    GArray *entries = g_array_new(true, true, sizeof(GOptionEntry));
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        const GOptionEntry entry = {formats[i].option,
                                    0,
                                    G_OPTION_FLAG_IN_MAIN,
                                    G_OPTION_ARG_FILENAME,
                                    &FORMAT_PATH(options, i),
                                    formats[i].help,
                                    "FILE"};
        g_array_append_val(entries, entry);
    }
    const GOptionEntry others[] = {
        {"baseline", 0, G_OPTION_FLAG_IN_MAIN, G_OPTION_ARG_FILENAME, &options->baseline,
         "Fail only on what is worse than in this .sum file or folder", "PATH"},
        {"known-failures", 0, G_OPTION_FLAG_IN_MAIN, G_OPTION_ARG_FILENAME_ARRAY,
         &options->known_failures, "Do not fail on the results that FILE lists; repeatable",
         "FILE"},
        {"verbose", 'v', G_OPTION_FLAG_IN_MAIN, G_OPTION_ARG_NONE, &options->verbose,
         "Name every result, passes too", nullptr},
    };
    return g_array_append_vals(entries, others, G_N_ELEMENTS(others));
}

GOptionGroup *report_options_group(ReportOptions *options)
{
    GOptionGroup *group =
        g_option_group_new("report", "Reports:", "Show the options for reports", nullptr, nullptr);
    g_autoptr(GArray) entries = report_options_entries(options);
    g_option_group_add_entries(group, &g_array_index(entries, GOptionEntry, 0));
    return group;
}

void report_options_clear(ReportOptions *options)
{
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        g_clear_pointer(&FORMAT_PATH(options, i), g_free);
    g_clear_pointer(&options->baseline, g_free);
    g_clear_pointer(&options->known_failures, g_strfreev);
}

static bool cannot_write(const char *path, GError **error)
{
    g_set_error(error, G_FILE_ERROR, (gint)g_file_error_from_errno(errno), "cannot write %s: %s",
                path, g_strerror(errno));
    return false;
}

// Whether PATH is a regular file that is one of the COUNT in OTHERS, where some may be nullptr.
static bool is_among(const char *path, char *const *others, size_t count)
{
    struct stat file, other;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (others[i] && stat(others[i], &other) == 0 && other.st_dev == file.st_dev &&
            other.st_ino == file.st_ino)
            return true;
    }
    return false;
}

static bool was_read_from(const ResultSet *set, const char *path)
{
    return set && is_among(path, (char *const *)set->files->pdata, set->files->len);
}

bool report_files_prepare(const ReportOptions *options, ResultSet *set, GError **error)
{
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (FORMAT_PATH(options, i) && formats[i].needs_notes)
            return result_set_keep_notes(set, error);
    }
    return true;
}

ReportFiles *report_files_open(const ReportOptions *options, const ResultSet *set,
                               const ResultSet *baseline, GError **error)
{
    g_autoptr(ReportFiles) files = g_new0(ReportFiles, 1);
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        const char *path = FORMAT_PATH(options, i);
        if (!path)
            continue;
        GStrv lists = options->known_failures;
        bool is_input = was_read_from(set, path) || was_read_from(baseline, path) ||
                        (lists && is_among(path, lists, g_strv_length(lists)));
        if (is_input || is_among(path, files->paths, i)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                        "--%s %s would overwrite %s; name another file", formats[i].option, path,
                        is_input ? "results that this command reads" : "another report");
            return nullptr;
        }
        files->paths[i] = g_strdup(path);
        if (!(files->streams[i] = fopen(path, "we"))) {
            cannot_write(path, error);
            return nullptr;
        }
    }
    return g_steal_pointer(&files);
}

bool report_files_write(ReportFiles *files, const ResultSet *set, GError **error)
{
    bool written = true;
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        FILE *stream = g_steal_pointer(&files->streams[i]);
        if (!stream)
            continue;
        formats[i].write(stream, set);
        bool damaged = ferror(stream);
        if (fclose(stream) != 0 || damaged) {
            written = cannot_write(files->paths[i], written ? error : nullptr);
            // Cut short between two targets, a .sum file would look complete.
            if (truncate(files->paths[i], 0) != 0)
                g_debug("%s is not a file that can be emptied", files->paths[i]);
        }
    }
    return written && result_set_check_notes(set, error);
}

void report_files_free(ReportFiles *files)
{
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (files->streams[i])
            fclose(files->streams[i]);
        g_free(files->paths[i]);
    }
    g_free(files);
}
