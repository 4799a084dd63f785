#include "match/regex.h"

#include "match/translate.h"

#include <pcre2.h>

// Backtracking is quickest on lines of usual length, but nothing bounds its work on long ones.
// Those, and regexes that backtrack too much, go to PCRE2's automaton, which like Tcl's takes
// time in proportion to the subject.
enum {
    BACKTRACK_MAX_SUBJECT = 4096,
    BACKTRACK_MAX_STEPS = 100000,
    LAST_RESORT_MAX_STEPS = 10000000, // for regexes that the automaton cannot run
    AUTOMATON_MAX_STATES = 1024,
    INTS_PER_STATE = 6,    // three in the present list and three in the next
    USES_BEFORE_JIT = 500, // by then it pays for itself
    CAPTURES = 10,
    CACHE_MAX_REGEXES = 8192,
};

// For each byte the automaton compares every live state with every other.
#define AUTOMATON_MAX_WORK (G_GUINT64_CONSTANT(1) << 32)

struct Regex {
    Span source;
    char *translation;
    pcre2_code *code;
    pcre2_code *automaton; // compiled when first needed
    guint uses;
    bool is_jitted;
    bool backtracks_badly;
    bool needs_backtracking; // it looks ahead or refers back
};

typedef struct {
    GHashTable *caches[REACH_COUNT]; // source to Regex
    pcre2_match_data *data;
    pcre2_match_context *limits;
} Engine;

static void engine_free(gpointer pointer)
{
    Engine *engine = pointer;
    for (gsize i = 0; i < G_N_ELEMENTS(engine->caches); i++)
        g_hash_table_unref(engine->caches[i]);
    pcre2_match_data_free(engine->data);
    pcre2_match_context_free(engine->limits);
    g_free(engine);
}

static Engine *thread_engine(void)
{
    static GPrivate key = G_PRIVATE_INIT(engine_free);
    Engine *engine = g_private_get(&key);
    if (engine)
        return engine;
    engine = g_new(Engine, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(engine->caches); i++)
        engine->caches[i] = g_hash_table_new_full(span_key_hash, span_key_equal, nullptr,
                                                  (GDestroyNotify)regex_unref);
    engine->data = pcre2_match_data_create(CAPTURES, nullptr);
    engine->limits = pcre2_match_context_create(nullptr);
    if (!engine->data || !engine->limits)
        g_error("out of memory");
    pcre2_set_heap_limit(engine->limits, 64 << 10); // in KiB
    g_private_set(&key, engine);
    return engine;
}

static void regex_clear(gpointer pointer)
{
    Regex *regex = pointer;
    g_free((gpointer)regex->source.bytes);
    g_free(regex->translation);
    pcre2_code_free(regex->code);
    pcre2_code_free(regex->automaton);
}

void regex_unref(Regex *regex)
{
    g_rc_box_release_full(regex, regex_clear);
}

static pcre2_code *compile(const char *translation, guint32 options, GError **error)
{
    int fault = 0;
    PCRE2_SIZE offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)translation, PCRE2_ZERO_TERMINATED,
                                     PCRE2_DOTALL | options, &fault, &offset, nullptr);
    if (!code) {
        PCRE2_UCHAR message[128];
        pcre2_get_error_message(fault, message, sizeof message);
        match_fail(error, "%s", (const char *)message);
    }
    return code;
}

Regex *regex_from_tokens(const Syntax *syntax, guint first, guint end, Reach reach, GError **error)
{
    GHashTable *cache = thread_engine()->caches[reach];
    Span source = syntax_text(syntax, first, end);
    Regex *known = g_hash_table_lookup(cache, &source);
    if (known)
        return g_rc_box_acquire(known);

    GString *translation = g_string_new(reach == REACH_ANY_PART ? "(?:" : "\\A(?:");
    translate_tokens(syntax, first, end, translation);
    g_string_append(translation, reach == REACH_WHOLE ? ")\\z" : ")");
    g_autoptr(Regex) regex = g_rc_box_new0(Regex);
    regex->translation = g_string_free(translation, false);
    regex->source = (Span){g_memdup2(source.bytes, source.length + 1), source.length};
    regex->code = compile(regex->translation, 0, error);
    if (!regex->code)
        return nullptr;
    for (const Token *token = syntax->tokens + first; token < syntax->tokens + end; token++) {
        regex->needs_backtracking |= token->kind == TOKEN_REFERENCE || token_looks_ahead(token);
    }
    if (g_hash_table_size(cache) == CACHE_MAX_REGEXES)
        g_hash_table_remove_all(cache);
    g_hash_table_insert(cache, &regex->source, g_rc_box_acquire(regex));
    return g_steal_pointer(&regex);
}

Regex *regex_new(Span source, GError **error)
{
    g_autoptr(Syntax) syntax = syntax_new();
    if (!syntax_parse(syntax, source, error))
        return nullptr;
    return regex_from_tokens(syntax, 0, syntax->count, REACH_ANY_PART, error);
}

