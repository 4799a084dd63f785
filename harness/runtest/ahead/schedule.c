#include "runtest/ahead/schedule.h"

#include "replay/shared.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    PLACE_BITS = 22,
    FILE_LIMIT = 1 << 16, // later files run in order
    SEAT_COUNT = 512,
    LEAD = 0,
    EARLY_LIMIT = 256,
    RESERVATION_MICROSECONDS = 5 * G_USEC_PER_SEC,
    // Tcl that was told something wrong may wait for ever.
    STUCK_MICROSECONDS = 10 * G_USEC_PER_SEC,
};

// What a sleeping process waits for.
enum {
    TOPIC_LEAD = 1,
    TOPIC_FREE_JOB = 2,
    TOPIC_WORK_DONE = 4,
};

typedef enum {
    SEAT_EMPTY,
    SEAT_RESERVED,
    SEAT_TAKEN,
} SeatState;

typedef struct {
    SeatState state;
    pthread_mutex_t alive; // held by the seat's process
    pid_t pid;
    gint64 reserved_at;
    gint64 in_tcl_since; // 0 while it waits or runs a command
    gboolean busy, wants_job;
    gboolean in_file, working;
    guint file, generation;
    Place place;
    char words[400];
} Seat;

static struct {
    guint jobs, seats_used;
    guint generation; // scouts of an older one stop when their file ends
    guint opener;
    Place lead_place;
    Seat seats[SEAT_COUNT];
    Place early[EARLY_LIMIT]; // claimed out of turn
    guint early_count;
    struct {
        gboolean claimed;
        guint generation; // scouts of an older one stop now
        Place frontier;   // the first place that nobody has claimed
    } files[FILE_LIMIT];
} * board;

static guint my_seat;
static gboolean is_opener, reserving_opener;

static Seat *seats_end(void)
{
    return board->seats + board->seats_used;
}

Place place_at(guint file, guint step, guint row)
{
    return ((((Place)file << PLACE_BITS) + step) << PLACE_BITS) + row;
}

guint place_file(Place place)
{
    return (guint)(place >> 2 * PLACE_BITS);
}

Place place_step(Place place)
{
    return place >> PLACE_BITS << PLACE_BITS;
}

Place place_next_step(Place place)
{
    return place_step(place) + place_at(0, 1, 0);
}

gboolean schedule_open(guint jobs)
{
    board = shared_alloc(sizeof *board);
    if (!board)
        return FALSE;
    board->jobs = jobs;
    board->seats_used = 1;
    shared_mutex_init(&board->seats[LEAD].alive);
    schedule_take_seat(LEAD);
    return TRUE;
}

void schedule_set_jobs(guint jobs)
{
    if (board->jobs != jobs) {
        board->jobs = jobs;
        shared_wake(TOPIC_FREE_JOB);
    }
}

static guint count_busy(void)
{
    guint busy = 0;
    for (Seat *seat = board->seats; seat < seats_end(); seat++)
        busy += seat->busy ? 1 : 0;
    return busy;
}

guint schedule_demand(void)
{
    guint demand = 0;
    for (Seat *seat = board->seats; seat < seats_end(); seat++)
        demand += seat->busy || seat->wants_job ? 1 : 0;
    return demand;
}

static void vacate(Seat *seat)
{
    seat->state = SEAT_EMPTY;
    seat->busy = seat->wants_job = seat->in_file = seat->working = FALSE;
}

// Empties the seats of processes that were killed, and kills those that are stuck.
static void notice_deaths(void)
{
    for (Seat *seat = board->seats; seat < seats_end(); seat++) {
        if (seat->state == SEAT_RESERVED &&
            g_get_monotonic_time() - seat->reserved_at > RESERVATION_MICROSECONDS) {
            seat->busy = seat->in_file = FALSE;
        } else if (seat->state == SEAT_TAKEN && pthread_mutex_trylock(&seat->alive) == EOWNERDEAD) {
            pthread_mutex_consistent(&seat->alive);
            pthread_mutex_unlock(&seat->alive);
            vacate(seat);
        } else if (seat->state == SEAT_TAKEN && my_seat == LEAD && seat->in_file &&
                   seat->in_tcl_since > 0 &&
                   g_get_monotonic_time() - seat->in_tcl_since > STUCK_MICROSECONDS) {
            kill(seat->pid, SIGKILL);
        }
    }
}

