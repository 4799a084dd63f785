#include "repair/style.h"

#include "match/expectation.h"

#include <string.h>

constexpr guint MAX_NEIGHBOURS = 40;
constexpr guint MAX_LINES = 2000; // that are read of one file for its escapes
constexpr guint MAX_VOTING_LINES = 40;

typedef struct {
    guint bare[3], escaped[3]; // by bit of Bare
} Escapes;

static int bit_of(char mark)
{
    return mark == '.' ? 0 : mark == '{' ? 1 : mark == ']' ? 2 : -1;
}

static void count_in_regex(Escapes *escapes, Span regex)
{
    const char *end = regex.bytes + regex.length;
    for (const char *at = regex.bytes; at < end; at++) {
        bool is_escaped = *at == '\\' && at + 1 < end;
        at += is_escaped;
        if (*at == '[' && !is_escaped) {
            const char *close = at + 2 < end ? memchr(at + 2, ']', (gsize)(end - at - 2)) : nullptr;
            at = close ? close : end - 1;
            continue;
        }
        // Before anything but a letter, a dot or a brace may be meant as a wildcard or a count.
        bool tells = *at == ']' || (at + 1 < end && g_ascii_isalpha(at[1]) &&
                                    (*at != '.' || at == regex.bytes || at[-1] != '.'));
        const gssize bit = bit_of(*at);
        if (bit >= 0 && tells)
            (is_escaped ? escapes->escaped : escapes->bare)[bit]++;
    }
}

static void count_escapes(Escapes *escapes, Span text)
{
    LineReader reader = expectation_reader(text);
    for (Step step; reader.number < MAX_LINES && expectation_next(&reader, &step);) {
        // This heading is often pasted into a file whose other dots are escaped.
        if (step_has_pattern(&step) && !span_has_prefix(step.regex, "Disassembly of section"))
            count_in_regex(escapes, step.regex);
    }
}

static guint8 elect_marks(const Escapes *escapes, guint8 usual)
{
    guint8 marks = 0;
    for (guint bit = 0; bit < G_N_ELEMENTS(escapes->bare); bit++) {
        bool is_unseen = escapes->bare[bit] + escapes->escaped[bit] == 0;
        if (is_unseen ? usual >> bit & 1 : escapes->bare[bit] > escapes->escaped[bit])
            marks |= (guint8)(1U << bit);
    }
    return marks;
}

guint8 style_bare_marks(Span text)
{
    Escapes escapes = {};
    count_escapes(&escapes, text);
    return elect_marks(&escapes, 0);
}

enum {
    TOPIC_ADDRESS,
    TOPIC_GAP,
    TOPIC_LABEL,
    TOPIC_SYMBOL,
    TOPIC_COUNT,
};

#define BLANKS "(?:\\\\s|\\[(?: |\\t|\\\\t){2,}\\])[*+]"
#define DIGITS "(?:\\[(?:0-9|a-f|A-F){2,3}\\]|\\[\\[:xdigit:\\]\\])[*+]"

// A file's vote on a topic is the first group of the first pattern that one of these matches.
static const char *const questions[TOPIC_COUNT] = {
    [TOPIC_ADDRESS] = "^((?: [*+]|" BLANKS ")" DIGITS "|\\.\\*|\\[\\^:\\][*+]):(?:\\t|" BLANKS ")",
    [TOPIC_GAP] = "^[^:<]+:(" BLANKS "|(?=\\t))",
    [TOPIC_LABEL] = "^(0\\+|" DIGITS "|\\.\\*)[0-9a-f]* <",
    [TOPIC_SYMBOL] = "^[^ :]+ <(\\[\\^>\\][*+]|\\.\\*|(?=[\\w\\\\.]))[^ ]*> ",
};

static const char *const usual_answers[TOPIC_COUNT] = {" *[0-9a-f]+", "", "[0-9a-f]+", ""};

typedef struct {
    GRegex *question;
    GPtrArray *votes;
} Poll;

static void ask(const Poll *poll, Span text)
{
    LineReader reader = expectation_reader(text);
    guint count = 0;
    for (Step step; count++ < MAX_VOTING_LINES && expectation_next(&reader, &step);) {
        g_autoptr(GMatchInfo) match = nullptr;
        if (step_has_pattern(&step) && !span_contains(step.regex, span_of_string("file format")) &&
            g_regex_match_full(poll->question, step.regex.bytes, (gssize)step.regex.length, 0, 0,
                               &match, nullptr)) {
            g_ptr_array_add(poll->votes, g_match_info_fetch(match, 1));
            return;
        }
    }
}

// Returns the answer of more than half of the votes, or else USUAL.
static char *elect(const Poll *poll, const char *usual)
{
    for (guint i = 0; i < poll->votes->len; i++) {
        guint count = 0;
        for (guint j = 0; j < poll->votes->len; j++)
            count += strcmp(poll->votes->pdata[i], poll->votes->pdata[j]) == 0;
        if (2 * count > poll->votes->len)
            return g_strdup(poll->votes->pdata[i]);
    }
    return g_strdup(usual);
}

// Returns the files with PATH's ending whose names are nearest to its own.
static GPtrArray *list_neighbours(const char *path)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(path), *own = g_path_get_basename(path);
    const char *ending = strrchr(own, '.');
    g_autoptr(GDir) listing = ending ? g_dir_open(folder, 0, nullptr) : nullptr;
    guint before = 0;
    for (const char *name = nullptr; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *other = g_build_filename(folder, name, nullptr);
        if (g_str_has_suffix(name, ending) && strcmp(name, own) != 0 &&
            g_file_test(other, G_FILE_TEST_IS_REGULAR)) {
            before += strcmp(name, own) < 0;
            g_ptr_array_add(paths, g_steal_pointer(&other));
        }
    }
    g_ptr_array_sort(paths, text_compare_pointers);
    if (paths->len > MAX_NEIGHBOURS) {
        g_ptr_array_remove_range(
            paths, 0, MIN(before - MIN(before, MAX_NEIGHBOURS / 2), paths->len - MAX_NEIGHBOURS));
        g_ptr_array_set_size(paths, MAX_NEIGHBOURS);
    }
    return paths;
}

Style style_of_neighbours(const char *path)
{
    Poll polls[TOPIC_COUNT];
    for (guint i = 0; i < TOPIC_COUNT; i++)
        polls[i] = (Poll){g_regex_new(questions[i], G_REGEX_RAW, 0, nullptr),
                          g_ptr_array_new_with_free_func(g_free)};
    Escapes escapes = {};
    g_autoptr(GPtrArray) paths = path ? list_neighbours(path) : g_ptr_array_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) text = text_read(paths->pdata[i], nullptr);
        for (guint topic = 0; text && topic < TOPIC_COUNT; topic++)
            ask(&polls[topic], span_of_bytes(text));
        if (text)
            count_escapes(&escapes, span_of_bytes(text));
    }
    char *answers[TOPIC_COUNT];
    for (guint i = 0; i < TOPIC_COUNT; i++) {
        answers[i] = elect(&polls[i], usual_answers[i]);
        g_regex_unref(polls[i].question);
        g_ptr_array_unref(polls[i].votes);
    }
    return (Style){answers[TOPIC_ADDRESS], answers[TOPIC_GAP], answers[TOPIC_LABEL],
                   answers[TOPIC_SYMBOL], elect_marks(&escapes, BARE_BRACES)};
}

void style_clear(Style *style)
{
    g_free(style->address);
    g_free(style->gap);
    g_free(style->label);
    g_free(style->symbol);
    *style = (Style){};
}
