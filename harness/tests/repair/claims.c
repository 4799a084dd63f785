// Usage: claims ROUNDS (JOURNAL.outputs | EXPECTATION OUTPUT)...
// Drifts real outputs in seeded ways, repairs their expectations, and varies each field near the
// drift: what the old file said of the old output, the new file must say of the new one. Unlike the
// repair's own check, this knows the old output. Prints each fault, and counts as its last line.
#include "match/verdict.h"
#include "repair/journal.h"
#include "repair/ledger.h"
#include "repair/repair.h"
#include "repair/unit.h"

#include <stdio.h>
#include <string.h>

constexpr guint MAX_LINES = 400;

typedef enum {
    DRIFT_ONE_NUMBER,
    DRIFT_TWO_NUMBERS,
    DRIFT_EVERYWHERE, // a value changes on each line that has it
    DRIFT_WORD,
    DRIFT_NEW_LINE,
    DRIFT_COUNT,
} Drift;

typedef struct {
    guint drifts, refused, lost, pinned;
} Tally;

// An output as lines of pieces, so that a field has one place before and after a drift.
typedef struct {
    GPtrArray *lines; // of GPtrArray of string
    GBytes *text;     // the expectation
    const Comparison *model;
} Side;

static GPtrArray *split_line(Span line)
{
    GPtrArray *pieces = g_ptr_array_new_with_free_func(g_free);
    for (gsize at = 0; at < line.length; at = piece_end(line, at))
        g_ptr_array_add(pieces, g_strndup(line.bytes + at, piece_end(line, at) - at));
    return pieces;
}

static Side side_new(const Comparison *comparison)
{
    Side side = {g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                 comparison->text, comparison};
    LineReader reader = line_reader(span_of_bytes(comparison->output));
    for (Span line; line_next(&reader, &line);)
        g_ptr_array_add(side.lines, split_line(line));
    return side;
}

