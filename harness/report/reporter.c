#include "report/reporter.h"

#include "report/changes.h"
#include "report/console.h"
#include "report/sum-read.h"

struct Reporter {
    char *tool;
    Shard shard;
    GStrv folders; // as in RunScope
    FILE *stream;
    bool verbose, partial;
    Console *console;
    ReportFiles *files;
    ResultSet *results;
    ResultSet *baseline;   // or nullptr
    KnownFailures *listed; // or nullptr
    Suite *suite;          // the current target's
    Tally *tally;
    char *rerun, *kept;
    bool kept_failure; // "kept" is a failure's
    bool announced;    // the console has named the current target
    GHashTable *known; // name -> Outcome, for the baseline's results on that target
};

Reporter *reporter_new(const ReportOptions *options, const char *tool, FILE *console,
                       GError **error)
{
    g_autoptr(Reporter) reporter = g_new0(Reporter, 1);
    reporter->tool = g_strdup(tool);
    reporter->stream = console;
    reporter->verbose = options->verbose;
    reporter->console = console_new(console, options->verbose);
    reporter->results = result_set_new();
    reporter->known = g_hash_table_new(g_str_hash, g_str_equal);
    if (options->baseline && !(reporter->baseline = sum_load(options->baseline, error)))
        return nullptr;
    if (options->known_failures &&
        !(reporter->listed = known_failures_load(options->known_failures, error)))
        return nullptr;
    if (!report_files_prepare(options, reporter->results, error))
        return nullptr;
    reporter->files = report_files_open(options, reporter->results, reporter->baseline, error);
    return reporter->files ? g_steal_pointer(&reporter) : nullptr;
}

void reporter_free(Reporter *reporter)
{
    g_clear_pointer(&reporter->files, report_files_free);
    g_clear_pointer(&reporter->baseline, result_set_free);
    g_clear_pointer(&reporter->listed, known_failures_free);
    result_set_free(reporter->results);
    console_free(reporter->console);
    g_hash_table_unref(reporter->known);
    g_strfreev(reporter->folders);
    g_free(reporter->rerun);
    g_free(reporter->kept);
    g_free(reporter->tool);
    g_free(reporter);
}

void reporter_set_shard(Reporter *reporter, Shard shard)
{
    reporter->shard = shard;
}

void reporter_set_partial(Reporter *reporter)
{
    reporter->partial = true;
}

void reporter_set_rerun(Reporter *reporter, const char *line)
{
    g_free(reporter->rerun);
    reporter->rerun = g_strdup(line);
}

void reporter_set_tally(Reporter *reporter, Tally *tally)
{
    reporter->tally = tally;
}

void reporter_set_paths(Reporter *reporter, char *const *paths)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (; *paths; paths++) {
        g_autofree char *path = g_canonicalize_filename(*paths, nullptr);
        g_autofree char *name = g_path_get_basename(path);
        g_strv_builder_add(names, name);
    }
    g_strfreev(reporter->folders);
    reporter->folders = g_strv_builder_end(names);
}

// Namesakes that disagree are noted as a pass, so that none of their diffs is held back.
static void index_baseline(Reporter *reporter, const Suite *suite)
{
    g_hash_table_remove_all(reporter->known);
    for (guint i = 0; suite && i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        gpointer outcome = GUINT_TO_POINTER(entry->outcome), earlier;
        if (g_hash_table_lookup_extended(reporter->known, entry->name, nullptr, &earlier) &&
            earlier != outcome)
            outcome = GUINT_TO_POINTER(OUTCOME_PASS);
        g_hash_table_insert(reporter->known, (gpointer)entry->name, outcome);
    }
}

void reporter_begin_target(Reporter *reporter, const char *target, const char *triplet)
{
    Suite *suite = result_set_suite(reporter->results, reporter->tool, triplet, target);
    if (reporter->shard.count > 0 && suite->shards->len == 0)
        g_array_append_val(suite->shards, reporter->shard);
    suite->partial = reporter->partial;
    reporter->suite = suite;
    if (reporter->baseline)
        index_baseline(reporter,
                       result_set_find(reporter->baseline, reporter->tool, triplet, target));
    reporter->announced = tally_is_first_round(reporter->tally);
    if (reporter->announced)
        console_target(reporter->console, suite->target);
}

