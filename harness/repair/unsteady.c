#include "repair/unsteady.h"

#include "repair/unit.h"

#include <string.h>

constexpr guint DEEP_FOLDER = 3; // "/usr/lib" may be the target's; "/usr/lib/gcc" is ours
constexpr gsize TELLING_HOST_NAME = 6;

struct Unsteady {
    const Setting *setting;
    guint line_count;
    GArray *lines;     // of Span: those of the second run that are not empty
    GHashTable *known; // the same, as a set
    char *year;
    GRegex *moment; // a date in this year, with any time of day
};

static bool is_name_byte(char byte)
{
    return g_ascii_isalnum(byte) || byte == '_' || byte == '-' || byte == '.' || (guchar)byte > 127;
}

// A tool begins a message with its own path, whose last part also varies: "ld", "ld-new", "ld.bfd".
static gsize past_program_name(Span text, gsize folder_end)
{
    gsize name = folder_end;
    gsize end = folder_end;
    for (; end < text.length && (is_name_byte(text.bytes[end]) || text.bytes[end] == '/'); end++)
        name = text.bytes[end] == '/' ? end : name;
    Span program = span_slice(text, name, end);
    bool is_file = span_contains(program, span_of_string(".")) &&
                   !span_contains(program, span_of_string("ld."));
    return !is_file && span_has_prefix(span_slice(text, end, text.length), ": ") ? end : folder_end;
}

static void hide_folder(Quotable *quotable, Span folder)
{
    while (folder.length && folder.bytes[folder.length - 1] == '/')
        folder.length--;
    // A bare name such as "." or "ld" would hide ordinary words.
    if (!span_contains(folder, span_of_string("/")))
        return;
    Span text = quotable->text;
    const char *found = nullptr;
    for (gsize at = 0;
         (found = memmem(text.bytes + at, text.length - at, folder.bytes, folder.length));) {
        gsize start = (gsize)(found - text.bytes);
        at = start + folder.length;
        if (at < text.length && is_name_byte(text.bytes[at]))
            continue;
        if (start == 0 || found[-1] == '\n')
            at = past_program_name(text, at);
        quotable_hide(quotable, start, at, HIDE_MACHINE);
    }
}

// Hides the folder of each absolute path that is deep in this machine's own tree, such as those of
// the compiler's libraries.
static void hide_existing_folders(Quotable *quotable)
{
    Span text = quotable->text;
    for (gsize at = 0, end = 0; at < text.length; at = MAX(end, at + 1)) {
        if (text.bytes[at] != '/' || (at > 0 && is_name_byte(text.bytes[at - 1])))
            continue;
        guint depth = 0;
        gsize last_slash = at;
        for (end = at + 1;
             end < text.length && (is_name_byte(text.bytes[end]) || text.bytes[end] == '/');
             end++) {
            depth += text.bytes[end] == '/' && text.bytes[end - 1] != '/';
            last_slash = text.bytes[end] == '/' ? end : last_slash;
        }
        g_autofree char *folder = g_strndup(text.bytes + at, last_slash - at);
        bool is_private =
            g_str_has_prefix(folder, g_get_tmp_dir()) ||
            (strlen(g_get_home_dir()) > 1 && g_str_has_prefix(folder, g_get_home_dir()));
        if ((depth >= DEEP_FOLDER || is_private) && g_file_test(folder, G_FILE_TEST_IS_DIR))
            quotable_hide(quotable, at, last_slash, HIDE_MACHINE);
    }
}

// The tool may also have been called by a relative path, as in "./ld-new: ".
static void hide_program_names(Quotable *quotable)
{
    Span text = quotable->text;
    for (gsize at = 0; at < text.length; at++) {
        Span rest = span_slice(text, at, text.length);
        if ((at == 0 || text.bytes[at - 1] == '\n') &&
            (span_has_prefix(rest, "./") || span_has_prefix(rest, "../")))
            quotable_hide(quotable, at, past_program_name(text, at), HIDE_MACHINE);
    }
}

// A name such as "build" would hide ordinary words.
static void hide_host_name(Quotable *quotable)
{
    Span name = span_of_string(g_get_host_name()), text = quotable->text;
    if (name.length < TELLING_HOST_NAME || !strpbrk(name.bytes, "0123456789-."))
        return;
    const char *found = memmem(text.bytes, text.length, name.bytes, name.length);
    gsize at = found ? (gsize)(found - text.bytes) : 0;
    if (found && piece_starts(text, at) && piece_starts(text, at + name.length))
        quotable_hide(quotable, at, at + name.length, HIDE_MACHINE);
}

// Two runs in a row may well see the same minute.
static void hide_moments(const Unsteady *unsteady, Quotable *quotable)
{
    Span text = quotable->text;
    if (!span_contains(text, span_of_string(unsteady->year)))
        return;
    g_autoptr(GMatchInfo) match = nullptr;
    g_regex_match_full(unsteady->moment, text.bytes, (gssize)text.length, 0, 0, &match, nullptr);
    for (int from = 0, to = 0; g_match_info_matches(match); g_match_info_next(match, nullptr)) {
        g_match_info_fetch_pos(match, 0, &from, &to);
        quotable_hide(quotable, (gsize)from, (gsize)to, HIDE_MACHINE);
    }
}

