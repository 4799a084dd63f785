#include "cli/subcommand.h"
#include "match/text.h"
#include "repair/explain.h"
#include "repair/store.h"
#include "repair/update.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static GBytes *read_standard_input(GError **error)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    char block[1 << 16];
    while (!feof(stdin) && !ferror(stdin))
        span_append(text, (Span){block, fread(block, 1, sizeof block, stdin)});
    if (ferror(stdin)) {
        match_fail(error, "cannot read standard input: %s", g_strerror(errno));
        return nullptr;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

// Mapping spares the copy, which is a quarter of the time that a large match takes. Pipes and the
// files of /proc cannot be mapped, or seem empty.
static GBytes *map_or_read(const char *path, GError **error)
{
    bool regular = g_file_test(path, G_FILE_TEST_IS_REGULAR);
    g_autoptr(GMappedFile) file = regular ? g_mapped_file_new(path, false, nullptr) : nullptr;
    return file && g_mapped_file_get_length(file) ? g_mapped_file_get_bytes(file)
                                                  : text_read(path, error);
}

static Status regenerate(const Comparison *comparison, const UpdateOptions *options)
{
    g_autofree char *file = store_real_path(comparison->path);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *here = g_get_current_dir();
    const char *const machine_paths[] = {folder, here, nullptr};
    g_autoptr(Update) update = update_new(options);
    update_observe(update, comparison, comparison->path, nullptr, machine_paths);
    update_apply(update, stdout);
    bool complete = update_summarize(update, options->dry_run ? stderr : stdout);
    return complete && !options->dry_run ? STATUS_EXPECTED : STATUS_UNEXPECTED;
}

Status subcommand_match(int argc, char **argv)
{
    gboolean updating = false;
    UpdateOptions options = {};
    const GOptionEntry entries[] = {
        option_update(&updating),
        option_record(&options.record),
        option_dry_run(&options.dry_run),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("EXPECTED [OUTPUT]");
    g_option_context_set_summary(
        context, "Compares OUTPUT, or standard input, with the patterns in EXPECTED.\n"
                 "Exits 0 on a match, 1 on a mismatch and 2 on an error.");
    g_option_context_set_description(context,
                                     "Examples:\n"
                                     "  objdump -d a.out | dotd match plt.dd\n"
                                     "  dotd match --update plt.dd tmpdir/dump.out\n"
                                     "  dotd match --dry-run plt.dd tmpdir/dump.out | git apply\n");
    g_option_context_add_main_entries(context, entries, nullptr);
    if (!options_parse(context, &argc, &argv))
        return STATUS_TROUBLE;
    if (argc < 2 || argc > 3)
        return complain("name an expectation and at most one output; see 'dotd match --help'");

    g_autoptr(GError) error = nullptr;
    bool creating = options.record && !g_file_test(argv[1], G_FILE_TEST_EXISTS);
    updating = updating || options.record || options.dry_run;
    // An update needs a copy, to notice an edit made meanwhile.
    GBytes *(*load)(const char *, GError **) = updating ? text_read : map_or_read;
    g_autoptr(GBytes) text = creating ? nullptr : load(argv[1], &error);
    if (error)
        return complain("%s", error->message);
    bool piped = argc == 2 || strcmp(argv[2], "-") == 0;
    g_autoptr(GBytes) output = piped ? read_standard_input(&error) : load(argv[2], &error);
    if (error)
        return complain("%s", error->message);

    Comparison comparison = {COMPARISON_LINES, argv[1], .text = text, .output = output};
    MatchVerdict verdict = creating ? MATCH_NO : comparison_verdict(&comparison, &error);
    if (verdict == MATCH_ERROR)
        return complain("%s", error->message);
    if (verdict == MATCH_YES)
        return STATUS_EXPECTED;
    if (updating)
        return regenerate(&comparison, &options);
    g_autofree char *explanation = explain_mismatch(&comparison);
    fputs(explanation, stdout);
    return STATUS_UNEXPECTED;
}
