#include "runtest/ahead/schedule.h"

#include "replay/shared.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    FILE_LIMIT = 1 << 16, // later files run in order
    SLOT_COUNT = 512,
    LEAD = 0,
    EARLY_LIMIT = 256,
    CALL_BITS = 14,
    RESERVATION_MICROSECONDS = 5 * G_USEC_PER_SEC,
    // Scouts that run other commands than the lead wants for this long have gone astray.
    ASTRAY_MICROSECONDS = 2 * G_USEC_PER_SEC,
    // Tcl that was told something wrong may wait for ever.
    STUCK_MICROSECONDS = 10 * G_USEC_PER_SEC,
};

// What a sleeping process waits for.
enum {
    TOPIC_LEAD = 1,
    TOPIC_FREE_JOB = 2,
};

// The end of the work in one slot. Slots share these, so a few more may wake than need to.
static guint32 topic_of(gsize slot)
{
    return 4U << slot % 30;
}

typedef enum {
    SLOT_EMPTY,
    SLOT_RESERVED,
    SLOT_TAKEN,
} SlotState;

typedef struct {
    SlotState state;
    pthread_mutex_t alive; // held by the slot's process
    pid_t pid;
    gint64 reserved_at;
    gint64 in_tcl_since; // 0 while it waits or runs a command
    bool busy, wants_job;
    bool in_file, working;
    bool is_awaited; // by a scout that needs what its work makes
    guint file, generation;
    guint running; // the key of its command, or 0
    guint64 first_blob;
    Place place;
    char words[400];
} Slot;

typedef struct {
    Place step;
    guint64 signature;
    guint generation;
} SeenCall;

static struct {
    guint jobs, slots_used;
    guint generation; // scouts of an older one stop when their file ends
    guint dispatcher;
    guint files_end; // no scout has claimed this file or a later one
    Place lead_place;
    guint awaited; // the key that the lead is looking for, or 0
    gint64 awaited_since;
    bool is_crowded;
    Slot slots[SLOT_COUNT];
    Place early[EARLY_LIMIT]; // claimed out of turn
    guint early_count;
    SeenCall calls[1 << CALL_BITS]; // by step; a newer one may take the room of another
    struct {
        bool claimed;
        guint64 environment; // of the scout that claimed it
        guint generation;    // scouts of an older one stop now
        Place frontier;      // the first place that nobody has claimed
    } files[FILE_LIMIT];
} *schedule;

static guint my_slot;
static bool is_dispatcher, reserving_dispatcher;

static Slot *slots_end(void)
{
    return schedule->slots + schedule->slots_used;
}

bool schedule_open(guint jobs)
{
    schedule = shared_alloc(sizeof *schedule);
    if (!schedule)
        return false;
    schedule->jobs = jobs;
    schedule->slots_used = 1;
    shared_mutex_init(&schedule->slots[LEAD].alive);
    schedule_take_slot(LEAD);
    return true;
}

void schedule_set_jobs(guint jobs)
{
    if (schedule->jobs != jobs) {
        schedule->jobs = jobs;
        shared_wake(TOPIC_FREE_JOB, G_MAXINT);
    }
}

static guint count_busy(void)
{
    guint busy = 0;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++)
        busy += slot->busy ? 1 : 0;
    return busy;
}

guint schedule_demand(void)
{
    guint demand = 0;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++)
        demand += slot->busy || slot->wants_job ? 1 : 0;
    return demand;
}

static void vacate(Slot *slot)
{
    slot->state = SLOT_EMPTY;
    slot->busy = slot->wants_job = slot->in_file = slot->working = false;
}

