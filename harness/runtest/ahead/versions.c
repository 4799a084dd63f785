#include "runtest/ahead/versions.h"

#include "replay/timing.h"
#include "runtest/ahead/schedule.h"

#include <string.h>

enum {
    BUCKET_COUNT = 1 << 14
};

typedef struct Version {
    struct Version *next;
    Place place;
    gint64 chain;
    FileState state;
    char path[];
} Version;

static Version **buckets;

bool versions_open(void)
{
    buckets = shared_alloc(BUCKET_COUNT * sizeof(Version *));
    return buckets != nullptr;
}

// Also drops the versions that the lead has passed, since the real folder has those.
static const Version *latest_before(const char *path, Place place)
{
    const Version *latest = nullptr;
    Place passed = schedule_lead_place();
    for (Version **link = &buckets[g_str_hash(path) % BUCKET_COUNT]; *link;) {
        Version *version = *link;
        if (version->place < passed) {
            *link = version->next;
            continue;
        }
        if (version->place < place && (!latest || version->place > latest->place) &&
            strcmp(version->path, path) == 0)
            latest = version;
        link = &version->next;
    }
    return latest;
}

static void publish(const char *path, Place place, const FileState *state)
{
    gsize size = strlen(path) + 1;
    Version *version = shared_alloc(sizeof *version + size);
    if (!version)
        return;
    version->place = place;
    version->chain = timing_chain();
    version->state = *state;
    memcpy(version->path, path, size);
    Version **head = &buckets[g_str_hash(path) % BUCKET_COUNT];
    shared_lock();
    version->next = *head;
    *head = version;
    shared_unlock();
}

static void append_stem(GString *words, const char *name, gsize length)
{
    g_string_append_c(words, ' ');
    g_string_append_len(words, name, (gssize)MIN(length, strcspn(name, ".")));
    g_string_append_c(words, ' ');
}

static bool find(const char *path, Place place, bool needed, FileState *state)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    g_autoptr(GString) stem = g_string_new(nullptr);
    append_stem(stem, name, strlen(name));
    shared_lock();
    const Version *version;
    bool made_here;
    do {
        version = latest_before(path, place);
        made_here = version && place_file(version->place) == place_file(place);
    } while (schedule_await_earlier(needed && !made_here ? nullptr : stem->str));
    shared_unlock();
    if (version) {
        *state = version->state;
        timing_follow(needed ? version->chain : 0);
    }
    return version != nullptr;
}

const Guesser versions_guesser = {find, publish};

// A row spells what it makes bare ("libfoo.so", "foo.s"), and what it uses with a folder or a flag.
void versions_hint(GString *words, const char *text)
{
    static const char separators[] = " \t\n{}\"\\";
    while (*(text += strspn(text, separators))) {
        gsize length = strcspn(text, separators);
        if (*text != '-' && !memchr(text, '/', length) && memchr(text, '.', length))
            append_stem(words, text, length);
        text += length;
    }
}
