// A passing test pays for one string here. The lines are only read once a test has failed.
#include "runtest/results/steps.h"

#include "replay/state.h"
#include "runtest/request.h"

#include <string.h>

enum {
    OWN_LIMIT = 100,     // steps of the test itself
    MAKER_LIMIT = 100,   // steps that build its inputs
    SEARCH_LIMIT = 2000, // how far back those are looked for
};

static GPtrArray *history;

// The files that one line names.
typedef struct {
    GPtrArray *inputs, *outputs;
} Mentions;

static void mentions_clear(Mentions *mentions)
{
    g_ptr_array_unref(mentions->inputs);
    g_ptr_array_unref(mentions->outputs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mentions, mentions_clear)

RunStep *steps_add(char *line)
{
    if (!history)
        history = g_ptr_array_new();
    RunStep *step = g_new0(RunStep, 1);
    step->line = line;
    g_ptr_array_add(history, step);
    return step;
}

guint steps_count(void)
{
    return history ? history->len : 0;
}

char *steps_relative_name(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, request.root);
    size_t length = strlen(request.root);
    return strncmp(absolute, request.root, length) == 0 && absolute[length] == '/'
               ? g_strdup(absolute + length + 1)
               : nullptr;
}

static void add_name(GPtrArray *names, const char *path)
{
    char *name = *path && *path != '&' ? steps_relative_name(path) : nullptr;
    if (name)
        g_ptr_array_add(names, name);
}

static void add_libraries(GPtrArray *inputs, char *const *words, const char *name)
{
    for (; *words; words++) {
        const char *folder = !g_str_has_prefix(*words, "-L") ? nullptr
                             : (*words)[2]                   ? *words + 2
                                                             : words[1];
        for (guint i = 0; folder && i < 2; i++) {
            g_autofree char *path =
                *name == ':' ? g_strconcat(folder, "/", name + 1, nullptr)
                             : g_strconcat(folder, "/lib", name, i ? ".a" : ".so", nullptr);
            add_name(inputs, path);
        }
    }
}

static void add_inputs(GPtrArray *inputs, char *const *words, const char *word)
{
    g_auto(GStrv) parts = g_strsplit_set(word, ",=@<", -1);
    for (char **part = parts; *part; part++) {
        if (g_str_has_prefix(*part, "-l"))
            add_libraries(inputs, words, *part + 2);
        else if (**part != '-')
            add_name(inputs, *part);
        else if ((*part)[1] && strchr("BILRT", (*part)[1]))
            add_name(inputs, *part + 2);
    }
}

static Mentions read_mentions(const char *line)
{
    Mentions mentions = {g_ptr_array_new_with_free_func(g_free),
                         g_ptr_array_new_with_free_func(g_free)};
    g_auto(GStrv) words = nullptr;
    if (!g_shell_parse_argv(line, nullptr, &words, nullptr))
        return mentions;
    for (char **word = words; *word; word++) {
        const char *sign = strchr(*word, '>');
        if (sign)
            sign += strspn(sign, ">");
        if (sign && *sign)
            add_name(mentions.outputs, sign);
        else if ((sign || strcmp(*word, "-o") == 0) && word[1])
            add_name(mentions.outputs, *++word);
        else
            add_inputs(mentions.inputs, words, *word);
    }
    return mentions;
}

static const RunStep *step_at(guint index)
{
    return history->pdata[index];
}

char *steps_lines(guint first)
{
    GString *lines = g_string_new(nullptr);
    for (guint i = first; i < steps_count(); i++) {
        if (step_at(i)->end != ONLY_COMPARED)
            g_string_append_printf(lines, "\n%s", step_at(i)->line);
    }
    return g_string_free(lines, lines->len == 0);
}

static guint limit_first(guint first)
{
    return MAX(first, steps_count() - MIN(steps_count(), OWN_LIMIT));
}

bool steps_write(guint first, const char *path)
{
    g_autofree char *name = steps_relative_name(path);
    for (guint i = limit_first(first); name && i < steps_count(); i++) {
        g_auto(Mentions) mentions = read_mentions(step_at(i)->line);
        if (g_ptr_array_find_with_equal_func(mentions.outputs, name, g_str_equal, nullptr))
            return true;
    }
    return false;
}

static bool has_any(GHashTable *set, const GPtrArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        if (g_hash_table_contains(set, names->pdata[i]))
            return true;
    }
    return false;
}

// WANTED holds the files whose making is still to be found.
static void take_step(Recipe *recipe, const RunStep *step, const Mentions *mentions,
                      GHashTable *wanted)
{
    g_ptr_array_insert(recipe->steps, 0, (gpointer)step);
    for (guint i = 0; i < mentions->outputs->len; i++) {
        g_hash_table_remove(wanted, mentions->outputs->pdata[i]);
        g_hash_table_add(recipe->outputs, g_strdup(mentions->outputs->pdata[i]));
        g_hash_table_add(recipe->files, g_strdup(mentions->outputs->pdata[i]));
    }
    for (guint i = 0; i < mentions->inputs->len; i++) {
        const char *name = mentions->inputs->pdata[i];
        g_autofree char *path = g_build_filename(request.root, name, nullptr);
        g_hash_table_add(recipe->files, g_strdup(name));
        // What was there before the run, such as a tool, has no step that made it.
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && !state_is_settled(&status))
            g_hash_table_add(wanted, g_strdup(name));
    }
}

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
}

Recipe steps_trace(guint first)
{
    Recipe recipe = {.steps = g_ptr_array_new(), .files = new_set(), .outputs = new_set()};
    g_autoptr(GHashTable) wanted = new_set();
    guint count = steps_count(), makers = 0;
    first = limit_first(first);
    for (guint back = 1; back <= MIN(count, SEARCH_LIMIT) && makers < MAKER_LIMIT; back++) {
        guint i = count - back;
        const RunStep *step = step_at(i);
        if (i < first && g_hash_table_size(wanted) == 0)
            break;
        if (i < first && step->end != RAN_WELL)
            continue;
        g_auto(Mentions) mentions = read_mentions(step->line);
        // One that names no output, such as ar or strip, may write any file that it names.
        if (i >= first ||
            has_any(wanted, mentions.outputs->len > 0 ? mentions.outputs : mentions.inputs)) {
            take_step(&recipe, step, &mentions, wanted);
            makers += i < first;
        }
    }
    return recipe;
}

void recipe_clear(Recipe *recipe)
{
    g_clear_pointer(&recipe->steps, g_ptr_array_unref);
    g_clear_pointer(&recipe->files, g_hash_table_unref);
    g_clear_pointer(&recipe->outputs, g_hash_table_unref);
}