static void side_clear(Side *side)
{
    g_ptr_array_unref(side->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

static void append_line(GString *text, const GPtrArray *pieces)
{
    for (guint i = 0; i < pieces->len; i++)
        g_string_append(text, pieces->pdata[i]);
    g_string_append_c(text, '\n');
}

static GBytes *join(const Side *side)
{
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < side->lines->len; i++)
        append_line(text, side->lines->pdata[i]);
    return g_string_free_to_bytes(text);
}

static bool passes(GBytes *text, const Side *side)
{
    g_autoptr(GBytes) output = join(side);
    Comparison comparison = *side->model;
    comparison.text = text;
    comparison.output = output;
    return comparison_verdict(&comparison, nullptr) == MATCH_YES;
}

static bool is_number(const char *piece)
{
    return word_is_hex(span_of_string(piece)) && word_has_digit(span_of_string(piece)) &&
           strlen(piece) <= 16 && strcmp(piece, "0x") != 0;
}

static char *add_to(const char *number, guint64 amount)
{
    const char *digits = number + (g_str_has_prefix(number, "0x") ? 2 : 0);
    int width = (int)strlen(digits), prefix = (int)(digits - number);
    bool is_decimal = !prefix && width != 2 && width < 4 && !strpbrk(digits, "abcdefABCDEF");
    guint64 value = g_ascii_strtoull(digits, nullptr, is_decimal ? 10 : 16) + amount;
    if (!is_decimal && !prefix && width % 2 == 0 && width < 16)
        value &= (G_GUINT64_CONSTANT(1) << 4 * width) - 1;
    return is_decimal
               ? g_strdup_printf("%0*" G_GUINT64_FORMAT, width, value)
               : g_strdup_printf("%.*s%0*" G_GINT64_MODIFIER "x", prefix, number, width, value);
}

static guint pick(GRand *random, guint count)
{
    return (guint)g_rand_int_range(random, 0, (gint32)count);
}

// Returns the place of a number, or of another word, or nullptr if it finds none.
static char **pick_field(GRand *random, const GPtrArray *pieces, bool number)
{
    for (guint tries = 0; tries < 3 * pieces->len; tries++) {
        char **piece = (char **)&pieces->pdata[pick(random, pieces->len)];
        if (number ? is_number(*piece)
                   : g_ascii_isalpha(**piece) && !word_is_hex(span_of_string(*piece)))
            return piece;
    }
    return nullptr;
}

static void change(char **piece, char *value)
{
    g_free(*piece);
    *piece = value;
}

static void change_number(GRand *random, const Side *side, const GPtrArray *pieces, bool everywhere)
{
    static const guint64 amounts[] = {1, 2, 4, 4, 8, 0x10, 0x18, 0x40, 0x100, 0x1000};
    char **field = pick_field(random, pieces, true);
    if (!field)
        return;
    g_autofree char *old = g_strdup(*field);
    change(field, add_to(old, amounts[pick(random, G_N_ELEMENTS(amounts))]));
    for (guint i = 0; everywhere && i < side->lines->len; i++) {
        const GPtrArray *other = side->lines->pdata[i];
        for (guint j = 0; j < other->len; j++) {
            if (strlen(old) > 2 && strcmp(other->pdata[j], old) == 0)
                change((char **)&other->pdata[j], g_strdup(*field));
        }
    }
}

static void change_word(GRand *random, const GPtrArray *pieces)
{
    char **field = pick_field(random, pieces, false);
    if (field)
        change(field, g_strdup_printf("%.*s%s", (int)(strlen(*field) / 2), *field,
                                      pick(random, 2) ? "zq" : "_NEW"));
}

static gpointer copy_piece(gconstpointer piece, gpointer)
{
    return g_strdup(piece);
}

static void drift(GRand *random, const Side *side, guint at, Drift kind)
{
    GPtrArray *pieces = side->lines->pdata[at];
    if (kind == DRIFT_NEW_LINE)
        g_ptr_array_insert(side->lines, (gint)at,
                           pieces = g_ptr_array_copy(pieces, copy_piece, nullptr));
    if (kind >= DRIFT_WORD)
        change_word(random, pieces);
    if (kind != DRIFT_WORD)
        change_number(random, side, pieces, kind == DRIFT_EVERYWHERE);
    if (kind == DRIFT_TWO_NUMBERS)
        change_number(random, side, pieces, false);
}

// Whether some other value of the field fails. It tries no zero, which a class may leave out.
static bool is_checked(const Side *side, guint line, guint index)
{
    char *field = ((GPtrArray *)side->lines->pdata[line])->pdata[index];
    gsize first = g_str_has_prefix(field, "0x") && field[2] ? 2 : 0;
    bool checked = false;
    for (gsize at = strlen(field); !checked && at-- > first;) {
        char byte = field[at];
        for (int flip = 1; !checked && flip <= 2; flip++) {
            field[at] =
                g_ascii_isdigit(byte) ? (char)('1' + (byte - '1' + 3 * flip) % 9)
                : g_ascii_isalpha(byte)
                    ? (char)((byte & 0x60) | ((byte & 0x1f) <= 6 ? ((byte & 0x1f) + flip) % 6 + 1
                                                                 : ((byte & 0x1f) + flip) % 20 + 7))
                    : byte;
            checked = !passes(side->text, side);
        }
        field[at] = byte;
    }
    return checked;
}

static bool same_line(const GPtrArray *one, const GPtrArray *other)
{
    bool same = true;
    for (guint i = 0; same && i < one->len; i++)
        same = strcmp(one->pdata[i], other->pdata[i]) == 0;
    return same;
}

typedef struct {
    const char *lost, *pinned; // an old field, or nullptr
} Faults;

static Faults compare_fields(const Side *old, const Side *new, guint at)
{
    Faults faults = {};
    guint added = new->lines->len - old->lines->len;
    for (guint line = 0, tried = 0; line < old->lines->len && tried < 6; line++) {
        guint moved = line + (line >= at ? added : 0);
        const GPtrArray *pieces = old->lines->pdata[line];
        if (same_line(pieces, new->lines->pdata[moved]) &&
            !(added && line + 1 >= at && line <= at + 1))
            continue;
        tried++;
        for (guint i = 0; i < pieces->len; i++) {
            const char *field = pieces->pdata[i];
            if (piece_kind(*field) != UNIT_WORD)
                continue;
            bool was_checked = is_checked(old, line, i);
            if (was_checked != is_checked(new, moved, i))
                *(was_checked ? &faults.lost : &faults.pinned) = field;
        }
    }
    return faults;
}

static void report(const char *what, const char *detail, const Side *old, const Side *new, guint at,
                   const Draft *draft)
{
    g_autoptr(GString) text = g_string_new("  was ");
    append_line(text, old->lines->pdata[at]);
    append_line(g_string_append(text, "  now "), new->lines->pdata[at]);
    g_autoptr(GArray) lines = text_lines(span_of_bytes(draft->text));
    for (guint i = 0, shown = 0; i < lines->len && shown < 4; i++) {
        if (g_array_index(draft->origins, guint, i) == 0 || i + 1 == draft->blamed) {
            span_append(g_string_append(text, "  >>> "), g_array_index(lines, Span, i));
            g_string_append_c(text, '\n');
            shown++;
        }
    }
    printf("%s: %s: %s\n%s", what, old->model->path, detail, text->str);
}

static void try_drift(GRand *random, const Comparison *comparison, guint at, Drift kind,
                      Tally *tally)
{
    g_auto(Side) old = side_new(comparison);
    g_auto(Side) new = side_new(comparison);
    drift(random, &new, at, kind);
    if (passes(old.text, &new))
        return;
    tally->drifts++;
    g_autoptr(GBytes) output = join(&new);
    g_autoptr(Draft) draft = draft_new(old.text);
    g_autoptr(GError) error = nullptr;
    Comparison drifted = *comparison;
    drifted.output = output;
    if (!repair_lines(draft, &drifted, &(Setting){}, &error)) {
        tally->refused++;
        report("refused", error->message, &old, &new, at, draft);
        return;
    }
    new.text = draft->text;
    Faults faults = compare_fields(&old, &new, at);
    if (!faults.lost && passes(new.text, &old))
        faults.lost = "the old output passes";
    tally->lost += faults.lost != nullptr;
    tally->pinned += faults.pinned != nullptr;
    if (faults.lost || faults.pinned)
        report(faults.lost ? "lost" : "pinned", faults.lost ? faults.lost : faults.pinned, &old,
               &new, at, draft);
}

static void note_line(const Step *, Span line, guint number, gpointer lines)
{
    if (line.length > 0)
        g_array_append_val((GArray *)lines, number);
}

static void try_pair(const Comparison *comparison, guint rounds, Tally *tally)
{
    g_autoptr(GArray) checked = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) lines = text_lines(span_of_bytes(comparison->output));
    VerdictWitness witness = {note_line, checked, false};
    if (comparison->kind != COMPARISON_LINES || lines->len > MAX_LINES ||
        span_contains(span_of_bytes(comparison->output), (Span){"", 1}) ||
        verdict_of_lines(comparison, &witness, nullptr) != MATCH_YES || witness.inverted ||
        checked->len == 0)
        return;
    g_autoptr(GRand) random =
        g_rand_new_with_seed((guint32)span_hash(span_of_bytes(comparison->text)) + rounds);
    for (guint round = 0; round < rounds; round++) {
        guint at = g_array_index(checked, guint, pick(random, checked->len)) - 1;
        try_drift(random, comparison, at, (Drift)pick(random, DRIFT_COUNT), tally);
    }
}