void schedule_note_command(gboolean is_running)
{
    board->seats[my_seat].in_tcl_since = is_running ? 0 : g_get_monotonic_time();
}

static void await(guint32 topic)
{
    gint64 since = board->seats[my_seat].in_tcl_since;
    schedule_note_command(TRUE);
    if (!shared_wait(topic))
        notice_deaths();
    schedule_note_command(since == 0);
}

static gboolean is_lead_gone(void)
{
    return board->seats[LEAD].state == SEAT_EMPTY;
}

static gboolean is_current(const Seat *seat)
{
    return seat->in_file && seat->generation >= board->files[seat->file].generation;
}

static gboolean has_scouts(guint file)
{
    for (Seat *seat = board->seats; seat < seats_end(); seat++) {
        if (seat->file == file && is_current(seat))
            return TRUE;
    }
    return FALSE;
}

gboolean schedule_lead_reaches(Place place)
{
    guint file = place_file(place);
    shared_lock();
    board->lead_place = place;
    gboolean deserted =
        file < FILE_LIMIT && board->files[file].frontier <= place && !has_scouts(file);
    if (deserted)
        board->files[file].claimed = TRUE;
    shared_unlock();
    return deserted;
}

Place schedule_lead_place(void)
{
    return board->lead_place;
}

void schedule_lead_busy(gboolean busy)
{
    board->seats[LEAD].busy = busy;
}

gboolean schedule_lead_waits(void)
{
    Place place = board->lead_place;
    guint file = place_file(place);
    if (file >= FILE_LIMIT)
        return FALSE;
    gboolean pending = board->files[file].frontier < place_next_step(place) && has_scouts(file);
    for (Seat *seat = board->seats; seat < seats_end(); seat++)
        pending |= seat->working && place_step(seat->place) == place && is_current(seat);
    if (pending)
        await(TOPIC_LEAD);
    return pending;
}

void schedule_restart(gboolean distrust)
{
    shared_lock();
    guint file = place_file(board->lead_place);
    if (distrust)
        board->files[file].generation = ++board->generation;
    board->files[file].frontier = board->lead_place;
    shared_unlock();
}

guint schedule_reserve(SeatKind kind, guint file)
{
    shared_lock();
    guint number = 1, taken = 0;
    while (number < board->seats_used && board->seats[number].state != SEAT_EMPTY)
        number++;
    for (Seat *seat = board->seats; seat < seats_end(); seat++)
        taken += seat->state != SEAT_EMPTY ? 1 : 0;
    // Scouts that wait for each other hold no job, and must not multiply without end.
    if (number == SEAT_COUNT || file >= FILE_LIMIT ||
        (kind == SEAT_IF_FREE && (count_busy() >= board->jobs || taken > 2 * board->jobs + 3))) {
        shared_unlock();
        return 0;
    }
    Seat *seat = &board->seats[number];
    if (number == board->seats_used) {
        shared_mutex_init(&seat->alive);
        board->seats_used++;
    }
    reserving_opener = kind == SEAT_OPENER;
    seat->state = SEAT_RESERVED;
    seat->reserved_at = g_get_monotonic_time();
    seat->busy = seat->in_file = !reserving_opener;
    seat->file = file;
    seat->generation = my_seat == LEAD ? board->generation : board->seats[my_seat].generation;
    if (reserving_opener)
        board->opener = number;
    shared_unlock();
    return number;
}

void schedule_take_seat(guint seat)
{
    my_seat = seat;
    is_opener = reserving_opener;
    pthread_mutex_lock(&board->seats[seat].alive);
    shared_lock();
    board->seats[seat].pid = getpid();
    schedule_note_command(FALSE);
    board->seats[seat].state = SEAT_TAKEN;
    shared_unlock();
}

void schedule_release(guint seat)
{
    shared_lock();
    if (seat == my_seat)
        pthread_mutex_unlock(&board->seats[seat].alive);
    vacate(&board->seats[seat]);
    shared_unlock();
    shared_wake(TOPIC_LEAD | TOPIC_FREE_JOB | TOPIC_WORK_DONE);
}

