#include "report/known.h"

#include "match/text.h"
#include "report/formats.h"
#include "report/style.h"

#include <string.h>

typedef struct {
    char *place; // FILE:LINE
    char *line;  // "FAIL: name"
    char *key;   // likewise, with an error's gist
    bool flaky, expired;
} Known;

struct KnownFailures {
    GPtrArray *entries; // of Known
    GHashTable *by_key; // the entry for a key that has not expired, if there is one
};

static void known_free(gpointer data)
{
    Known *entry = data;
    g_free(entry->place);
    g_free(entry->line);
    g_free(entry->key);
    g_free(entry);
}

static char *error_key(const Notice *notice)
{
    g_autofree char *gist = notice_gist(notice);
    return g_strconcat("ERROR: ", gist, nullptr);
}

static char *result_key(Outcome outcome, const char *name)
{
    return g_strchomp(
        g_strconcat(outcome_name(outcome), ": ", name + strspn(name, " \t"), nullptr));
}

// Returns nullptr unless LINE is an unexpected result or an error.
static char *line_key(const char *line)
{
    Notice notice = {};
    if ((notice.text = notice_parse(line, &notice.kind)))
        return notice.kind == NOTICE_ERROR ? error_key(&notice) : nullptr;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        const char *word = outcome_name(outcome);
        if (outcome_is_unexpected(outcome) && g_str_has_prefix(line, word) &&
            line[strlen(word)] == ':')
            return result_key(outcome, line + strlen(word) + 1);
    }
    return nullptr;
}

// An entry holds through its last day.
static bool take_expiry(Known *entry, const char *digits, GError **error)
{
    guint64 day = 0;
    if (strlen(digits) != strlen("YYYYMMDD") ||
        !g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &day, nullptr) ||
        !g_date_valid_dmy((GDateDay)(day % 100), (GDateMonth)(day / 100 % 100),
                          (GDateYear)(day / 10000)))
        return match_fail(error, "%s: expire= takes a date as YYYYMMDD, not '%s'", entry->place,
                          digits);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *today = g_date_time_format(now, "%Y%m%d");
    entry->expired = strcmp(today, digits) > 0;
    return true;
}

static bool take_attributes(Known *entry, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ", \t", -1);
    for (char **word = words; *word; word++) {
        if (strcmp(*word, "flaky") == 0)
            entry->flaky = true;
        else if (**word && !g_str_has_prefix(*word, "expire="))
            return match_fail(error,
                              "%s: expected 'flaky' or 'expire=YYYYMMDD' before '|', not '%s'",
                              entry->place, *word);
        else if (**word && !take_expiry(entry, *word + strlen("expire="), error))
            return false;
    }
    return true;
}

static bool take_entry(Known *entry, char *line, GError **error)
{
    // A name may hold a "|" too.
    while (!(entry->key = line_key(line))) {
        char *bar = line + strcspn(line, "|:");
        if (*bar != '|')
            return match_fail(error,
                              "%s: expected 'FAIL: NAME', or likewise UNRESOLVED, XPASS, KPASS or "
                              "ERROR, or a comment after '#'",
                              entry->place);
        *bar = '\0';
        if (!take_attributes(entry, line, error))
            return false;
        line = g_strchug(bar + 1);
    }
    entry->line = g_strdup(line);
    return true;
}

static bool load_file(KnownFailures *known, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = text_read(path, error);
    if (!bytes)
        return false;
    LineReader reader = line_reader(span_of_bytes(bytes));
    for (Span span; line_next(&reader, &span);) {
        if (memchr(span.bytes, '\0', span.length))
            return match_fail(error, "%s:%u: a NUL byte; save the file as UTF-8, not UTF-16", path,
                              reader.number);
        span = span_without_bom(span);
        g_autofree char *line = g_strstrip(g_strndup(span.bytes, span.length));
        if (!*line || *line == '#')
            continue;
        Known *entry = g_new0(Known, 1);
        entry->place = g_strdup_printf("%s:%u", path, reader.number);
        g_ptr_array_add(known->entries, entry);
        if (!take_entry(entry, line, error))
            return false;
        const Known *earlier = g_hash_table_lookup(known->by_key, entry->key);
        if (!earlier || earlier->expired)
            g_hash_table_insert(known->by_key, entry->key, entry);
    }
    return true;
}

KnownFailures *known_failures_load(char *const *paths, GError **error)
{
    g_autoptr(KnownFailures) known = g_new(KnownFailures, 1);
    known->entries = g_ptr_array_new_with_free_func(known_free);
    known->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *paths; paths++) {
        if (!load_file(known, *paths, error))
            return nullptr;
    }
    return g_steal_pointer(&known);
}

void known_failures_free(KnownFailures *known)
{
    g_hash_table_unref(known->by_key);
    g_ptr_array_unref(known->entries);
    g_free(known);
}

// Returns the entry for ENTRY's test with OUTCOME, by any of its names, or nullptr.
static const Known *find_result(const KnownFailures *known, const Entry *entry, Outcome outcome)
{
    g_autoptr(GString) buffer = g_string_new(nullptr);
    const char *names[] = {entry_test_name(entry, buffer), entry->name, entry->alias};
    const Known *found = nullptr;
    for (size_t i = 0; i < G_N_ELEMENTS(names) && names[i] && !found; i++) {
        g_autofree char *key = result_key(outcome, names[i]);
        found = g_hash_table_lookup(known->by_key, key);
    }
    return found;
}

static const Known *find_error(const KnownFailures *known, const Notice *notice)
{
    g_autofree char *key = error_key(notice);
    return g_hash_table_lookup(known->by_key, key);
}