void reporter_add_tool(Reporter *reporter, const char *path, const char *version)
{
    g_assert(reporter->suite);
    g_autofree char *line = g_strchomp(g_strjoin(" ", path, version, nullptr));
    suite_add_version(reporter->suite, line);
    if (tally_is_first_round(reporter->tally))
        console_tool(reporter->console, line);
}

// Returns why RESULT does not count, or nullptr if it does.
static const char *excuse(const Reporter *reporter, const Result *result)
{
    if (!outcome_is_unexpected(result->outcome))
        return nullptr;
    if (g_hash_table_lookup(reporter->known, result->name) == GUINT_TO_POINTER(result->outcome))
        return "as in the baseline";
    const Entry entry = {.group = result_set_group(reporter->results, result->group),
                         .name = result->name,
                         .alias = result->alias,
                         .outcome = result->outcome};
    return known_failures_excuse(reporter->listed, &entry) ? "a known failure" : nullptr;
}

bool reporter_is_news(const Reporter *reporter, const Result *result)
{
    return outcome_is_unexpected(result->outcome) &&
           (reporter->verbose || !excuse(reporter, result)) && !tally_has(reporter->tally, result);
}

static void show(Reporter *reporter, const Result *result)
{
    if (!reporter->announced && reporter->results->suites->len > 1)
        console_target(reporter->console, reporter->suite->target);
    reporter->announced = true;
    // The diffs of known failures would bury that of a new one.
    Result brief = {
        .outcome = result->outcome, .name = result->name, .reason = excuse(reporter, result)};
    console_result(reporter->console, brief.reason && !reporter->verbose ? &brief : result);
}

Outcome reporter_add(Reporter *reporter, const Result *result)
{
    g_assert(reporter->suite);
    if (!tally_has(reporter->tally, result))
        show(reporter, result);
    const Result worst = reporter->tally ? tally_add(reporter->tally, result) : *result;
    if (!tally_is_last_round(reporter->tally))
        return worst.outcome;
    result_set_add(reporter->results, reporter->suite, &worst);
    bool is_failure = outcome_is_unexpected(worst.outcome) && !excuse(reporter, &worst);
    if (is_failure)
        console_remember(reporter->console, &worst);
    if (worst.kept && !reporter->kept_failure) {
        g_free(reporter->kept);
        reporter->kept = g_strdup(worst.kept);
        reporter->kept_failure = is_failure;
    }
    return worst.outcome;
}

const char *reporter_kept(const Reporter *reporter)
{
    return reporter->kept;
}

void reporter_add_line(Reporter *reporter, const char *group, const char *line)
{
    g_assert(reporter->suite);
    NoticeKind kind;
    if (reporter->tally && notice_parse(line, &kind) && kind == NOTICE_ERROR)
        tally_add(reporter->tally, &(Result){.outcome = OUTCOME_UNRESOLVED,
                                             .target = reporter->suite->board,
                                             .group = group,
                                             .name = line});
    if (tally_is_last_round(reporter->tally))
        result_set_add_notice(reporter->results, reporter->suite, group, line);
}

void reporter_progress(Reporter *reporter, guint done, guint total)
{
    console_progress(reporter->console, done, total);
}

bool reporter_finish(Reporter *reporter, bool partial, bool *as_expected, GError **error)
{
    console_finish(reporter->console, reporter->tool, reporter->results);
    bool steady =
        !reporter->tally || tally_print(reporter->tally, reporter->stream, reporter->verbose);
    console_recap(reporter->console, reporter->rerun);
    *as_expected = changes_judge_run(
        reporter->stream, reporter->baseline, reporter->results,
        (RunScope){.partial = partial, .folders = reporter->folders, .known = reporter->listed},
        reporter->verbose);
    *as_expected &= steady;
    fflush(reporter->stream);
    // Even a run without results has a summary.
    if (reporter->results->suites->len == 0)
        result_set_suite(reporter->results, reporter->tool, "", "none");
    return report_files_write(reporter->files, reporter->results, error);
}
