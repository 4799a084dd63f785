#include "cli/subcommand.h"

#include "match/text.h"
#include "sweep/reach.h"
#include "sweep/sweep.h"

#include <stdlib.h>

constexpr int NO_TIMEOUT = G_MININT;
constexpr guint JOB_LIMIT = 1000;

// The options that are checked before they go into the request.
typedef struct {
    GStrv targets, suites, configure_flags;
    char *target_file, *shard;
    int jobs;
    double timeout;
    gboolean clean, list;
} Wishes;

static void wishes_clear(Wishes *wishes)
{
    g_strfreev(wishes->targets);
    g_strfreev(wishes->suites);
    g_strfreev(wishes->configure_flags);
    g_free(wishes->target_file);
    g_free(wishes->shard);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wishes, wishes_clear)

static void request_clear(SweepRequest *request)
{
    char *strings[] = {request->root,   request->work,    request->against,
                       request->bisect, request->timeout, request->old_sum};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_free(strings[i]);
    g_strfreev(request->configure_flags);
    g_strfreev(request->filters);
    target_list_clear(&request->targets);
    report_options_clear(&request->report);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SweepRequest, request_clear)

static bool parse(int *argc, char ***argv, SweepRequest *request, Wishes *wishes)
{
    const GOptionEntry entries[] = {
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &request->against,
         "Compare with the merge base of COMMIT (default: HEAD)", "COMMIT"},
        {"bisect", 0, 0, G_OPTION_ARG_FILENAME, &request->bisect,
         "Compare two commits, and find the first bad one for each regression", "GOOD..BAD"},
        {"target", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wishes->targets,
         "Only this triplet, or those in the list that match; repeatable", "GLOB"},
        {"targets", 0, 0, G_OPTION_ARG_FILENAME, &wishes->target_file,
         "Take the list of triplets from FILE", "FILE"},
        {"list", 0, 0, G_OPTION_ARG_NONE, &wishes->list, "Print the targets, and do nothing",
         nullptr},
        {"suite", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wishes->suites,
         "Only the tests of gas, binutils or ld; repeatable", "NAME"},
        option_filter(&request->filters),
        option_shard(&wishes->shard),
        option_update(&request->update),
        option_dry_run(&request->dry_run),
        {"configure-flags", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &wishes->configure_flags,
         "Give configure these options and variables; repeatable", "WORDS"},
        {"work", 0, 0, G_OPTION_ARG_FILENAME, &request->work,
         "Build in DIR (default: in the user's cache folder)", "DIR"},
        {"fresh", 0, 0, G_OPTION_ARG_NONE, &request->fresh, "Reuse no results", nullptr},
        {"clean", 0, 0, G_OPTION_ARG_NONE, &wishes->clean,
         "Empty the work folder, and do nothing else", nullptr},
        option_jobs(&wishes->jobs),
        option_timeout(&wishes->timeout),
        {"old-sum", 0, 0, G_OPTION_ARG_FILENAME, &request->old_sum,
         "Write the old side's results, as --sum writes the new side's", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[SOURCES]");
    g_option_context_set_summary(
        context, "Builds and tests a binutils checkout on many targets, with and without its\n"
                 "changes. Exits 1 if they make anything worse.");
    g_option_context_set_description(
        context,
        "Examples, in a checkout:\n"
        "  dotd sweep\n"
        "  dotd sweep --update\n"
        "  dotd sweep --against origin/master --target 'arm*' --target x86_64-w64-mingw32\n"
        "  dotd sweep --bisect v1..HEAD\n");
    g_option_context_add_main_entries(context, entries, nullptr);
    g_option_context_add_group(context, report_options_group(&request->report));
    return options_parse(context, argc, argv) && options_check_limits(wishes->jobs, 0);
}

static bool is_source_root(const char *folder)
{
    g_autofree char *script = g_build_filename(folder, "configure", nullptr);
    g_autofree char *library = g_build_filename(folder, "bfd", "configure", nullptr);
    return g_file_test(script, G_FILE_TEST_EXISTS) && g_file_test(library, G_FILE_TEST_EXISTS);
}

static char *find_root(const char *start, GError **error)
{
    char *folder = realpath(start, nullptr);
    while (folder && *folder && !is_source_root(folder))
        *strrchr(folder, '/') = '\0';
    if (folder && *folder)
        return folder;
    free(folder);
    match_fail(error, "'%s' is not in binutils' sources: no folder above it has bfd/configure",
               start);
    return nullptr;
}

static bool take_suites(char *const *names, guint *suites, GError **error)
{
    *suites = names ? 0 : (1U << SUITE_COUNT) - 1;
    for (; names && *names; names++) {
        guint suite = suite_of(*names);
        if (suite == SUITE_COUNT)
            return match_fail(error, "--suite takes gas, binutils or ld, not '%s'", *names);
        *suites |= 1U << suite;
    }
    return true;
}

static bool take_flags(char *const *lines, GStrv *flags, GError **error)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (; lines && *lines; lines++) {
        g_auto(GStrv) words = nullptr;
        if (!(*lines)[strspn(*lines, " \t\n")])
            continue;
        if (!g_shell_parse_argv(*lines, nullptr, &words, error)) {
            g_prefix_error(error, "--configure-flags: ");
            return false;
        }
        for (char **word = words; *word; word++) {
            if (g_str_has_prefix(*word, "--target=") || strcmp(*word, "--target") == 0)
                return match_fail(error,
                                  "--target is the sweep's own option, not one for configure");
        }
        g_strv_builder_addv(all, (const char **)words);
    }
    *flags = g_strv_builder_end(all);
    return true;
}

