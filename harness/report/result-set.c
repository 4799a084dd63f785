#include "report/result-set.h"

#include "report/display.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

// How much of one result's detail a report file holds.
constexpr guint MAX_DETAIL_LINES = 300;
constexpr guint MAX_DETAIL_WIDTH = 1000;

static char *to_one_line(char *text)
{
    for (char *at = text; (at = strpbrk(at, "\r\n"));)
        *at = ' ';
    return text;
}

// Returns the start of the component of PATH that ends at END.
static const char *component_before(const char *path, const char *end)
{
    const char *slash = memrchr(path, '/', (size_t)(end - path));
    return slash ? slash + 1 : path;
}

static Group *group_new(const char *path)
{
    Group *group = g_new0(Group, 1);
    path = group->path = g_strdup(path);
    group->leaf = component_before(path, strchr(path, '\0'));
    const char *testsuite = g_strrstr(path, "/testsuite/");
    if (testsuite)
        group->label = testsuite + strlen("/testsuite/");
    else if (group->leaf > path)
        group->label = component_before(path, group->leaf - 1);
    else
        group->label = path;
    // The roots "/" and "./" would be found in names that do not mean them.
    if (group->label - path > (ptrdiff_t)strlen("./"))
        group->root = g_strndup(path, (gsize)(group->label - path));
    return group;
}

static void group_free(gpointer data)
{
    Group *group = data;
    g_free(group->path);
    g_free(group->root);
    g_free(group);
}

static void suite_free(gpointer data)
{
    Suite *suite = data;
    g_free(suite->tool);
    g_free(suite->triplet);
    g_free(suite->board);
    g_free(suite->target);
    g_array_unref(suite->entries);
    g_ptr_array_unref(suite->versions);
    g_array_unref(suite->shards);
    g_array_unref(suite->origins);
    g_array_unref(suite->notices);
    g_free(suite);
}

ResultSet *result_set_new(void)
{
    ResultSet *set = g_new0(ResultSet, 1);
    set->suites = g_ptr_array_new_with_free_func(suite_free);
    set->files = g_ptr_array_new_with_free_func(g_free);
    set->started = time(nullptr);
    set->suite_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    set->groups = g_hash_table_new_full(g_str_hash, g_str_equal, nullptr, group_free);
    set->names = g_string_chunk_new(65536);
    return set;
}

void result_set_free(ResultSet *set)
{
    g_ptr_array_unref(set->suites);
    g_ptr_array_unref(set->files);
    g_hash_table_unref(set->suite_index);
    g_hash_table_unref(set->groups);
    g_string_chunk_free(set->names);
    if (set->spool)
        fclose(set->spool);
    g_free(set);
}

static bool spool_failed(GError **error, const char *cause)
{
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_IO,
                "cannot keep the reports' diffs in %s: %s; TMPDIR chooses another place",
                g_get_tmp_dir(), cause);
    return false;
}

bool result_set_keep_notes(ResultSet *set, GError **error)
{
    if (set->spool)
        return true;
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "dotd-XXXXXX", nullptr);
    int fd = g_mkstemp_full(path, O_RDWR | O_CLOEXEC | O_APPEND, 0600);
    if (fd < 0)
        return spool_failed(error, g_strerror(errno));
    unlink(path);
    set->spool = fdopen(fd, "a+");
    return set->spool || spool_failed(error, g_strerror(errno));
}

bool result_set_check_notes(const ResultSet *set, GError **error)
{
    return !set->spool || !ferror(set->spool) || spool_failed(error, "the disk may be full");
}

bool result_set_is_partial(const ResultSet *set)
{
    for (guint i = 0; i < set->suites->len; i++) {
        if (((const Suite *)set->suites->pdata[i])->partial)
            return true;
    }
    return false;
}

static char *suite_key(const char *tool, const char *triplet, const char *board)
{
    return g_strjoin("\n", tool, triplet, board, nullptr);
}

Suite *result_set_find(const ResultSet *set, const char *tool, const char *triplet,
                       const char *board)
{
    g_autofree char *key = suite_key(tool, triplet, board);
    return g_hash_table_lookup(set->suite_index, key);
}

static char *target_label(const char *tool, const char *triplet, const char *board)
{
    // The boards of "dotd run" are its targets' own names.
    if (!*triplet || strcmp(tool, PACKAGE) == 0)
        return g_strdup(board);
    // "unix" is DejaGnu's board when none is named.
    if (!*board || strcmp(board, "unix") == 0 || strcmp(board, triplet) == 0)
        return g_strdup(triplet);
    return g_strdup_printf("%s (%s)", triplet, board);
}

