// The results of whole runs, held compactly for the reports and comparisons that need them all.
#pragma once

#include "report/result.h"
#include "report/shard.h"

#include <stdio.h>
#include <time.h>

// A "Running GROUP ..." line.
typedef struct {
    char *path;
    const char *label; // the end of PATH that is the same in every checkout: "ld-arm/arm-elf.exp"
    const char *leaf;  // its last component
    char *root;        // the source folder before LABEL, or nullptr if PATH does not tell
} Group;

typedef struct {
    const Group *group;
    const char *name, *alias;
    off_t notes; // where the rest of the result is in the spool, or -1
    float seconds;
    Outcome outcome;
} Entry;

typedef enum {
    NOTICE_ERROR,
    NOTICE_DUPLICATE,
    NOTICE_TIMEOUT,
} NoticeKind;

// A line of a .sum file that is no result, but bears on the verdict.
typedef struct {
    NoticeKind kind;
    const Group *group;
    const char *text; // what follows "ERROR: " and its like
} Notice;

// The stretch of a suite that one file gave.
typedef struct {
    const char *path;
    guint first; // entry
} Origin;

// What one tool's tests gave on one board of one triplet.
typedef struct {
    char *tool, *triplet, *board;
    char *target;        // triplet and board, as people are shown them
    GArray *entries;     // of Entry
    GPtrArray *versions; // of strings: the programs tested
    GArray *shards;      // of Shard: the parts that it was put together from
    GArray *origins;     // of Origin
    GArray *notices;     // of Notice
    bool partial;        // only some tests were selected
    bool errors_unknown; // its file was written without the run's ERROR lines
    guint counts[OUTCOME_COUNT];
} Suite;

typedef struct {
    GPtrArray *suites; // of Suite, in order of first mention
    GPtrArray *files;  // of paths: the .sum and .log files read
    guint counts[OUTCOME_COUNT];
    time_t started;

    GHashTable *suite_index, *groups;
    const Group *last_group;
    GStringChunk *names;
    FILE *spool; // diffs and commands wait here, so that memory does not grow with them
    off_t spool_size;
} ResultSet;

ResultSet *result_set_new(void);
void result_set_free(ResultSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ResultSet, result_set_free)

// From now on keeps the file, reason, detail and commands of each result but a pass, on disk.
bool result_set_keep_notes(ResultSet *set, GError **error);

// Fails if the temporary file could not take or give back all the notes.
bool result_set_check_notes(const ResultSet *set, GError **error);

// Whether some suite of SET is partial.
bool result_set_is_partial(const ResultSet *set);

// Returns the suite with these names, or nullptr.
Suite *result_set_find(const ResultSet *set, const char *tool, const char *triplet,
                       const char *board);

// Likewise, but adds the suite if it is new.
Suite *result_set_suite(ResultSet *set, const char *tool, const char *triplet, const char *board);

// Returns the group of PATH, which may be nullptr for none.
const Group *result_set_group(ResultSet *set, const char *path);

// Copies RESULT to the end of SUITE. Line breaks in its name and group become spaces.
void result_set_add(ResultSet *set, Suite *suite, const Result *result);

// Returns "ERROR" and the like.
const char *notice_word(NoticeKind kind);

// Returns the text of LINE and sets KIND if it is a notice, and otherwise returns nullptr.
const char *notice_parse(const char *line, NoticeKind *kind);

// Adds a line of SUITE's .sum file, from the stretch of GROUP, if it is a notice.
void result_set_add_notice(ResultSet *set, Suite *suite, const char *group, const char *line);

// Returns the result that ENTRY of SUITE stands for. It borrows from SET and from BUFFER.
Result result_set_get(const ResultSet *set, const Suite *suite, const Entry *entry,
                      GString *buffer);

// Adds LINE to SUITE's versions unless it is there.
void suite_add_version(Suite *suite, const char *line);

static inline Entry *suite_entry(const Suite *suite, guint index)
{
    return &g_array_index(suite->entries, Entry, index);
}

static inline const Notice *suite_notice(const Suite *suite, guint index)
{
    return &g_array_index(suite->notices, Notice, index);
}

// Returns ENTRY's name less what differs between runs of one test: the source folder, bug numbers
// and white space at the end. That is ENTRY's own string where it can be, and otherwise BUFFER's.
const char *entry_test_name(const Entry *entry, GString *buffer);

// Returns NOTICE's text less the folders in it, which differ between source and build trees. Its
// group may be nullptr.
char *notice_gist(const Notice *notice);

// Returns how many ERROR lines SUITE has.
guint suite_count_errors(const Suite *suite);

// Add up an array of OUTCOME_COUNT counts: all of them, or those of one kind.
guint counts_total(const guint *counts);
guint counts_of_kind(const guint *counts, OutcomeKind kind);

// Whether an array of counts has a result that makes a run fail.
bool counts_have_unexpected(const guint *counts);