bool known_failures_excuse(const KnownFailures *known, const Entry *entry)
{
    const Known *found = known ? find_result(known, entry, entry->outcome) : nullptr;
    return found && !found->expired;
}

bool known_failures_excuse_error(const KnownFailures *known, const Notice *notice)
{
    const Known *found = known ? find_error(known, notice) : nullptr;
    return found && !found->expired;
}

typedef enum {
    UNLISTED,
    EXPIRED,
    RECOVERED,
    NOT_RUN,
    FINDING_COUNT,
} Finding;

typedef struct {
    const KnownFailures *known;
    bool strict;
    GHashTable *failed, *ran; // the keys of entries
    GPtrArray *lines[FINDING_COUNT];
} Review;

static void review_failure(Review *review, const Known *found, const Suite *suite, const char *word,
                           const char *text, bool several)
{
    if (found && g_hash_table_add(review->failed, found->key) && found->expired)
        g_ptr_array_add(review->lines[EXPIRED],
                        g_strconcat(found->place, ": ", found->line, nullptr));
    if (!found && review->strict)
        g_ptr_array_add(review->lines[UNLISTED],
                        g_strconcat(word, ": ", text, several ? " (on " : nullptr, suite->target,
                                    ")", nullptr));
}

static void review_suite(Review *review, const Suite *suite, bool several)
{
    for (guint i = 0; i < suite->entries->len; i++) {
        const Entry *entry = suite_entry(suite, i);
        for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            if (!outcome_is_unexpected(outcome))
                continue;
            const Known *found = find_result(review->known, entry, outcome);
            if (outcome == entry->outcome)
                review_failure(review, found, suite, outcome_name(outcome), entry->name, several);
            else if (found && outcome_kind(entry->outcome) != KIND_SKIP)
                g_hash_table_add(review->ran, found->key);
        }
    }
    for (guint i = 0; i < suite->notices->len; i++) {
        const Notice *notice = suite_notice(suite, i);
        if (notice->kind == NOTICE_ERROR)
            review_failure(review, find_error(review->known, notice), suite, "ERROR", notice->text,
                           several);
    }
}

static void review_entries(Review *review, bool partial)
{
    for (guint i = 0; i < review->known->entries->len; i++) {
        const Known *entry = review->known->entries->pdata[i];
        bool ran = g_hash_table_contains(review->ran, entry->key);
        if (!entry->flaky && !g_hash_table_contains(review->failed, entry->key) &&
            (ran || !partial))
            g_ptr_array_add(review->lines[ran ? RECOVERED : NOT_RUN],
                            g_strconcat(entry->place, ": ", entry->line, nullptr));
    }
}

bool known_failures_judge(FILE *out, const KnownFailures *known, const ResultSet *run, bool strict,
                          bool partial)
{
    static const char *const headings[FINDING_COUNT] = {
        [UNLISTED] = "Not among the known failures",
        [EXPIRED] = "Known failures that have expired",
        [RECOVERED] = "Known failures that no longer fail",
        [NOT_RUN] = "Known failures that are not in this run",
    };
    g_autoptr(GHashTable) failed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ran = g_hash_table_new(g_str_hash, g_str_equal);
    Review review = {.known = known, .strict = strict, .failed = failed, .ran = ran};
    for (Finding finding = 0; finding < FINDING_COUNT; finding++)
        review.lines[finding] = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < run->suites->len; i++)
        review_suite(&review, run->suites->pdata[i], run->suites->len > 1);
    review_entries(&review, partial || result_set_is_partial(run));

    bool colour = style_wanted(out);
    bool holds = review.lines[UNLISTED]->len + review.lines[EXPIRED]->len == 0;
    fputc('\n', out);
    for (Finding finding = 0; finding < FINDING_COUNT; finding++) {
        g_autoptr(GPtrArray) lines = review.lines[finding];
        if (lines->len == 0)
            continue;
        style_print(out, colour, finding <= EXPIRED ? STYLE_BAD : STYLE_NOTABLE, headings[finding]);
        fprintf(out, " (%u):\n  ", lines->len);
        g_ptr_array_add(lines, nullptr);
        g_autofree char *text = g_strjoinv("\n  ", (char **)lines->pdata);
        style_print(out, colour, STYLE_PLAIN, text);
        fputs("\n\n", out);
    }
    if (strict || !holds) {
        style_print(out, colour, holds ? STYLE_GOOD : STYLE_BAD,
                    holds ? "Nothing is worse" : "Worse");
        fputs(" than the known failures.\n", out);
    }
    return holds;
}

static void write_once(FILE *out, GHashTable *written, char *line)
{
    if (g_hash_table_add(written, line))
        fprintf(out, "%s\n", line);
}

void known_failures_write(FILE *out, const ResultSet *set)
{
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autoptr(GString) buffer = g_string_new(nullptr);
    for (guint i = 0; i < set->suites->len; i++) {
        const Suite *suite = set->suites->pdata[i];
        fprintf(out, "%s# The %s tests on %s\n", i > 0 ? "\n" : "", suite->tool, suite->target);
        for (guint j = 0; j < suite->entries->len; j++) {
            const Entry *entry = suite_entry(suite, j);
            if (outcome_is_unexpected(entry->outcome))
                write_once(out, written,
                           result_key(entry->outcome, entry_test_name(entry, buffer)));
        }
        for (guint j = 0; j < suite->notices->len; j++) {
            if (suite_notice(suite, j)->kind == NOTICE_ERROR)
                write_once(out, written, error_key(suite_notice(suite, j)));
        }
    }
}
