#include "replay/go-between.h"

#include "replay/facts.h"
#include "replay/libtool.h"
#include "replay/trap.h"
#include "replay/view.h"

#include <string.h>

constexpr double TIMEOUT_SECONDS = 60;

typedef struct Answer {
    struct Answer *next;
    gsize text_size, facts_size;
    char bytes[]; // the key and a NUL, the text, the facts
} Answer;

static Answer **answers;
static GHashTable *handovers; // by key; nullptr for no answer

bool go_betweens_open(void)
{
    handovers = g_hash_table_new(g_str_hash, g_str_equal);
    answers = shared_alloc(sizeof(Answer *));
    return answers != nullptr;
}

static const Answer *find_answer(const char *key)
{
    shared_lock();
    const Answer *answer = *answers;
    shared_unlock();
    while (answer && strcmp(answer->bytes, key) != 0)
        answer = answer->next;
    return answer;
}

static const Answer *ask(const char *key, char *const *argv, char *const *environment,
                         const Attendant *attendant)
{
    const ProcessOptions options = {
        .environment = environment, .timeout = TIMEOUT_SECONDS, .attendant = attendant};
    view_watch(argv);
    trap_begin_command();
    g_auto(Record) record = {.result = process_run(argv, &options)};
    view_take_facts(&record);
    gsize text_size = g_bytes_get_size(record.result.output), facts_size;
    const char *facts = g_bytes_get_data(record.facts, &facts_size);
    Answer *answer = record.kind == RECORD_SOUND && process_succeeded(&record.result) &&
                             g_bytes_get_size(record.result.errors) == 0 && facts_size > 0 &&
                             facts_are_lasting(record.facts)
                         ? shared_alloc(sizeof *answer + strlen(key) + 1 + text_size + facts_size)
                         : nullptr;
    if (!answer)
        return nullptr;
    answer->text_size = text_size;
    answer->facts_size = facts_size;
    memcpy(mempcpy(g_stpcpy(answer->bytes, key) + 1, process_text(record.result.output), text_size),
           facts, facts_size);
    shared_lock();
    answer->next = *answers;
    *answers = answer;
    shared_unlock();
    return answer;
}

static const Handover *remember(const char *key, const Answer *answer)
{
    static const char label[] = LIBTOOL_PROGRAM_VARIABLE "=";
    Handover *handover = answer ? g_new0(Handover, 1) : nullptr;
    g_hash_table_insert(handovers, g_strdup(key), handover);
    if (!answer)
        return nullptr;
    g_autoptr(GStrvBuilder) variables = g_strv_builder_new();
    const char *text = answer->bytes + strlen(key) + 1;
    for (gsize at = 0; at < answer->text_size; at += strlen(text + at) + 1) {
        if (g_str_has_prefix(text + at, label))
            handover->program = (char *)text + at + strlen(label);
        else
            g_strv_builder_add(variables, text + at);
    }
    handover->environment = g_strv_builder_end(variables);
    handover->facts = g_bytes_new_static(text + answer->text_size, answer->facts_size);
    return handover;
}

// sh sets some variables, drops others and changes their order.
const Handover *go_between_shell(guint64 hash, const Attendant *attendant)
{
    static const char *const argv[] = {"sh", "-c", "exec env -0", nullptr};
    char key[32];
    g_snprintf(key, sizeof key, "%" G_GINT64_MODIFIER "x", hash);
    gpointer known;
    if (g_hash_table_lookup_extended(handovers, key, nullptr, &known))
        return known;
    const Answer *answer = find_answer(key);
    return remember(key, answer ? answer : ask(key, (char *const *)argv, nullptr, attendant));
}

const Handover *go_between_script(const char *path, const Handover *shell, guint64 hash,
                                  const Attendant *attendant, void (*link)(const char *path))
{
    if (!link || !strchr(path, '/'))
        return nullptr;
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_MODIFIER "x %d %s", hash, shell != nullptr, path);
    gpointer known;
    if (g_hash_table_lookup_extended(handovers, key, nullptr, &known))
        return known;
    const Answer *answer = find_answer(key);
    g_autofree char *real =
        *path == '/' ? g_strdup(path) : g_build_filename(view_unmap(view_folder()), path, nullptr);
    g_auto(GStrv) argv = answer ? nullptr : libtool_question(real);
    if (argv) {
        link(real);
        // The script finds its program by the name that it was given.
        g_free(argv[3]);
        argv[3] = g_strdup(path);
        answer = find_answer(key);
        // Now and then a signal from one of its pipelines spoils the answer.
        for (int i = 0; i < 3 && !answer; i++)
            answer = ask(key, argv, shell ? shell->environment : nullptr, attendant);
    }
    return remember(key, answer);
}
