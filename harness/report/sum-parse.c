#include "report/sum-read.h"

#include "match/text.h"
#include "report/formats.h"

#include <errno.h>
#include <string.h>

// More than a report shows of one result.
constexpr guint MAX_LOG_EXCERPT = 1 << 20;

constexpr guint MAX_VERSION_LINES = 16;

#define NO_SUMMARY "a run starts here, but the one before has no summary"

typedef struct {
    FILE *stream;
    char *buffer;
    size_t capacity;
    char *rest; // of the buffer, if its lines end in a lone CR
    guint number;
    bool has_nul; // the last line read
} StreamReader;

typedef enum {
    BEFORE_RUN,
    IN_RUN,
    IN_SUMMARY,    // between the run's summary line and the end of its counts
    AFTER_SUMMARY, // where the tool's version stands
    AFTER_RUN,
} Place;

typedef struct {
    ResultSet *set;
    const char *path;
    StreamReader sum, log;
    GString *excerpt;

    Place place;
    bool in_schedule;    // the indented list of boards
    guint version_lines; // since the summary
    GString *tool, *triplet, *board, *group;
    Suite *suite;                 // the current one, once it has been needed
    GPtrArray *run_suites;        // those of the current run
    guint seen[OUTCOME_COUNT];    // result lines of the current run
    guint claimed[OUTCOME_COUNT]; // what its summary says
    GPtrArray *early_notices;     // the lines that came before its first suite
    GHashTable *finished;         // the suites of SET that had a run before this one
    bool partial, has_schedule, shows_errors;
    bool in_recap; // DejaGnu repeats its Tcl errors after the summary
} Parser;

// Returns the next line without its ending, or nullptr.
static char *read_line(StreamReader *reader)
{
    char *line = reader->rest;
    ssize_t length = 0;
    if (!line) {
        if ((length = getline(&reader->buffer, &reader->capacity, reader->stream)) < 0)
            return nullptr;
        line = reader->buffer;
        while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
            line[--length] = '\0';
        reader->has_nul = strlen(line) != (size_t)length;
        // A name can hold a CR from a terminal, but not a whole banner after it.
        reader->rest = strstr(line, "\r\t\t=== ") ? line : nullptr;
    }
    if (reader->rest)
        length = (ssize_t)strlen(strsep(&reader->rest, "\r"));
    reader->number++;
    for (char *at = line; (at = strchr(at, '\r'));)
        *at = ' ';
    // After "cat", a byte order mark can be at the start of any line.
    return (char *)span_without_bom((Span){line, (gsize)length}).bytes;
}

static const char *after(const char *line, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(line, prefix, length) == 0 ? line + length : nullptr;
}

static bool refuse(const Parser *parser, GError **error, const char *message)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s:%u: %s", parser->path,
                parser->sum.number, message);
    return false;
}

static Suite *current_suite(Parser *parser)
{
    if (parser->suite)
        return parser->suite;
    Suite *suite =
        result_set_suite(parser->set, parser->tool->str, parser->triplet->str, parser->board->str);
    GArray *origins = suite->origins;
    if (origins->len == 0 || g_array_index(origins, Origin, origins->len - 1).path != parser->path)
        g_array_append_vals(origins, &(Origin){parser->path, suite->entries->len}, 1);
    g_ptr_array_add(parser->run_suites, suite);
    for (guint i = 0; i < parser->early_notices->len; i++)
        result_set_add_notice(parser->set, suite, "", parser->early_notices->pdata[i]);
    g_ptr_array_set_size(parser->early_notices, 0);
    return parser->suite = suite;
}

static void describe_suites(Parser *parser)
{
    if (parser->early_notices->len > 0)
        current_suite(parser);
    for (guint i = 0; i < parser->run_suites->len; i++) {
        Suite *suite = parser->run_suites->pdata[i];
        bool is_first = g_hash_table_add(parser->finished, suite);
        suite->partial = parser->partial && (is_first || suite->partial);
        suite->errors_unknown |=
            parser->has_schedule && !parser->shows_errors && strcmp(suite->tool, PACKAGE) != 0;
    }
}

// People edit baselines, so counts that disagree with the results get a warning and no more.
static void end_summary(Parser *parser)
{
    parser->place = AFTER_SUMMARY;
    parser->version_lines = 0;
    describe_suites(parser);
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        if (parser->seen[outcome] != parser->claimed[outcome]) {
            g_printerr("dotd: warning: %s: the summary counts %u %s, but the run lists %u\n",
                       parser->path, parser->claimed[outcome], outcome_plural(outcome),
                       parser->seen[outcome]);
            return;
        }
    }
}

