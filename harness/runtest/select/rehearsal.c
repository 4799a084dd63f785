#include "runtest/select/rehearsal.h"

#include "exec/process.h"
#include "replay/state.h"
#include "report/filter.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/select/selection.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *file, *key; // interned
    bool in_shard, matches, failed;
    GPtrArray *needs; // of Test
} Test;

static struct {
    bool pretending;
    GPtrArray *tests;
    GHashTable *makers;      // a file's base name -> the last Test that wrote it
    GPtrArray *placeholders; // empty files that stand for outputs
} rehearsal;

void rehearsal_start_pretending(void)
{
    if (!rehearsal.tests) {
        rehearsal.tests = g_ptr_array_new();
        rehearsal.makers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
        rehearsal.placeholders = g_ptr_array_new_with_free_func(g_free);
    }
    rehearsal.pretending = true;
    rehearsal_begin_test();
}

void rehearsal_stop_pretending(void)
{
    rehearsal.pretending = false;
    for (guint i = 0; i < rehearsal.placeholders->len; i++)
        unlink(rehearsal.placeholders->pdata[i]);
    g_ptr_array_set_size(rehearsal.placeholders, 0);
}

bool rehearsal_is_pretending(void)
{
    return rehearsal.pretending;
}

void rehearsal_begin_test(void)
{
    Test *test = g_new0(Test, 1);
    test->file = g_intern_string(selection_file_key());
    test->key = g_intern_string(selection_test_key());
    test->in_shard = selection_is_in_shard();
    test->failed = selection_failed_before("");
    test->needs = g_ptr_array_new();
    g_ptr_array_add(rehearsal.tests, test);
}

static Test *current_test(void)
{
    return rehearsal.tests->pdata[rehearsal.tests->len - 1];
}

void rehearsal_note_name(const char *name)
{
    current_test()->matches |= filter_matches_tail(request.filters, name);
    current_test()->failed |= selection_failed_before(name);
}

static bool need(const char *name)
{
    Test *maker = g_hash_table_lookup(rehearsal.makers, name);
    if (maker && maker != current_test())
        g_ptr_array_add(current_test()->needs, maker);
    return maker != nullptr;
}

// Returns whether WORD names a test's source or what a pretended command made.
static bool note_input(const char *word)
{
    if (g_str_has_prefix(word, "-l")) {
        g_autofree char *shared = g_strconcat("lib", word + 2, ".so", nullptr);
        g_autofree char *archive = g_strconcat("lib", word + 2, ".a", nullptr);
        bool found = need(shared);
        return need(archive) || found || (word[2] == ':' && need(word + 3));
    }
    bool found = false;
    g_auto(GStrv) parts = g_strsplit_set(word, ",=@", -1);
    for (char **part = parts; *part; part++) {
        const char *slash = strrchr(*part, '/');
        found |= need(slash ? slash + 1 : *part) ||
                 (strstr(*part, "/testsuite/") && g_file_test(*part, G_FILE_TEST_IS_REGULAR));
    }
    return found;
}

static void make_output(const char *path)
{
    if (g_str_has_prefix(path, "/dev/"))
        return;
    g_hash_table_insert(rehearsal.makers, g_path_get_basename(path), current_test());
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd >= 0) {
        close(fd);
        g_ptr_array_add(rehearsal.placeholders, g_strdup(path));
    }
}

// Without -o, as for ar and objcopy, any word that could be an output is taken for one.
static bool is_output(char *const *argv, guint index)
{
    if (g_strv_contains((const char *const *)argv, "-o"))
        return strcmp(argv[index - 1], "-o") == 0;
    const char *word = argv[index];
    if (*word == '-' || *word == '/' || !strchr(word, '/') || strstr(word, "/testsuite/"))
        return false;
    return !argv[index + 1] ? index > 1 && argv[index - 1][0] != '-' : g_str_has_suffix(word, ".a");
}

bool rehearsal_pretend(char *const *argv, const GArray *redirections)
{
    bool pretends = note_input(argv[0]);
    for (guint i = 1; argv[i]; i++) {
        if (strcmp(argv[i - 1], "-o") != 0)
            pretends |= note_input(argv[i]);
    }
    for (guint i = 0; redirections && i < redirections->len; i++) {
        const Redirection *to = &g_array_index(redirections, Redirection, i);
        pretends |= to->path && to->fd == STDIN_FILENO && note_input(to->path);
    }
    for (guint i = 1; pretends && argv[i]; i++) {
        if (is_output(argv, i))
            make_output(argv[i]);
    }
    for (guint i = 0; pretends && redirections && i < redirections->len; i++) {
        const Redirection *to = &g_array_index(redirections, Redirection, i);
        if (to->path && to->fd != STDIN_FILENO) {
            make_output(to->path);
            // What an earlier run left there would pass for this command's messages.
            if ((to->open_flags & O_TRUNC) && truncate(to->path, 0) != 0)
                continue;
        }
    }
    return pretends;
}

static bool is_selected(const Test *test)
{
    return (!request.filters || test->matches) && (!request.failed || test->failed);
}

void rehearsal_finish(void)
{
    for (guint i = 0; rehearsal.tests && i < rehearsal.tests->len; i++) {
        const Test *test = rehearsal.tests->pdata[i];
        if (is_selected(test))
            notes_add(NOTE_SHOWN, test->in_shard ? test->key : "");
    }
    // Backwards, since a test needs only earlier ones. A file's other code is many tests with one
    // key, so a later part may turn out to be wanted after it was passed.
    for (bool grew = rehearsal.tests != nullptr; grew;) {
        grew = false;
        for (guint i = rehearsal.tests->len; i-- > 0;) {
            const Test *test = rehearsal.tests->pdata[i];
            if (!notes_have(NOTE_SHOWN, test->key) && !notes_have(NOTE_NEEDED, test->key))
                continue;
            notes_add(NOTE_FILE, test->file);
            for (guint j = 0; j < test->needs->len; j++) {
                const Test *needed = test->needs->pdata[j];
                grew |= !notes_have(NOTE_NEEDED, needed->key);
                notes_add(NOTE_NEEDED, needed->key);
            }
        }
    }
}
