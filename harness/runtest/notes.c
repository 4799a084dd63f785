#include "runtest/notes.h"

#include "match/text.h"
#include "runtest/request.h"

#include <string.h>
#include <unistd.h>

static GHashTable *notes, *set_aside;
static char *const *shared_names;

void notes_add(NoteKind kind, const char *key)
{
    g_hash_table_add(notes, g_strdup_printf("%c%s", kind, key));
}

bool notes_have(NoteKind kind, const char *key)
{
    g_autofree char *note = g_strdup_printf("%c%s", kind, key);
    return g_hash_table_contains(notes, note);
}

static gboolean is_of_kind(gpointer note, gpointer, gpointer kinds)
{
    return *(const char *)note && strchr(kinds, *(const char *)note);
}

const char *notes_find(NoteKind kind)
{
    char kinds[] = {(char)kind, '\0'};
    const char *note = g_hash_table_find(notes, is_of_kind, kinds);
    return note ? note + 1 : "";
}

static char *notes_path(void)
{
    return g_build_filename(request.scratch, "notes", nullptr);
}

void notes_load(void)
{
    if (!notes)
        notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    g_autofree char *path = notes_path(), *text = nullptr;
    if (!g_file_get_contents(path, &text, nullptr, nullptr))
        return;
    g_autofree char **lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_hash_table_add(notes, *line);
}

// Each pass inherits the notes, so the file only brings back what one has added.
void notes_begin_sharers(char *const *names)
{
    char kinds[] = {NOTE_FILE, NOTE_LAST_FILE, NOTE_SHOWN, NOTE_NEEDED, '\0'};
    shared_names = names;
    set_aside = notes;
    notes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    GHashTableIter each;
    g_hash_table_iter_init(&each, set_aside);
    for (gpointer note; g_hash_table_iter_next(&each, &note, nullptr);) {
        if (!is_of_kind(note, nullptr, kinds))
            g_hash_table_add(notes, g_strdup(note));
    }
    g_autofree char *path = notes_path();
    unlink(path);
}

void notes_end_sharers(void)
{
    g_hash_table_unref(notes);
    notes = g_steal_pointer(&set_aside);
    shared_names = nullptr;
    g_autofree char *path = notes_path();
    unlink(path);
}

const char *notes_find_shared_file(Span text)
{
    char *const *name = shared_names;
    while (name && *name && !span_contains(text, span_of_string(*name)))
        name++;
    return name ? *name : nullptr;
}

bool notes_save(GError **error)
{
    g_autofree char **lines = (char **)g_hash_table_get_keys_as_array(notes, nullptr);
    g_autofree char *path = notes_path(), *text = g_strjoinv("\n", lines);
    return text_write(path, span_of_string(text), 0600, error);
}
