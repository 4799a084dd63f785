#include "replay/record.h"

#include "match/text.h"
#include "replay/recycle.h"
#include "replay/timing.h"

#include <string.h>
#include <unistd.h>

enum {
    BUCKET_COUNT = 1 << 16
};

typedef struct Record {
    struct Record *next;
    Place place;
    guint key_hash;
    bool used;
    guint rejected_in; // the lookup that last found its facts wrong
    gint64 chain, tool_time;
    ProcessEnd end;
    int code;
    gsize key_length;
    Blob key_and_facts, output, errors;
} Record;

// Its path follows, with a NUL.
typedef struct {
    FactKind kind;
    FileState state;
} Fact;

static Record **buckets;
static GHashTable *confirmed; // FileState by path

bool records_open(void)
{
    confirmed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    buckets = shared_alloc(BUCKET_COUNT * sizeof(Record *));
    return buckets != nullptr;
}

static Record **bucket(Place place, guint key_hash)
{
    Place step = place_step(place);
    return &buckets[(step % 65521 + key_hash) % BUCKET_COUNT];
}

guint64 record_environment(void)
{
    // A sum, since setting and unsetting a variable changes the order.
    guint64 sum = 0;
    for (char **variable = environ; *variable; variable++) {
        guint64 hash = span_hash(span_of_string(*variable));
        sum += hash ^ hash >> 29;
    }
    return sum;
}

void record_add_fact(GByteArray *facts, FactKind kind, const char *path, const FileState *state)
{
    const Fact fact = {kind, *state};
    g_byte_array_append(facts, (const guint8 *)&fact, sizeof fact);
    g_byte_array_append(facts, (const guint8 *)path, (guint)strlen(path) + 1);
}

static bool write_bytes(GBytes *bytes, Blob *blob)
{
    return !bytes || blob_write(g_bytes_get_data(bytes, nullptr), g_bytes_get_size(bytes), blob);
}

static bool all_facts(GBytes *bytes, bool (*action)(const Fact *, const char *))
{
    const char *facts = g_bytes_get_data(bytes, nullptr),
               *end = facts ? facts + g_bytes_get_size(bytes) : nullptr;
    while (facts < end) {
        Fact fact;
        memcpy(&fact, facts, sizeof fact);
        const char *path = facts + sizeof fact;
        if (!action(&fact, path))
            return false;
        facts = path + strlen(path) + 1;
    }
    return true;
}

static bool fact_is_old(const Fact *fact, const char *)
{
    return fact->kind == FACT_SAW && fact->state.kind != STATE_FILE;
}

bool record_facts_are_old(const GByteArray *facts)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(facts->data, facts->len);
    return all_facts(bytes, fact_is_old);
}

static void add_copy(const Record *original, Place place)
{
    Record *record = shared_alloc(sizeof *record);
    if (!record)
        return;
    *record = *original;
    record->place = place;
    record->chain = timing_chain();
    shared_lock();
    Record **link = bucket(place, record->key_hash);
    while (*link && (*link)->place <= place)
        link = &(*link)->next;
    record->next = *link;
    *link = record;
    shared_unlock();
}

void record_publish(Place place, const GString *key, const GByteArray *facts,
                    const ProcessResult *result)
{
    Record record = {.key_hash = g_string_hash(key),
                     .tool_time = timing_stopwatch(),
                     .end = result->end,
                     .code = result->code,
                     .key_length = key->len};
    g_autoptr(GString) body = g_string_new_len(key->str, (gssize)key->len);
    g_string_append_len(body, (const char *)facts->data, facts->len);
    if (!blob_write(body->str, body->len, &record.key_and_facts) ||
        !write_bytes(result->output, &record.output) ||
        !write_bytes(result->errors, &record.errors))
        return;
    add_copy(&record, place);
}

// Returns the record's facts, or nullptr if it is not for KEY.
static GBytes *read_facts(const Record *record, const GString *key)
{
    g_autoptr(GBytes) body =
        record->key_length == key->len ? blob_read(record->key_and_facts) : nullptr;
    return body && memcmp(g_bytes_get_data(body, nullptr), key->str, key->len) == 0
               ? g_bytes_new_from_bytes(body, key->len, g_bytes_get_size(body) - key->len)
               : nullptr;
}

static bool is_systems(const char *path)
{
    return g_str_has_prefix(path, "/etc/") || g_str_has_prefix(path, "/lib/") ||
           g_str_has_prefix(path, "/usr/lib/") || strcmp(path, "/lib") == 0;
}

void records_doubt_system(void)
{
    if (confirmed)
        g_hash_table_remove_all(confirmed);
}

// Each program is loaded with the same dozen of the system's files.
static bool system_fact_holds(const Fact *fact, const char *path)
{
    const FileState *known = g_hash_table_lookup(confirmed, path);
    if (known && state_is_same(known, &fact->state))
        return true;
    if (!state_holds(&fact->state, path))
        return false;
    g_hash_table_insert(confirmed, g_strdup(path), g_memdup2(&fact->state, sizeof fact->state));
    return true;
}

static bool fact_holds(const Fact *fact, const char *path)
{
    if (fact->kind == FACT_SAW)
        return is_systems(path) ? system_fact_holds(fact, path) : state_holds(&fact->state, path);
    // Installing makes a new file, which is wrong for one with other names or closed to writing.
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    return fact->kind == FACT_OVERWROTE ? S_ISREG(status.st_mode) && (status.st_mode & S_IWUSR)
                                        : !S_ISREG(status.st_mode) || status.st_nlink == 1;
}

static bool fact_apply(const Fact *fact, const char *path)
{
    if (fact->kind != FACT_LEFT && fact->kind != FACT_LEFT_INSIDE)
        return true;
    FileState state = fact->state;
    if (state.kind == STATE_FILE && state.size == 0 && !state_is_chosen_time(state.modified) &&
        recycle_write_empty(path, state.mode))
        return true;
    struct stat status;
    if (fact->kind == FACT_LEFT_INSIDE && lstat(path, &status) == 0)
        state.mode = status.st_mode;
    return state_install(&state, path, nullptr);
}

static Replay try_record(const Record *record, const GString *key, ProcessResult *result)
{
    g_autoptr(GBytes) facts = read_facts(record, key);
    if (!facts || !all_facts(facts, fact_holds))
        return REPLAY_NONE;
    *result = (ProcessResult){record->end, record->code, blob_read(record->output),
                              blob_read(record->errors)};
    if (result->output && result->errors && all_facts(facts, fact_apply))
        return REPLAY_DONE;
    process_result_clear(result);
    return REPLAY_BROKEN;
}

static Record *next_candidate(Place step, guint key_hash, guint lookup, bool (*wait)(void))
{
    shared_lock();
    Record *record;
    do {
        record = *bucket(step, key_hash);
        while (record && (place_step(record->place) != step || record->key_hash != key_hash ||
                          record->used || record->rejected_in == lookup))
            record = record->next;
    } while (!record && wait());
    shared_unlock();
    return record;
}

Replay record_replay(Place step, const GString *key, bool (*wait)(void), ProcessResult *result)
{
    static guint lookup;
    lookup++;
    guint key_hash = g_string_hash(key);
    for (Record *record; (record = next_candidate(step, key_hash, lookup, wait));) {
        Replay replay = try_record(record, key, result);
        if (replay != REPLAY_NONE) {
            record->used = true;
            timing_follow(record->chain);
            timing_add_tool_time(record->tool_time);
            return replay;
        }
        record->rejected_in = lookup;
    }
    return REPLAY_NONE;
}
