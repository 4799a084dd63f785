#include "replay/facts.h"

#include "replay/open-files.h"
#include "replay/trace.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

// Its path follows, with a NUL.
typedef struct {
    FactKind kind;
    FileState state;
} Fact;

void facts_add(GByteArray *facts, FactKind kind, const char *path, const FileState *state)
{
    const Fact fact = {kind, *state};
    g_byte_array_append(facts, (const guint8 *)&fact, sizeof fact);
    g_byte_array_append(facts, (const guint8 *)path, (guint)strlen(path) + 1);
}

typedef bool (*FactVisitor)(const Fact *fact, const char *path, gpointer data);

static bool all_facts(GBytes *facts, FactVisitor visit, gpointer data)
{
    gsize size;
    const char *bytes = g_bytes_get_data(facts, &size);
    for (gsize at = 0; at < size;) {
        Fact fact;
        memcpy(&fact, bytes + at, sizeof fact);
        const char *path = bytes + at + sizeof fact;
        if (!visit(&fact, path, data))
            return false;
        at += sizeof fact + strlen(path) + 1;
    }
    return true;
}

static bool is_lasting(const Fact *fact, const char *, gpointer)
{
    return fact->kind == FACT_SAW && fact->state.contents.length == 0 &&
           fact->state.kind != STATE_FILE;
}

bool facts_are_lasting(GBytes *facts)
{
    return all_facts(facts, is_lasting, nullptr);
}

static bool note_blob(const Fact *fact, const char *, gpointer data)
{
    guint64 *first = data;
    if (fact->state.contents.length > 0)
        *first = MIN(*first, fact->state.contents.offset);
    return true;
}

guint64 facts_first_blob(GBytes *facts)
{
    guint64 first = G_MAXUINT64;
    all_facts(facts, note_blob, &first);
    return first;
}

// Applying may make a new file where the command wrote into the old one, or the other way round.
// That shows if the file has another name, is another's, or is open.
static bool can_be_replaced(const struct stat *status)
{
    return S_ISDIR(status->st_mode) || (state_is_ordinary(status) && !open_files_have(status));
}

static bool holds(const Fact *fact, const char *path)
{
    if (fact->kind == FACT_SAW)
        return state_holds(&fact->state, path);
    // A view has the modes of the folders in the root, and not the root's own.
    if (fact->kind == FACT_LEFT &&
        (!blob_is_kept(fact->state.contents) ||
         (!strchr(path, '/') && geteuid() != 0 && access(".", W_OK) != 0)))
        return false;
    struct stat status;
    if (lstat(path, &status) != 0)
        return errno == ENOENT && fact->kind != FACT_EMPTIED;
    if (fact->kind == FACT_LEFT)
        return can_be_replaced(&status);
    return S_ISREG(status.st_mode) && can_be_replaced(&status) && (status.st_mode & S_IWUSR) &&
           (status.st_mode == fact->state.mode ||
            (fact->kind == FACT_RENEWED && status.st_size > 0));
}

static bool holds_or_is_traced(const Fact *fact, const char *path, gpointer)
{
    if (holds(fact, path))
        return true;
    trace("guessed wrong: %s (fact %d, state %d)", path, fact->kind, fact->state.kind);
    return false;
}

bool facts_hold(GBytes *facts)
{
    return all_facts(facts, holds_or_is_traced, nullptr);
}

static bool apply(const Fact *fact, const char *path, gpointer)
{
    const FileState *state = &fact->state;
    return fact->kind != FACT_LEFT || state_apply(state, path);
}

bool facts_apply(GBytes *facts)
{
    return all_facts(facts, apply, nullptr);
}

static bool note_unmet(const Fact *fact, const char *path, gpointer lines)
{
    if (fact->kind == FACT_LEFT && !state_holds(&fact->state, path))
        g_string_append_printf(lines, "  it leaves another %s\n", path);
    return true;
}

char *facts_find_unmet(GBytes *facts)
{
    GString *lines = g_string_new(nullptr);
    all_facts(facts, note_unmet, lines);
    return g_string_free(lines, lines->len == 0);
}