static void try_journal(const char *path, guint rounds, Tally *tally)
{
    g_autoptr(Update) update = update_new(&(UpdateOptions){});
    g_assert_true(journal_add(update, path, nullptr));
    for (GTreeNode *node = g_tree_node_first(update->files); node; node = g_tree_node_next(node)) {
        const WatchedFile *file = g_tree_node_value(node);
        if (file->observations->len > 0)
            try_pair(&((const Observation *)file->observations->pdata[0])->comparison, rounds,
                     tally);
    }
}

int main(int argc, char **argv)
{
    guint rounds = (guint)g_ascii_strtoull(argv[1], nullptr, 10);
    Tally tally = {};
    for (int i = 2; i < argc; i++) {
        if (g_str_has_suffix(argv[i], ".outputs")) {
            try_journal(argv[i], rounds, &tally);
            continue;
        }
        const char *path = argv[i++];
        g_autoptr(GBytes) text = text_read(path, nullptr);
        g_autoptr(GBytes) output = text_read(argv[i], nullptr);
        g_assert_true(text && output);
        try_pair(&(Comparison){COMPARISON_LINES, path, text, .output = output}, rounds, &tally);
    }
    printf("%u drifts %u refused %u lost %u pinned\n", tally.drifts, tally.refused, tally.lost,
           tally.pinned);
    return 0;
}