// Empties the slots of processes that were killed, and kills those that are stuck.
static void notice_deaths(void)
{
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        if (slot->state == SLOT_RESERVED &&
            g_get_monotonic_time() - slot->reserved_at > RESERVATION_MICROSECONDS) {
            slot->busy = slot->in_file = false;
        } else if (slot->state == SLOT_TAKEN && pthread_mutex_trylock(&slot->alive) == EOWNERDEAD) {
            pthread_mutex_consistent(&slot->alive);
            pthread_mutex_unlock(&slot->alive);
            vacate(slot);
        } else if (slot->state == SLOT_TAKEN && my_slot == LEAD && slot->in_file &&
                   slot->in_tcl_since > 0 &&
                   g_get_monotonic_time() - slot->in_tcl_since > STUCK_MICROSECONDS) {
            kill(slot->pid, SIGKILL);
        }
    }
}

void schedule_note_command(guint key_hash)
{
    Slot *me = &schedule->slots[my_slot];
    me->running = key_hash;
    me->in_tcl_since = key_hash ? 0 : g_get_monotonic_time();
}

bool schedule_is_awaited(guint key_hash)
{
    const Slot *me = &schedule->slots[my_slot];
    return schedule->awaited == (key_hash | 1) && place_step(me->place) == schedule->lead_place;
}

static void await(guint32 topic)
{
    Slot *me = &schedule->slots[my_slot];
    bool was_in_tcl = me->in_tcl_since > 0;
    me->in_tcl_since = 0;
    if (!shared_wait(topic) && (my_slot == LEAD || topic != TOPIC_FREE_JOB || is_dispatcher))
        notice_deaths();
    me->in_tcl_since = was_in_tcl ? g_get_monotonic_time() : 0;
}

static bool is_lead_gone(void)
{
    return schedule->slots[LEAD].state == SLOT_EMPTY;
}

static bool is_current(const Slot *slot)
{
    return slot->in_file && slot->generation >= schedule->files[slot->file].generation;
}

static bool has_scouts(guint file)
{
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        if (slot->file == file && is_current(slot))
            return true;
    }
    return false;
}

bool schedule_lead_reaches(Place place)
{
    guint file = place_file(place);
    shared_lock();
    schedule->lead_place = place;
    bool deserted =
        file < FILE_LIMIT && schedule->files[file].frontier <= place && !has_scouts(file);
    if (deserted)
        schedule->files[file].claimed = true;
    shared_unlock();
    return deserted;
}

static SeenCall *seen_call(Place step)
{
    return &schedule->calls[step * 0x9e3779b97f4a7c15 >> (64 - CALL_BITS)];
}

void schedule_note_call(Place step, guint64 signature)
{
    const Slot *me = &schedule->slots[my_slot];
    shared_lock();
    if (is_current(me))
        *seen_call(step) = (SeenCall){step, signature, me->generation};
    shared_unlock();
}

bool schedule_lead_differs(guint64 signature)
{
    const Place step = schedule->lead_place;
    shared_lock();
    const SeenCall seen = *seen_call(step);
    shared_unlock();
    return seen.step == step && seen.signature != signature &&
           seen.generation >= schedule->files[place_file(step)].generation;
}

Place schedule_lead_place(void)
{
    return schedule->lead_place;
}

void schedule_lead_busy(bool busy)
{
    schedule->slots[LEAD].busy = busy;
}

void schedule_lead_awaits(guint key_hash)
{
    schedule->awaited = key_hash;
    schedule->awaited_since = 0;
}

bool schedule_lead_waits(void)
{
    Place place = schedule->lead_place;
    guint file = place_file(place);
    if (file >= FILE_LIMIT)
        return false;
    bool pending = schedule->files[file].frontier < place_next_step(place) && has_scouts(file);
    bool is_running = false;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        bool is_here = slot->working && place_step(slot->place) == place && is_current(slot);
        pending |= is_here;
        is_running |= is_here && slot->running == schedule->awaited;
    }
    gint64 now = g_get_monotonic_time();
    if (schedule->awaited_since == 0 || is_running)
        schedule->awaited_since = now;
    pending &= now - schedule->awaited_since < ASTRAY_MICROSECONDS;
    if (pending)
        await(TOPIC_LEAD);
    return pending;
}