// Makes sure that a run is open, since a file may lack the first lines of its heading.
static void enter_run(Parser *parser)
{
    if (parser->place == IN_RUN)
        return;
    parser->place = IN_RUN;
    parser->partial = parser->has_schedule = parser->shows_errors = parser->in_recap = false;
    parser->suite = nullptr;
    g_string_truncate(parser->tool, 0);
    g_string_truncate(parser->triplet, 0);
    g_string_truncate(parser->board, 0);
    g_string_truncate(parser->group, 0);
    g_ptr_array_set_size(parser->run_suites, 0);
    memset(parser->seen, 0, sizeof parser->seen);
    memset(parser->claimed, 0, sizeof parser->claimed);
}

static bool has_open_results(const Parser *parser)
{
    return parser->place == IN_RUN && parser->run_suites->len > 0;
}

static void set_field(Parser *parser, GString *field, const char *value)
{
    enter_run(parser);
    g_string_assign(field, value);
    g_string_truncate(field, strlen(g_strchomp(field->str)));
    parser->suite = nullptr;
}

// Returns what the log has between the previous result or group and LINE, or nullptr.
static const char *excerpt_before(Parser *parser, const char *line)
{
    g_string_truncate(parser->excerpt, 0);
    for (const char *logged; parser->log.stream && (logged = read_line(&parser->log));) {
        if (strcmp(logged, line) == 0)
            return parser->excerpt->len > 0 ? parser->excerpt->str : nullptr;
        // log_write indents what it puts there.
        if (strcmp(parser->tool->str, PACKAGE) == 0 && after(logged, "  "))
            logged += strlen("  ");
        if (parser->excerpt->len < MAX_LOG_EXCERPT && (*logged || parser->excerpt->len > 0))
            g_string_append_c(g_string_append(parser->excerpt, logged), '\n');
    }
    return nullptr;
}

static bool take_result(Parser *parser, const char *line)
{
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *rest = after(line, outcome_name(outcome));
        if (!rest || rest[0] != ':' || (rest[1] && !g_ascii_isspace(rest[1])))
            continue;
        enter_run(parser);
        Result result = {
            .outcome = outcome,
            .group = parser->group->str,
            .name = rest[1] ? rest + 2 : "",
            .detail = excerpt_before(parser, line),
        };
        result_set_add(parser->set, current_suite(parser), &result);
        parser->seen[outcome]++;
        return true;
    }
    return false;
}

static void take_notice(Parser *parser, const char *line)
{
    NoticeKind kind;
    const char *text = notice_parse(line, &kind);
    parser->in_recap |= text && parser->place != IN_RUN && after(text, "-----");
    if (!text || parser->in_recap)
        return;
    parser->shows_errors = true;
    if (parser->run_suites->len == 0)
        g_ptr_array_add(parser->early_notices, g_strdup(line));
    else
        result_set_add_notice(parser->set, parser->run_suites->pdata[parser->run_suites->len - 1],
                              parser->place == IN_RUN ? parser->group->str : "", line);
}

// dotd 1.0.0 wrote .sum files without their ERROR lines, and without any of these.
static bool tells_of_errors(const char *line)
{
    return after(line, "Native configuration is ") || after(line, "Host   is ") ||
           after(line, "Using ") || after(line, "WARNING: ") || after(line, SUM_WITH_ERRORS);
}

static void take_count(Parser *parser, const char *text)
{
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *count = after(text, outcome_plural(outcome));
        if (count)
            parser->claimed[outcome] = (guint)g_ascii_strtoull(count, nullptr, 10);
    }
}

// TITLE is what stands between "=== " and " ===". A board's own summary does not end a run.
static bool take_banner(Parser *parser, char *title, GError **error)
{
    if (g_str_has_suffix(title, " tests")) {
        if (has_open_results(parser))
            return refuse(parser, error, NO_SUMMARY);
        title[strlen(title) - strlen(" tests")] = '\0';
        set_field(parser, parser->tool, title);
    } else if (g_str_has_suffix(title, " Summary") && parser->place == IN_RUN) {
        parser->place = IN_SUMMARY;
    }
    return true;
}

static void take_running(Parser *parser, const char *line, const char *what)
{
    g_autofree char *text = g_strchomp(g_strdup(what));
    const char *board = after(text, "target ");
    if (g_str_has_suffix(text, " ...") && !after(text, "pass `")) {
        enter_run(parser);
        g_string_truncate(g_string_assign(parser->group, text), strlen(text) - strlen(" ..."));
        excerpt_before(parser, line);
    } else if (board) {
        set_field(parser, parser->board, board);
        g_string_truncate(parser->group, 0);
        current_suite(parser);
    }
}