static int backtrack(const pcre2_code *code, Span subject, guint32 steps)
{
    Engine *engine = thread_engine();
    pcre2_set_match_limit(engine->limits, steps);
    return pcre2_match(code, (PCRE2_SPTR)subject.bytes, subject.length, 0, 0, engine->data,
                       engine->limits);
}

static int backtrack_often(Regex *regex, Span subject)
{
    if (++regex->uses == USES_BEFORE_JIT)
        regex->is_jitted = pcre2_jit_compile(regex->code, PCRE2_JIT_COMPLETE) == 0;
    if (!regex->is_jitted)
        return backtrack(regex->code, subject, BACKTRACK_MAX_STEPS);
    Engine *engine = thread_engine();
    pcre2_set_match_limit(engine->limits, BACKTRACK_MAX_STEPS);
    return pcre2_jit_match(regex->code, (PCRE2_SPTR)subject.bytes, subject.length, 0, 0,
                           engine->data, engine->limits);
}

// Searches in one pass, where PCRE2 would start again at each byte with a fresh limit.
static int search_in_one_pass(Regex *regex, Span subject)
{
    if (!regex->automaton) {
        g_autofree char *text = g_strconcat(".*(?:", regex->translation, ")", nullptr);
        regex->automaton = compile(text, PCRE2_ANCHORED | PCRE2_NO_AUTO_POSSESS, nullptr);
    }
    if (!regex->automaton)
        return PCRE2_ERROR_NOMEMORY;
    if (regex->needs_backtracking)
        return backtrack(regex->automaton, subject, LAST_RESORT_MAX_STEPS);

    guint64 states = AUTOMATON_MAX_STATES;
    while (states * states * subject.length > AUTOMATON_MAX_WORK)
        states /= 2;
    int workspace[AUTOMATON_MAX_STATES * INTS_PER_STATE];
    Engine *engine = thread_engine();
    pcre2_set_match_limit(engine->limits, LAST_RESORT_MAX_STEPS); // here it counts word anchors
    return pcre2_dfa_match(regex->automaton, (PCRE2_SPTR)subject.bytes, subject.length, 0,
                           PCRE2_DFA_SHORTEST, engine->data, engine->limits, workspace,
                           states * INTS_PER_STATE);
}

static MatchVerdict verdict_of(int result, GError **error)
{
    if (result >= 0)
        return MATCH_YES;
    if (result == PCRE2_ERROR_NOMATCH)
        return MATCH_NO;
    match_fail(error, "the regex takes too long on this output; give it fewer wildcards");
    return MATCH_ERROR;
}

MatchVerdict regex_match(Regex *regex, Span subject, GError **error)
{
    if (subject.length > REGEX_MAX_SUBJECT) {
        match_fail(error, "the text to match is longer than the limit of %d MiB",
                   REGEX_MAX_SUBJECT >> 20);
        return MATCH_ERROR;
    }
    if (subject.length <= BACKTRACK_MAX_SUBJECT && !regex->backtracks_badly) {
        int result = backtrack_often(regex, subject);
        if (result >= 0 || result == PCRE2_ERROR_NOMATCH)
            return verdict_of(result, error);
        regex->backtracks_badly = true;
    }
    return verdict_of(search_in_one_pass(regex, subject), error);
}

bool regex_consume(Regex *regex, Span *subject)
{
    if (subject->length > BACKTRACK_MAX_SUBJECT || regex->backtracks_badly)
        return false;
    int result = backtrack_often(regex, *subject);
    regex->backtracks_badly = result < 0 && result != PCRE2_ERROR_NOMATCH;
    if (result >= 0)
        *subject = span_slice(*subject, pcre2_get_ovector_pointer(thread_engine()->data)[1],
                              subject->length);
    return result >= 0;
}

bool regex_substitute(Regex *regex, GString *text, const char *replacement, GError **error)
{
    Span subject = span_of_buffer(text);
    int result = backtrack(regex->code, subject, BACKTRACK_MAX_STEPS);
    if (result < 0)
        return verdict_of(result, error) != MATCH_ERROR;
    const PCRE2_SIZE *bounds = pcre2_get_ovector_pointer(thread_engine()->data);
    gsize captures = result ? (gsize)result : CAPTURES;
    g_autoptr(GString) expanded = g_string_new(nullptr);
    for (const char *at = replacement; *at; at++) {
        if (*at == '&' || (*at == '\\' && g_ascii_isdigit(at[1]))) {
            gsize group = *at == '&' ? 0 : (gsize)(*++at - '0');
            if (group < captures && bounds[2 * group] != PCRE2_UNSET)
                span_append(expanded,
                            span_slice(subject, bounds[2 * group], bounds[2 * group + 1]));
        } else {
            at += *at == '\\' && (at[1] == '\\' || at[1] == '&');
            g_string_append_c(expanded, *at);
        }
    }
    g_string_erase(text, (gssize)bounds[0], (gssize)(bounds[1] - bounds[0]));
    g_string_insert_len(text, (gssize)bounds[0], expanded->str, (gssize)expanded->len);
    return true;
}