void schedule_set_crowded(bool is_crowded)
{
    schedule->is_crowded = is_crowded;
}

guint64 schedule_first_blob(void)
{
    guint64 first = blobs_end();
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        if (slot->working)
            first = MIN(first, slot->first_blob);
    }
    return first;
}

void schedule_restart(bool distrust)
{
    shared_lock();
    guint file = place_file(schedule->lead_place);
    if (distrust)
        schedule->files[file].generation = ++schedule->generation;
    schedule->files[file].frontier = schedule->lead_place;
    shared_unlock();
}

void schedule_reopen(guint first, guint64 environment)
{
    shared_lock();
    schedule->generation++;
    for (guint file = first; file < schedule->files_end; file++) {
        if (schedule->files[file].environment != environment)
            schedule->files[file] = (typeof(*schedule->files)){.generation = schedule->generation};
    }
    shared_unlock();
}

guint schedule_reserve(SlotKind kind, guint file)
{
    shared_lock();
    guint number = 1, taken = 0;
    while (number < schedule->slots_used && schedule->slots[number].state != SLOT_EMPTY)
        number++;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++)
        taken += slot->state != SLOT_EMPTY ? 1 : 0;
    // Scouts that wait for each other hold no job, and must not multiply without end.
    if (number == SLOT_COUNT || file >= FILE_LIMIT ||
        (kind == SLOT_IF_FREE &&
         (count_busy() >= schedule->jobs || taken > 2 * schedule->jobs + 3))) {
        shared_unlock();
        return 0;
    }
    Slot *slot = &schedule->slots[number];
    if (number == schedule->slots_used) {
        shared_mutex_init(&slot->alive);
        schedule->slots_used++;
    }
    reserving_dispatcher = kind == SLOT_DISPATCHER;
    slot->state = SLOT_RESERVED;
    slot->reserved_at = g_get_monotonic_time();
    slot->busy = slot->in_file = !reserving_dispatcher;
    slot->file = file;
    slot->generation = my_slot == LEAD ? schedule->generation : schedule->slots[my_slot].generation;
    if (reserving_dispatcher)
        schedule->dispatcher = number;
    shared_unlock();
    return number;
}

void schedule_take_slot(guint slot)
{
    my_slot = slot;
    is_dispatcher = reserving_dispatcher;
    pthread_mutex_lock(&schedule->slots[slot].alive);
    shared_lock();
    schedule->slots[slot].pid = getpid();
    schedule_note_command(0);
    schedule->slots[slot].state = SLOT_TAKEN;
    shared_unlock();
}

void schedule_release(guint slot)
{
    shared_lock();
    if (slot == my_slot)
        pthread_mutex_unlock(&schedule->slots[slot].alive);
    vacate(&schedule->slots[slot]);
    shared_unlock();
    shared_wake(TOPIC_LEAD | topic_of(slot), G_MAXINT);
    shared_wake(TOPIC_FREE_JOB, 1);
}

static bool is_too_far(Place place)
{
    return schedule->is_crowded &&
           place > schedule->lead_place + place_at(0, 4 * schedule->jobs, 0);
}

static bool must_retire(const Slot *me)
{
    return is_lead_gone() || me->generation < schedule->generation ||
           (is_dispatcher ? schedule->dispatcher != my_slot : count_busy() > schedule->jobs);
}

Claim schedule_claim_file(guint file, guint64 environment)
{
    if (file >= FILE_LIMIT)
        return CLAIM_STOP;
    Slot *me = &schedule->slots[my_slot];
    shared_lock();
    me->wants_job = true;
    while (is_dispatcher && !must_retire(me) && !schedule->files[file].claimed &&
           (count_busy() >= schedule->jobs || is_too_far(place_at(file, 0, 0))))
        await(TOPIC_FREE_JOB);
    me->wants_job = false;
    Claim claim = must_retire(me)                 ? CLAIM_STOP
                  : schedule->files[file].claimed ? CLAIM_TAKEN
                                                  : CLAIM_MINE;
    if (claim == CLAIM_MINE) {
        schedule->files[file].claimed = me->in_file = true;
        me->file = file;
        schedule->files[file].environment = environment;
        schedule->files_end = MAX(schedule->files_end, file + 1);
    }
    shared_unlock();
    return claim;
}