static bool has_same_pieces(Span one, Span other)
{
    gsize at = 0, other_at = 0;
    for (; at < one.length && other_at < other.length;
         at = piece_end(one, at), other_at = piece_end(other, other_at)) {
        UnitKind kind = piece_kind(one.bytes[at]);
        if (kind != piece_kind(other.bytes[other_at]) ||
            (kind == UNIT_MARK && one.bytes[at] != other.bytes[other_at]))
            return false;
    }
    return at == one.length && other_at == other.length;
}

static bool is_lower_hex(Span word)
{
    for (gsize i = 0; i < word.length; i++) {
        if (!g_ascii_isxdigit(word.bytes[i]) || g_ascii_isupper(word.bytes[i]))
            return false;
    }
    return word.length > 0;
}

static void hide_other_words(Quotable *quotable, Span other)
{
    Span text = quotable->text;
    for (gsize at = 0, other_at = 0; at < text.length;
         at = piece_end(text, at), other_at = piece_end(other, other_at)) {
        Span ours = span_slice(text, at, piece_end(text, at));
        Span theirs = span_slice(other, other_at, piece_end(other, other_at));
        if (span_equal(ours, theirs))
            continue;
        gsize end = at + ours.length;
        while (span_has_prefix(ours, "0x") && span_has_prefix(theirs, "0x")) {
            ours = span_slice(ours, 2, ours.length);
            theirs = span_slice(theirs, 2, theirs.length);
        }
        Hiding why = piece_kind(text.bytes[at]) != UNIT_WORD      ? HIDE_TEXT
                     : is_lower_hex(ours) && is_lower_hex(theirs) ? HIDE_NUMBER
                                                                  : HIDE_WORD;
        quotable_hide(quotable, why == HIDE_NUMBER ? end - ours.length : at, end, why);
    }
}

// Lines with nothing in common are left as they are, and the repair then fails on the second run.
static void hide_differences(Quotable *quotable, Span other)
{
    Span text = quotable->text;
    if (has_same_pieces(text, other)) {
        hide_other_words(quotable, other);
        return;
    }
    gsize shorter = MIN(text.length, other.length), head = 0, tail = 0;
    while (head < shorter && text.bytes[head] == other.bytes[head])
        head++;
    while (head + tail < shorter &&
           text.bytes[text.length - 1 - tail] == other.bytes[other.length - 1 - tail])
        tail++;
    while (!piece_starts(text, head))
        head--;
    while (!piece_starts(text, text.length - tail))
        tail--;
    if (2 * (head + tail) >= text.length)
        quotable_hide(quotable, head, text.length - tail, HIDE_TEXT);
}

static Quotable mark_machine(const Unsteady *unsteady, Span text)
{
    Quotable quotable = {.text = text};
    if (memchr(text.bytes, '/', text.length)) {
        for (const char *const *path = unsteady->setting->machine_paths; path && *path; path++)
            hide_folder(&quotable, span_of_string(*path));
        hide_existing_folders(&quotable);
        hide_program_names(&quotable);
    }
    hide_host_name(&quotable);
    hide_moments(unsteady, &quotable);
    return quotable;
}

Unsteady *unsteady_new(const Setting *setting, guint line_count)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    char *year = g_date_time_format(now, "%Y");
    g_autofree char *moment =
        g_strdup_printf("\\b(([A-Z][a-z]{2} ){1,2} ?\\d+ \\d\\d:\\d\\d(:\\d\\d)? %s"
                        "|%s-\\d\\d-\\d\\d([T ]\\d\\d:\\d\\d(:\\d\\d)?)?)\\b",
                        year, year);
    Unsteady *unsteady = g_new(Unsteady, 1);
    *unsteady = (Unsteady){setting,
                           line_count,
                           g_array_new(false, false, sizeof(Span)),
                           g_hash_table_new(span_key_hash, span_key_equal),
                           year,
                           g_regex_new(moment, G_REGEX_RAW, 0, nullptr)};
    LineReader reader =
        line_reader(setting->again ? span_of_bytes(setting->again) : span_of_string(""));
    for (Span line; line_next(&reader, &line);) {
        if (line.length)
            g_array_append_val(unsteady->lines, line);
    }
    for (guint i = 0; i < unsteady->lines->len; i++)
        g_hash_table_add(unsteady->known, &g_array_index(unsteady->lines, Span, i));
    return unsteady;
}

void unsteady_free(Unsteady *unsteady)
{
    g_hash_table_unref(unsteady->known);
    g_array_unref(unsteady->lines);
    g_regex_unref(unsteady->moment);
    g_free(unsteady->year);
    g_free(unsteady);
}

Quotable unsteady_mark_line(const Unsteady *unsteady, Span line, guint index)
{
    Quotable quotable = mark_machine(unsteady, line);
    const GArray *others = unsteady->lines;
    if (others->len == 0 || g_hash_table_contains(unsteady->known, &line))
        return quotable;
    // Where the runs differ in length, the line may have kept its distance from either end.
    guint from_end = index + others->len - unsteady->line_count;
    if (from_end < others->len && has_same_pieces(line, g_array_index(others, Span, from_end)))
        index = from_end;
    if (index < others->len)
        hide_differences(&quotable, g_array_index(others, Span, index));
    return quotable;
}

Quotable unsteady_mark_text(const Setting *setting, Span text)
{
    g_autoptr(Unsteady) unsteady = unsteady_new(setting, 0);
    Quotable quotable = mark_machine(unsteady, text);
    if (setting->again)
        hide_differences(&quotable, span_of_bytes(setting->again));
    return quotable;
}
