#include "runtest/notes.h"

#include "runtest/request.h"

static GHashTable *notes;

void notes_add(NoteKind kind, const char *key)
{
    g_hash_table_add(notes, g_strdup_printf("%c%s", kind, key));
}

bool notes_have(NoteKind kind, const char *key)
{
    g_autofree char *note = g_strdup_printf("%c%s", kind, key);
    return g_hash_table_contains(notes, note);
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

bool notes_save(GError **error)
{
    g_autofree char **lines = (char **)g_hash_table_get_keys_as_array(notes, nullptr);
    g_autofree char *path = notes_path(), *text = g_strjoinv("\n", lines);
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
}
