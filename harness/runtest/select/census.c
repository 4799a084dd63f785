#include "runtest/select/census.h"

#include "report/filter.h"
#include "runtest/notes.h"
#include "runtest/request.h"
#include "runtest/select/digest.h"
#include "runtest/select/selection.h"

// An event is one of these, then a text.
typedef enum : char {
    EVENT_OTHER_CODE = 'c',
    EVENT_TEST = 't',
    EVENT_ROW = 'r',
    EVENT_NAME = 'n',
    EVENT_HEADER = 'h',
    EVENT_INPUT = 'i',
    EVENT_OUTPUT = 'o',
} Event;

typedef struct {
    const char *file, *key; // interned
    guint file_number;
    bool in_shard, matches, failed;
    GPtrArray *needs; // of Test
} Test;

struct Census {
    GPtrArray *tests;
    GHashTable *makers; // a file's base name -> the last Test that wrote it
    guint64 digest;
    guint file;
    GPtrArray *events; // of the current file
};

Census *census_new(void)
{
    Census *census = g_new(Census, 1);
    *census = (Census){.tests = g_ptr_array_new(),
                       .makers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr),
                       .events = g_ptr_array_new_with_free_func(g_free)};
    return census;
}

static void add_test(Census *census, const char *text, bool is_table)
{
    selection_enter_test(text, is_table);
    Test *test = g_new(Test, 1);
    *test = (Test){.file = g_intern_string(selection_file_key()),
                   .key = g_intern_string(selection_test_key()),
                   .file_number = census->file,
                   .in_shard = selection_is_in_shard(),
                   .matches = text && notes_find_shared_file(span_of_string(text)),
                   .failed = request.failed && selection_failed_before(""),
                   .needs = g_ptr_array_new()};
    g_ptr_array_add(census->tests, test);
}

static void apply(Census *census, Event event, const char *text)
{
    Test *test = census->tests->pdata[census->tests->len - 1];
    Test *maker = event == EVENT_INPUT ? g_hash_table_lookup(census->makers, text) : nullptr;
    switch (event) {
    case EVENT_OTHER_CODE:
    case EVENT_TEST:
    case EVENT_ROW:
        add_test(census, event == EVENT_OTHER_CODE ? nullptr : text, event == EVENT_ROW);
        break;
    case EVENT_NAME:
        test->matches |= filter_matches_tail(request.filters, text);
        test->failed |= request.failed && selection_failed_before(text);
        break;
    case EVENT_HEADER:
        test->matches |= notes_find_shared_file(span_of_string(text)) != nullptr;
        break;
    case EVENT_INPUT:
        if (maker)
            g_ptr_array_add(test->needs, maker);
        break;
    case EVENT_OUTPUT:
        if (g_hash_table_insert(census->makers, g_strdup(text), test))
            census->digest ^= digest_text(0, text);
        break;
    }
}

static void note(Census *census, Event event, const char *text)
{
    g_ptr_array_add(census->events, g_strdup_printf("%c%s", event, text));
    apply(census, event, text);
}

void census_begin_file(Census *census, guint file)
{
    census->file = file;
    g_ptr_array_set_size(census->events, 0);
    add_test(census, nullptr, false);
}

void census_begin_test(Census *census, const char *text, bool is_table)
{
    note(census, !text ? EVENT_OTHER_CODE : is_table ? EVENT_ROW : EVENT_TEST, text ? text : "");
}

void census_note_name(Census *census, const char *name)
{
    if (request.pass == PASS_REHEARSE)
        note(census, EVENT_NAME, name);
}

void census_note_header(Census *census, const char *text)
{
    note(census, EVENT_HEADER, text);
}

void census_note_output(Census *census, const char *name)
{
    note(census, EVENT_OUTPUT, name);
}

bool census_note_input(Census *census, const char *name)
{
    const Test *maker = g_hash_table_lookup(census->makers, name);
    if (maker && maker != census->tests->pdata[census->tests->len - 1])
        note(census, EVENT_INPUT, name);
    return maker != nullptr;
}

guint64 census_digest(const Census *census)
{
    return census->digest;
}

GVariant *census_take_events(Census *census)
{
    return g_variant_ref_sink(g_variant_new_bytestring_array(
        (const char *const *)census->events->pdata, census->events->len));
}

void census_repeat(Census *census, GVariant *events)
{
    g_autofree const char **all = g_variant_get_bytestring_array(events, nullptr);
    for (const char **event = all; *event; event++)
        apply(census, (Event)(*event)[0], *event + 1);
}

static bool is_selected(const Test *test)
{
    return (!request.filters || test->matches) && (!request.failed || test->failed);
}

void census_select(const Census *census)
{
    for (guint i = 0; i < census->tests->len; i++) {
        const Test *test = census->tests->pdata[i];
        if (is_selected(test))
            notes_add(NOTE_SHOWN, test->in_shard ? test->key : "");
    }
    // Backwards, since a test needs only earlier ones. A file's other code is many tests with one
    // key, so a later part may turn out to be wanted after it was passed.
    for (bool grew = true; grew;) {
        grew = false;
        for (guint i = census->tests->len; i-- > 0;) {
            const Test *test = census->tests->pdata[i];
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
    guint last_file = 0;
    for (guint i = 0; i < census->tests->len; i++) {
        const Test *test = census->tests->pdata[i];
        last_file = notes_have(NOTE_FILE, test->file) ? test->file_number : last_file;
    }
    g_autofree char *number = g_strdup_printf("%u", last_file);
    notes_add(NOTE_LAST_FILE, number);
}