static gboolean must_retire(const Seat *me)
{
    return is_lead_gone() || me->generation < board->generation ||
           (is_opener ? board->opener != my_seat : count_busy() > board->jobs);
}

Claim schedule_claim_file(guint file)
{
    if (file >= FILE_LIMIT)
        return CLAIM_STOP;
    Seat *me = &board->seats[my_seat];
    shared_lock();
    me->wants_job = TRUE;
    while (is_opener && !must_retire(me) && !board->files[file].claimed &&
           count_busy() >= board->jobs)
        await(TOPIC_FREE_JOB);
    me->wants_job = FALSE;
    Claim claim = must_retire(me)              ? CLAIM_STOP
                  : board->files[file].claimed ? CLAIM_TAKEN
                                               : CLAIM_MINE;
    if (claim == CLAIM_MINE) {
        board->files[file].claimed = me->in_file = TRUE;
        me->file = file;
    }
    shared_unlock();
    return claim;
}

// With too many at work, those furthest from the lead give way.
static gboolean must_yield(const Seat *me)
{
    guint others = 0;
    gboolean behind_another = FALSE;
    for (Seat *seat = board->seats; seat < seats_end(); seat++) {
        if (seat != me && seat->busy) {
            others++;
            behind_another |= seat->file <= me->file;
        }
    }
    return others >= board->jobs && behind_another;
}

static gboolean is_claimed_early(Place place)
{
    guint i = 0;
    while (i < board->early_count && board->early[i] != place)
        i++;
    return i < board->early_count;
}

gboolean schedule_claim_early(Place place)
{
    Seat *me = &board->seats[my_seat];
    shared_lock();
    gboolean claimed = board->early_count < EARLY_LIMIT && is_current(me) &&
                       place >= MAX(board->files[me->file].frontier, board->lead_place) &&
                       !is_claimed_early(place);
    if (claimed) {
        board->early[board->early_count++] = me->place = place;
        me->working = TRUE;
        *me->words = '\0';
    }
    shared_unlock();
    return claimed;
}

Claim schedule_claim(Place place, Place end, const char *words)
{
    Seat *me = &board->seats[my_seat];
    Place *frontier = &board->files[me->file].frontier;
    shared_lock();
    while (place >= *frontier && must_yield(me) && !is_lead_gone()) {
        me->busy = FALSE;
        me->wants_job = TRUE;
        await(TOPIC_FREE_JOB);
    }
    me->busy = TRUE;
    me->wants_job = FALSE;
    Claim claim = CLAIM_TAKEN;
    if (is_lead_gone() || !is_current(me)) {
        claim = CLAIM_STOP;
    } else if (place >= MAX(*frontier, board->lead_place)) {
        *frontier = end;
        me->working = !is_claimed_early(place);
        claim = me->working ? CLAIM_MINE : CLAIM_TAKEN;
        me->place = place;
        g_strlcpy(me->words, words, sizeof me->words);
    }
    shared_unlock();
    return claim;
}

void schedule_finish(gboolean leave_file)
{
    Seat *me = &board->seats[my_seat];
    shared_lock();
    // Within a file the lead is left to wake by itself: its Tcl runs much faster over a batch of
    // tests than over one at a time, with tools emptying the processor's caches in between.
    gboolean concerns_lead = leave_file && me->file == place_file(board->lead_place);
    me->working = FALSE;
    me->in_file = !leave_file;
    shared_unlock();
    shared_wake(TOPIC_WORK_DONE | (concerns_lead ? TOPIC_LEAD : 0));
}

gboolean schedule_await_earlier(const char *stem)
{
    Seat *me = &board->seats[my_seat];
    gboolean pending = FALSE;
    for (Seat *seat = board->seats; seat < seats_end(); seat++) {
        pending |= seat->working && seat->file == me->file && seat->place < me->place &&
                   (!stem || strstr(seat->words, stem));
    }
    if (!pending || !me->working || is_lead_gone()) {
        me->busy = TRUE;
        return FALSE;
    }
    if (me->busy) {
        me->busy = FALSE;
        shared_wake(TOPIC_FREE_JOB);
    }
    await(TOPIC_WORK_DONE);
    return TRUE;
}
