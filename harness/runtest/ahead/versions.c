#include "runtest/ahead/versions.h"

#include "replay/timing.h"
#include "runtest/ahead/schedule.h"

#include <string.h>

constexpr guint BUCKET_COUNT = 1 << 12;

typedef struct Version {
    struct Version *next;
    Place place;
    Chain chain;
    FileState state;
    char path[176]; // a longer one is not guessed
} Version;

static struct {
    Version *buckets[BUCKET_COUNT];
    Version *unused;
} *store;

bool versions_open(void)
{
    store = shared_alloc(sizeof *store);
    return store != nullptr;
}

// The real folder has the versions that the lead has passed.
static void drop_passed(Version **link)
{
    const Place passed = schedule_lead_place();
    for (Version *version; (version = *link);) {
        if (version->place >= passed) {
            link = &version->next;
            continue;
        }
        *link = version->next;
        version->next = store->unused;
        store->unused = version;
    }
}

guint64 versions_drop(void)
{
    guint64 first = blobs_end();
    shared_lock();
    for (guint i = 0; i < BUCKET_COUNT; i++) {
        drop_passed(&store->buckets[i]);
        for (const Version *version = store->buckets[i]; version; version = version->next) {
            if (version->state.contents.length > 0)
                first = MIN(first, version->state.contents.offset);
        }
    }
    shared_unlock();
    return first;
}

static const Version *latest_before(const char *path, Place place)
{
    Version **head = &store->buckets[g_str_hash(path) % BUCKET_COUNT];
    drop_passed(head);
    const Version *latest = nullptr;
    for (const Version *version = *head; version; version = version->next) {
        if (version->place < place && (!latest || version->place > latest->place) &&
            strcmp(version->path, path) == 0)
            latest = version;
    }
    return latest;
}

static void publish(const char *path, Place place, const FileState *state)
{
    Version filled = {.place = place, .chain = timing_chain(), .state = *state};
    if (g_strlcpy(filled.path, path, sizeof filled.path) >= sizeof filled.path)
        return;
    Version **head = &store->buckets[g_str_hash(path) % BUCKET_COUNT];
    shared_lock();
    Version *version = store->unused ? store->unused : shared_alloc(sizeof *version);
    if (version) {
        store->unused = version->next;
        filled.next = *head;
        *version = filled;
        *head = version;
    }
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
    if (version) {
        *state = version->state;
        timing_follow(needed ? version->chain : (Chain){});
    }
    shared_unlock();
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
