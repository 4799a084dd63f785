// 1. A record serves once, and only for the key and at the step for which it was made.
// 2. It serves only while all of its facts hold, and nothing changes between the check and its use.
// 3. It is filled before it is linked, so a scout that is killed leaves every list whole.
// 4. Only the lead takes and drops records, so it reads them without the lock.
// 5. A blob that has been freed makes its record void, and is never read as zeros.
#include "replay/record.h"

#include "replay/facts.h"
#include "replay/timing.h"

#include <string.h>
#include <unistd.h>

constexpr guint BUCKET_COUNT = 1 << 12;

typedef struct Entry {
    struct Entry *next;
    Place place;
    guint key_hash;
    bool used;
    guint rejected_in; // the query that last found its facts wrong
    RecordKind kind;
    ProcessEnd end;
    int code;
    gint64 started, slept, tool_time;
    Chain chain;
    gsize key_length, facts_length, output_length;
    Blob body;          // the key, the facts, the output and the errors
    guint64 first_blob; // of the body and the files in its facts
} Entry;

static struct {
    Entry *buckets[BUCKET_COUNT];
    Entry *unused;
    guint count, query;
} *store;

bool records_open(void)
{
    store = shared_alloc(sizeof *store);
    return store != nullptr;
}

void record_clear(Record *record)
{
    process_result_clear(&record->result);
    g_clear_pointer(&record->facts, g_bytes_unref);
}

static Entry **bucket(Place place, guint key_hash)
{
    return &store->buckets[(place_step(place) % 65521 + key_hash) % BUCKET_COUNT];
}

guint64 record_environment(void)
{
    // A sum, since setting and unsetting a variable changes the order.
    guint64 sum = 0;
    for (char **variable = environ; *variable; variable++) {
        gsize length = strlen(*variable);
        guint64 hash = length;
        for (gsize at = 0; at < length; at += sizeof hash) {
            guint64 word = 0;
            memcpy(&word, *variable + at, MIN(sizeof word, length - at));
            hash = (hash ^ word) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 29;
        }
        sum += hash;
    }
    return sum;
}

static gsize append(GString *body, GBytes *bytes)
{
    gsize size = bytes ? g_bytes_get_size(bytes) : 0;
    if (size > 0)
        g_string_append_len(body, g_bytes_get_data(bytes, nullptr), (gssize)size);
    return size;
}

static void link_entry(const Entry *filled)
{
    shared_lock();
    Entry *entry = store->unused ? store->unused : shared_alloc(sizeof *entry);
    if (entry) {
        store->unused = entry->next;
        *entry = *filled;
        Entry **link = bucket(entry->place, entry->key_hash);
        while (*link && (*link)->place <= entry->place)
            link = &(*link)->next;
        entry->next = *link;
        *link = entry;
        store->count++;
    }
    shared_unlock();
}

void record_publish(Place place, const GString *key, const Record *record)
{
    g_autoptr(GString) body = g_string_new_len(key->str, (gssize)key->len);
    Entry entry = {.place = place,
                   .key_hash = g_string_hash(key),
                   .kind = record->kind,
                   .end = record->result.end,
                   .code = record->result.code,
                   .started = record->started,
                   .slept = record->slept,
                   .chain = timing_chain(),
                   .tool_time = timing_stopwatch(),
                   .key_length = key->len};
    entry.facts_length = append(body, record->facts);
    if (record->kind == RECORD_SOUND) {
        entry.output_length = append(body, record->result.output);
        g_string_append_c(body, '\0');
        append(body, record->result.errors);
    } else {
        g_string_append_c(body, '\0');
    }
    if (!blob_write(body->str, body->len, &entry.body))
        return;
    entry.first_blob =
        MIN(entry.body.offset, record->facts ? facts_first_blob(record->facts) : G_MAXUINT64);
    link_entry(&entry);
}

static bool read_record(const Entry *entry, const GString *key, Record *record)
{
    g_autoptr(GBytes) body = entry->key_length == key->len ? blob_read(entry->body) : nullptr;
    if (!body || memcmp(g_bytes_get_data(body, nullptr), key->str, key->len) != 0)
        return false;
    gsize output = key->len + entry->facts_length, errors = output + entry->output_length + 1;
    *record = (Record){
        .kind = entry->kind,
        .result = {.end = entry->end,
                   .code = entry->code,
                   .output = g_bytes_new_from_bytes(body, output, entry->output_length),
                   .errors = g_bytes_new_from_bytes(body, errors, entry->body.length - errors)},
        .facts = g_bytes_new_from_bytes(body, key->len, entry->facts_length),
        .started = entry->started,
        .slept = entry->slept};
    return true;
}

static Entry *next_candidate(const RecordQuery *query, guint key_hash)
{
    shared_lock();
    Entry *entry;
    do {
        entry = *bucket(query->step, key_hash);
        while (entry && (place_step(entry->place) != query->step || entry->key_hash != key_hash ||
                         entry->used || entry->rejected_in == store->query ||
                         entry->started < query->horizon))
            entry = entry->next;
    } while (!entry && query->wait());
    shared_unlock();
    return entry;
}

bool record_take(const RecordQuery *query, Record *record)
{
    store->query++;
    guint key_hash = g_string_hash(query->key);
    for (Entry *entry; (entry = next_candidate(query, key_hash));) {
        if (read_record(entry, query->key, record) && facts_hold(record->facts)) {
            g_assert(!entry->used);
            entry->used = true;
            timing_follow(entry->chain);
            timing_add_tool_time(record->kind == RECORD_SOUND ? entry->tool_time : 0);
            return true;
        }
        record_clear(record);
        entry->rejected_in = store->query;
    }
    return false;
}

guint records_count(void)
{
    return store->count;
}

guint64 records_drop(Place step)
{
    guint64 first_blob = blobs_end();
    shared_lock();
    for (guint i = 0; i < BUCKET_COUNT; i++) {
        for (Entry **link = &store->buckets[i], *entry; (entry = *link);) {
            if (entry->place >= step && !entry->used) {
                first_blob = MIN(first_blob, entry->first_blob);
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            entry->next = store->unused;
            store->unused = entry;
            store->count--;
        }
    }
    shared_unlock();
    return first_blob;
}