static const char *conflict_in(const SweepRequest *request, const Wishes *wishes)
{
    const ReportOptions *report = &request->report;
    if (!!request->against + !!request->bisect + !!report->baseline > 1)
        return "give only one of --against, --bisect and --baseline";
    if (request->update && request->bisect)
        return "--update works on the files, and --bisect on commits; give only one";
    if (request->update && wishes->shard)
        return "--update must see all the targets, and so cannot have --shard";
    if (request->dry_run && !request->update)
        return "--dry-run goes with --update";
    if (request->dry_run && (report->sum || report->log || report->junit || report->html))
        return "--dry-run prints a patch, and writes no report";
    if (request->old_sum && (report->baseline || g_strcmp0(request->old_sum, report->sum) == 0))
        return "--old-sum needs a file of its own, and there is no old side with --baseline";
    if (request->bisect && (!strstr(request->bisect, "..") || strstr(request->bisect, "...")))
        return "--bisect takes GOOD..BAD, such as v1..HEAD";
    if (wishes->timeout != NO_TIMEOUT && !(wishes->timeout >= 1 && wishes->timeout <= G_MAXINT &&
                                           wishes->timeout == (int)wishes->timeout))
        return "--timeout needs a whole number of seconds, at least 1";
    return nullptr;
}

static bool complete(SweepRequest *request, const Wishes *wishes, GError **error)
{
    const char *conflict = conflict_in(request, wishes);
    if (conflict)
        return match_fail(error, "%s", conflict);
    request->jobs = MIN((guint)wishes->jobs, JOB_LIMIT);
    if (wishes->timeout != NO_TIMEOUT)
        request->timeout = g_strdup_printf("%d", (int)wishes->timeout);
    return (!wishes->shard || shard_parse(wishes->shard, &request->shard, error)) &&
           take_suites(wishes->suites, &request->suites, error) &&
           take_flags(wishes->configure_flags, &request->configure_flags, error) &&
           target_list_choose(&request->targets, wishes->target_file, wishes->targets,
                              request->shard, error);
}

Status subcommand_sweep(int argc, char **argv)
{
    g_auto(SweepRequest) request = {};
    // The extra job fills the moments when a core waits for a process to start.
    g_auto(Wishes) wishes = {.jobs = (int)g_get_num_processors() + 1, .timeout = NO_TIMEOUT};
    if (!parse(&argc, &argv, &request, &wishes))
        return STATUS_TROUBLE;
    if (argc > 2)
        return complain("sweep takes one folder of sources; name targets with --target");
    g_autoptr(GError) error = nullptr;
    if (!complete(&request, &wishes, &error))
        return complain("%s", error->message);
    if (wishes.list) {
        for (char **name = request.targets.names; *name; name++)
            puts(*name);
        return STATUS_EXPECTED;
    }
    if (!(wishes.clean && request.work) &&
        !(request.root = find_root(argc > 1 ? argv[1] : ".", &error)))
        return complain("%s", error->message);
    if (!request.work)
        request.work = work_default(request.root);
    return wishes.clean ? sweep_clean(request.work) : sweep_run(&request);
}