// With too many at work, those furthest from the lead give way.
static bool must_yield(const Slot *me)
{
    guint others = 0;
    bool behind_another = false;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        if (slot != me && slot->busy) {
            others++;
            behind_another |= slot->file <= me->file;
        }
    }
    return others >= schedule->jobs && behind_another;
}

static bool is_claimed_early(Place place)
{
    guint i = 0;
    while (i < schedule->early_count && schedule->early[i] != place)
        i++;
    return i < schedule->early_count;
}

bool schedule_claim_early(Place place)
{
    Slot *me = &schedule->slots[my_slot];
    shared_lock();
    bool claimed = schedule->early_count < EARLY_LIMIT && is_current(me) &&
                   place >= MAX(schedule->files[me->file].frontier, schedule->lead_place) &&
                   !is_claimed_early(place);
    if (claimed) {
        schedule->early[schedule->early_count++] = me->place = place;
        me->working = true;
        *me->words = '\0';
    }
    shared_unlock();
    return claimed;
}

void schedule_wake_lead(void)
{
    shared_wake(TOPIC_LEAD, 1);
}

bool schedule_is_taken(Place place)
{
    const Slot *me = &schedule->slots[my_slot];
    return is_current(me) && place < schedule->files[me->file].frontier;
}

Claim schedule_claim(Place place, Place end, const char *words)
{
    Slot *me = &schedule->slots[my_slot];
    Place *frontier = &schedule->files[me->file].frontier;
    shared_lock();
    while (place >= *frontier && (must_yield(me) || is_too_far(place)) && !is_lead_gone()) {
        me->busy = false;
        me->wants_job = true;
        await(TOPIC_FREE_JOB);
    }
    me->busy = true;
    me->wants_job = false;
    Claim claim = CLAIM_TAKEN;
    if (is_lead_gone() || !is_current(me)) {
        claim = CLAIM_STOP;
    } else if (place >= MAX(*frontier, schedule->lead_place)) {
        *frontier = end;
        me->working = !is_claimed_early(place);
        claim = me->working ? CLAIM_MINE : CLAIM_TAKEN;
        me->place = place;
        me->first_blob = blobs_end();
        g_strlcpy(me->words, words, sizeof me->words);
    }
    shared_unlock();
    return claim;
}

void schedule_finish(bool leave_file)
{
    Slot *me = &schedule->slots[my_slot];
    shared_lock();
    // Within a file the lead is left to wake by itself: its Tcl runs much faster over a batch of
    // tests than over one at a time, with tools emptying the processor's caches in between.
    bool concerns_lead = leave_file && me->file == place_file(schedule->lead_place);
    me->working = false;
    me->in_file = !leave_file;
    guint32 topics = (me->is_awaited ? topic_of(my_slot) : 0) | (concerns_lead ? TOPIC_LEAD : 0);
    me->is_awaited = false;
    shared_unlock();
    if (topics)
        shared_wake(topics, G_MAXINT);
}

bool schedule_await_earlier(const char *stem)
{
    Slot *me = &schedule->slots[my_slot];
    Slot *latest = nullptr;
    for (Slot *slot = schedule->slots; slot < slots_end(); slot++) {
        if (slot->working && slot->file == me->file && slot->place < me->place &&
            (!latest || slot->place > latest->place) && (!stem || strstr(slot->words, stem)))
            latest = slot;
    }
    if (!latest || !me->working || is_lead_gone()) {
        me->busy = true;
        return false;
    }
    if (me->busy) {
        me->busy = false;
        shared_wake(TOPIC_FREE_JOB, 1);
    }
    latest->is_awaited = true;
    await(topic_of((gsize)(latest - schedule->slots)));
    return true;
}
