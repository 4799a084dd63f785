// Fuzzes the .sum parser. What it accepts must survive being written and read again, and then
// compare as unchanged.
#include "report/changes.h"
#include "report/formats.h"
#include "report/merge.h"
#include "report/sum-read.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void ignore_warning(const char *)
{
}

static ResultSet *parse(char *text, size_t size)
{
    g_autoptr(ResultSet) set = result_set_new();
    FILE *sum = fmemopen(text, size, "r"), *log = fmemopen(text, size, "r");
    bool parsed = sum_parse(set, "fuzz.sum", sum, log, nullptr);
    fclose(sum);
    fclose(log);
    return parsed ? g_steal_pointer(&set) : nullptr;
}

// Leaves a string for the caller to free in TEXT, and returns its length.
static size_t render(void (*write)(FILE *, const ResultSet *), const ResultSet *set, char **text)
{
    size_t size;
    FILE *stream = open_memstream(text, &size);
    write(stream, set);
    fclose(stream);
    return size;
}

static void check_is_utf8(void (*write)(FILE *, const ResultSet *), const ResultSet *set)
{
    g_autofree char *text = nullptr;
    size_t size = render(write, set, &text);
    g_assert_true(g_utf8_validate_len(text, size, nullptr));
}

static void check_round_trip(const ResultSet *set)
{
    g_autofree char *text = nullptr;
    size_t size = render(sum_write, set, &text);
    g_autoptr(ResultSet) again = parse(text, size);
    g_assert_nonnull(again);
    g_assert_cmpmem(set->counts, sizeof set->counts, again->counts, sizeof again->counts);

    g_autofree char *changes = nullptr;
    FILE *stream = open_memstream(&changes, &size);
    g_assert_true(changes_compare(stream, set, again, true));
    fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_set_printerr_handler(ignore_warning);
    if (size == 0)
        return 0;
    g_autofree char *text = g_memdup2(data, size);
    g_autoptr(ResultSet) set = parse(text, size);
    if (!set || set->suites->len == 0)
        return 0;
    check_round_trip(set);
    merge_join_shards(set, nullptr);
    merge_sort(set);
    check_is_utf8(junit_write, set);
    check_is_utf8(html_write, set);
    return 0;
}