Suite *result_set_suite(ResultSet *set, const char *tool, const char *triplet, const char *board)
{
    Suite *suite = result_set_find(set, tool, triplet, board);
    if (suite)
        return suite;
    suite = g_new0(Suite, 1);
    suite->tool = to_one_line(g_strdup(tool));
    suite->triplet = to_one_line(g_strdup(triplet));
    suite->board = to_one_line(g_strdup(board));
    suite->target = target_label(suite->tool, suite->triplet, suite->board);
    suite->entries = g_array_new(false, false, sizeof(Entry));
    suite->versions = g_ptr_array_new_with_free_func(g_free);
    suite->shards = g_array_new(false, false, sizeof(Shard));
    suite->origins = g_array_new(false, false, sizeof(Origin));
    suite->notices = g_array_new(false, false, sizeof(Notice));
    g_ptr_array_add(set->suites, suite);
    g_hash_table_insert(set->suite_index, suite_key(tool, triplet, board), suite);
    return suite;
}

const Group *result_set_group(ResultSet *set, const char *path)
{
    path = path ? path : "";
    if (set->last_group && strcmp(set->last_group->path, path) == 0)
        return set->last_group;
    g_autofree char *line = to_one_line(g_strdup(path));
    Group *group = g_hash_table_lookup(set->groups, line);
    if (!group) {
        group = group_new(line);
        g_hash_table_insert(set->groups, group->path, group);
    }
    return set->last_group = group;
}