static bool take_heading(Parser *parser, char *line, GError **error)
{
    const char *rest;
    Shard shard;
    bool at_margin = g_ascii_isgraph(*line);
    if (after(line, "Test run by ") || after(line, "Test Run By ")) {
        if (parser->place == IN_RUN)
            return refuse(parser, error, NO_SUMMARY);
        enter_run(parser);
    } else if ((rest = after(line, "Target is ")) ||
               (rest = after(line, "Native configuration is "))) {
        if (!has_open_results(parser))
            set_field(parser, parser->triplet, rest);
    } else if ((rest = after(line, "Running "))) {
        take_running(parser, line, rest);
    } else if ((rest = after(g_strstrip(line), "=== ")) && g_str_has_suffix(rest, " ===")) {
        g_autofree char *title = g_strndup(rest, strlen(rest) - strlen(" ==="));
        return take_banner(parser, title, error);
    } else if (parser->place == IN_RUN && (rest = after(line, "Shard ")) &&
               shard_parse(rest, &shard, nullptr)) {
        g_array_append_val(current_suite(parser)->shards, shard);
    } else if (parser->place == IN_RUN && strcmp(line, SUM_PARTIAL) == 0) {
        parser->partial = true;
    } else if (parser->place == AFTER_SUMMARY) {
        if (!at_margin || after(line, "ERROR: ") || after(line, "WARNING: ") ||
            ++parser->version_lines > MAX_VERSION_LINES)
            parser->place = AFTER_RUN;
        for (guint i = 0; parser->place == AFTER_SUMMARY && i < parser->run_suites->len; i++)
            suite_add_version(parser->run_suites->pdata[i], line);
    }
    return true;
}

static bool take_line(Parser *parser, char *line, GError **error)
{
    if (parser->sum.has_nul)
        return refuse(parser, error, "a NUL byte: the file is damaged, compressed or in UTF-16");
    if (parser->in_schedule && *line == ' ')
        return true;
    parser->in_schedule = strcmp(line, "Schedule of variations:") == 0;
    if (parser->place == IN_SUMMARY) {
        const char *count = after(line, "# of ");
        if (count)
            take_count(parser, count);
        if (count || !line[strspn(line, " \t")])
            return true;
        end_summary(parser);
    }
    if (take_result(parser, line))
        return true;
    take_notice(parser, line);
    bool shows_errors = tells_of_errors(line);
    bool taken = take_heading(parser, line, error);
    parser->shows_errors |= shows_errors;
    parser->has_schedule |= parser->in_schedule;
    return taken;
}

static bool take_lines(Parser *parser, GError **error)
{
    for (char *line; (line = read_line(&parser->sum));) {
        // The first line has the date, so it tells this run's log from an older one.
        if (parser->sum.number == 1 && parser->log.stream &&
            g_strcmp0(line, read_line(&parser->log)) != 0)
            parser->log.stream = nullptr;
        if (!take_line(parser, line, error))
            return false;
    }
    const char *problem = nullptr;
    if (!feof(parser->sum.stream))
        problem = g_strerror(errno);
    else if (parser->sum.number == 0)
        problem = "the file is empty; did the run finish?";
    else if (parser->place == IN_RUN)
        problem = "the file ends without its summary; did the run finish?";
    else if (parser->place == BEFORE_RUN)
        problem = "not a .sum file: it has no results and no summary";
    if (problem) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: %s", parser->path, problem);
        return false;
    }
    if (parser->place == IN_SUMMARY)
        end_summary(parser);
    return true;
}

bool sum_parse(ResultSet *set, const char *path, FILE *sum, FILE *log, GError **error)
{
    g_autoptr(GString) excerpt = g_string_new(nullptr);
    g_autoptr(GString) tool = g_string_new(nullptr);
    g_autoptr(GString) triplet = g_string_new(nullptr);
    g_autoptr(GString) board = g_string_new(nullptr);
    g_autoptr(GString) group = g_string_new(nullptr);
    g_autoptr(GPtrArray) run_suites = g_ptr_array_new();
    g_autoptr(GPtrArray) early_notices = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) finished = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < set->suites->len; i++)
        g_hash_table_add(finished, set->suites->pdata[i]);
    char *own_path = g_strdup(path);
    g_ptr_array_add(set->files, own_path);
    Parser parser = {
        .set = set,
        .path = own_path,
        .sum.stream = sum,
        .log.stream = log,
        .excerpt = excerpt,
        .tool = tool,
        .triplet = triplet,
        .board = board,
        .group = group,
        .run_suites = run_suites,
        .early_notices = early_notices,
        .finished = finished,
    };
    bool parsed = take_lines(&parser, error);
    free(parser.sum.buffer);
    free(parser.log.buffer);
    return parsed;
}