// A record in the spool is its size and then four strings, where an empty one stands for nullptr.
// Returns its offset, or -1 if there is no need for one.
static off_t write_record(ResultSet *set, const Result *notes)
{
    if (!set->spool || notes->outcome == OUTCOME_PASS ||
        !(notes->file || notes->reason || notes->detail || notes->commands))
        return -1;
    g_autofree char *shortened =
        notes->detail ? display_shorten(notes->detail, MAX_DETAIL_LINES, MAX_DETAIL_WIDTH)
                      : nullptr;
    const char *fields[] = {notes->file, notes->reason, shortened ? shortened : notes->detail,
                            notes->commands};
    g_autoptr(GString) record = g_string_new(nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        g_string_append_c(g_string_append(record, fields[i] ? fields[i] : ""), '\0');
    fwrite(&record->len, sizeof record->len, 1, set->spool);
    fwrite(record->str, 1, record->len, set->spool);
    // A forked worker that exits must find nothing here to write a second time.
    fflush(set->spool);
    off_t offset = set->spool_size;
    set->spool_size += (off_t)(sizeof record->len + record->len);
    return offset;
}

void result_set_add(ResultSet *set, Suite *suite, const Result *result)
{
    Entry entry = {
        .group = result_set_group(set, result->group),
        .name = to_one_line(g_string_chunk_insert(set->names, result->name)),
        .alias = result->alias ? g_string_chunk_insert(set->names, result->alias) : nullptr,
        .notes = write_record(set, result),
        .seconds = (float)result->seconds,
        .outcome = result->outcome,
    };
    g_array_append_val(suite->entries, entry);
    suite->counts[result->outcome]++;
    set->counts[result->outcome]++;
}

static const struct {
    const char *word, *start; // of the text
} notice_lines[] = {
    [NOTICE_ERROR] = {"ERROR", ""},
    [NOTICE_DUPLICATE] = {"DUPLICATE", ""},
    [NOTICE_TIMEOUT] = {"WARNING", "program timed out"},
};

const char *notice_word(NoticeKind kind)
{
    return notice_lines[kind].word;
}

const char *notice_parse(const char *line, NoticeKind *kind)
{
    for (*kind = 0; *kind < G_N_ELEMENTS(notice_lines); ++*kind) {
        size_t length = strlen(notice_word(*kind));
        if (strncmp(line, notice_word(*kind), length) != 0 || line[length] != ':')
            continue;
        const char *text = line + length + 1 + strspn(line + length + 1, " \t");
        return g_str_has_prefix(text, notice_lines[*kind].start) ? text : nullptr;
    }
    return nullptr;
}

void result_set_add_notice(ResultSet *set, Suite *suite, const char *group, const char *line)
{
    Notice notice = {};
    const char *text = notice_parse(line, &notice.kind);
    if (!text)
        return;
    notice.group = result_set_group(set, group);
    notice.text = g_strchomp(to_one_line(g_string_chunk_insert(set->names, text)));
    g_array_append_val(suite->notices, notice);
}

static bool read_record(FILE *spool, off_t offset, GString *record)
{
    gsize size;
    if (ferror(spool) || fseeko(spool, offset, SEEK_SET) != 0 ||
        fread(&size, sizeof size, 1, spool) != 1)
        return false;
    return fread(g_string_set_size(record, size)->str, 1, size, spool) == size;
}

Result result_set_get(const ResultSet *set, const Suite *suite, const Entry *entry, GString *buffer)
{
    Result result = {
        .outcome = entry->outcome,
        .target = suite->target,
        .group = entry->group->label,
        .name = entry->name,
        .seconds = entry->seconds,
    };
    if (entry->notes >= 0 && read_record(set->spool, entry->notes, buffer)) {
        const char **fields[] = {&result.file, &result.reason, &result.detail, &result.commands};
        const char *text = buffer->str;
        for (size_t i = 0; i < G_N_ELEMENTS(fields); i++, text += strlen(text) + 1)
            *fields[i] = *text ? text : nullptr;
    }
    return result;
}

void suite_add_version(Suite *suite, const char *line)
{
    g_autofree char *copy = g_strchomp(to_one_line(g_strdup(line)));
    if (!g_ptr_array_find_with_equal_func(suite->versions, copy, g_str_equal, nullptr))
        g_ptr_array_add(suite->versions, g_steal_pointer(&copy));
}

// DejaGnu appends " (PRMS 12)", " (PRMS: 12)" or " (BUG 12)", depending on the outcome.
static const char *without_bug_numbers(const char *name, const char *end)
{
    for (;;) {
        while (end > name && g_ascii_isspace(end[-1]))
            end--;
        const char *open =
            end > name && end[-1] == ')' ? memrchr(name, '(', (size_t)(end - name)) : nullptr;
        if (!open || !(g_str_has_prefix(open, "(PRMS") || g_str_has_prefix(open, "(BUG ")))
            return end;
        end = open;
    }
}

// Puts the text from NAME to END into BUFFER, with "./" for ROOT, which may be nullptr.
static const char *without_root(const char *name, const char *end, const char *root,
                                GString *buffer)
{
    g_string_truncate(buffer, 0);
    for (const char *at; root && (at = memmem(name, (size_t)(end - name), root, strlen(root)));) {
        g_string_append(g_string_append_len(buffer, name, at - name), "./");
        name = at + strlen(root);
    }
    return g_string_append_len(buffer, name, end - name)->str;
}

const char *entry_test_name(const Entry *entry, GString *buffer)
{
    const char *name = entry->name, *root = entry->group->root;
    const char *whole_end = strchr(name, '\0'), *end = without_bug_numbers(name, whole_end);
    if (end == whole_end && !(root && strstr(name, root)))
        return name;
    return without_root(name, end, root, buffer);
}

char *notice_gist(const Notice *notice)
{
    static const char separators[] = " \t'\"`=(<";
    g_autoptr(GString) buffer = g_string_new(nullptr);
    const char *at = without_root(notice->text, strchr(notice->text, '\0'),
                                  notice->group ? notice->group->root : nullptr, buffer);
    GString *gist = g_string_new(nullptr);
    while (*at) {
        const char *end = at + MAX(strcspn(at, separators), 1);
        // A folder may follow an option, as in -B/usr/lib/.
        const char *path = at + (*at == '-' && end - at > 2 ? 2 : 0);
        if (*path == '/' || *path == '.') {
            g_string_append_len(gist, at, path - at);
            at = component_before(path, end);
        }
        g_string_append_len(gist, at, end - at);
        at = end;
    }
    return g_string_free(gist, false);
}

guint suite_count_errors(const Suite *suite)
{
    guint count = 0;
    for (guint i = 0; i < suite->notices->len; i++)
        count += suite_notice(suite, i)->kind == NOTICE_ERROR;
    return count;
}

guint counts_total(const guint *counts)
{
    guint total = 0;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        total += counts[outcome];
    return total;
}

guint counts_of_kind(const guint *counts, OutcomeKind kind)
{
    guint total = 0;
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        total += outcome_kind(outcome) == kind ? counts[outcome] : 0;
    return total;
}

bool counts_have_unexpected(const guint *counts)
{
    return counts_of_kind(counts, KIND_FAILURE) + counts_of_kind(counts, KIND_SURPRISE_PASS) > 0;
}
